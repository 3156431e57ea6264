"""The list of games. A game's code is imported only when it is asked for."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game
    from engine.solver import Solver

# A game's name, then those of its RULE_SETS. Saves go by this order, so a new game comes last.
_GAMES = (
    "scorpion|Classic|Wasp|Two down|Two-down Wasp",
    "scoundrel|Standard",
)
GAMES = tuple(line.split("|")[0] for line in _GAMES)


def rule_names(name: str) -> list[str]:
    return _GAMES[GAMES.index(name)].split("|")[1:]


def title_of(name: str) -> str:
    return name[:1].upper() + name[1:]


def rules_of(name: str) -> type[Game]:
    rules: type[Game] = _load("engine." + name, title_of(name))
    return rules


def new_game(name: str, deal: int, rule_set: int = 0) -> Game:
    """The opening position of a deal, under one of the game's RULE_SETS."""
    rules = _load("engine." + name, title_of(name))
    game: Game = rules(deal, *rules.RULE_SETS[rule_set])
    return game


def new_solver(name: str) -> Solver:
    solver: Solver = _load("engine." + name + "_solver", title_of(name) + "Solver")()
    return solver


def _load(module: str, name: str) -> Any:
    __import__(module)
    return getattr(sys.modules[module], name)

"""Games and solvers by name. A game's code is imported only when it is asked for.

The game `golf` is the package `engine.golf`. It holds the class `Golf`, and its module
`_solver` the class `GolfSolver`. A wrong game, rule set or deal raises ValueError.
"""

from __future__ import annotations

from engine._imports import load
from engine.cards import _is_number
from engine.variants import _games, find_rule_set, rule_sets_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.solver import Solver
    from engine.variants import RuleSet

GAMES = _games()


def rule_names(name: str) -> list[str]:
    """The titles of a game's rule sets."""
    return [rule_set.title for rule_set in rule_sets_of(name)]


def title_of(name: str) -> str:
    return name[:1].upper() + name[1:]


def rules_of(name: str) -> type[Game]:
    game = rule_sets_of(name)[0].game
    rules: type[Game] = load(f"engine.{game}.{title_of(game)}")
    return rules


def deal_game(rule_set: RuleSet, deal: int) -> Game:
    """The opening position of a deal."""
    return rules_of(rule_set.game)(deal, *rule_set.options)


def new_game(name: str, deal: int, rule_set: int | str = 0) -> Game:
    """The same, for a rule set given by its name or its index among the game's."""
    if isinstance(rule_set, str):
        return deal_game(find_rule_set(name, rule_set), deal)
    choices = rule_sets_of(name)
    if not _is_number(rule_set, 0, len(choices) - 1):
        names = ", ".join([f"{i} ({choice.name})" for i, choice in enumerate(choices)])
        raise ValueError(f"the rule sets of {name} are {names}, not {repr(rule_set)}")
    return deal_game(choices[rule_set], deal)


def new_solver(name: str) -> Solver:
    game = rule_sets_of(name)[0].game
    solver: Solver = load(f"engine.{game}._solver.{title_of(game)}Solver")()
    return solver

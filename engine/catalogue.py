"""Makes games and solvers by name, importing a game's code only when it is asked for.

A game named `golf` would be the package `engine.golf`, holding the class `Golf`. That package's
module `_solver` would hold the class `GolfSolver`. A rule set is one variant of a game, and a deal
is the number of a shuffle. An unknown game, rule set or deal raises ValueError.
"""

from __future__ import annotations

from engine._imports import load
from engine.cards import _is_integer_between
from engine.variants import _game_names, find_rule_set, rule_sets_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.solver import Solver
    from engine.variants import RuleSet

GAMES = _game_names()


def rule_names(name: str) -> list[str]:
    """Return the display titles of the named game's rule sets."""
    return [rule_set.title for rule_set in rule_sets_of(name)]


def title_of(name: str) -> str:
    """Return a game's name with a capital letter, which is also the name of its class."""
    return name[:1].upper() + name[1:]


def rules_of(name: str) -> type[Game]:
    """Import and return the class that implements the named game."""
    # The look-up checks the name, and gives its standard spelling.
    game = rule_sets_of(name)[0].game
    rules: type[Game] = load(f"engine.{game}.{title_of(game)}")
    return rules


def deal_game(rule_set: RuleSet, deal: int) -> Game:
    """Return a new game at the opening position of a deal."""
    return rules_of(rule_set.game)(deal, *rule_set.options)


def new_game(name: str, deal: int, rule_set: int | str = 0) -> Game:
    """Deal the named game, under a rule set given by name or by index among that game's own."""
    if isinstance(rule_set, str):
        return deal_game(find_rule_set(name, rule_set), deal)
    choices = rule_sets_of(name)
    if not _is_integer_between(rule_set, 0, len(choices) - 1):
        names = ", ".join([f"{i} ({choice.name})" for i, choice in enumerate(choices)])
        raise ValueError(f"the rule sets of {name} are {names}, not {repr(rule_set)}")
    return deal_game(choices[rule_set], deal)


def new_solver(name: str) -> Solver:
    """Import the named game's solver class, and return a new instance."""
    game = rule_sets_of(name)[0].game
    solver: Solver = load(f"engine.{game}._solver.{title_of(game)}Solver")()
    return solver

"""Tests whether the handheld's own solver, or its hints, can win a deal."""

from __future__ import annotations

from functools import cache

from engine.catalogue import deal_game, new_solver
from engine.coach import Coach
from engine.game import PLAYING, WON
from engine.variants import RuleSet

# One solver for each game is reused for every deal.
_solver_of = cache(new_solver)


def is_winnable(rule_set: RuleSet, deal: int) -> bool:
    """Return whether the solver finds a win within the budget that it has on the handheld.

    The winning moves are replayed as a check, which raises an error if they do not win.
    """
    game = deal_game(rule_set, deal)
    solver = _solver_of(rule_set.game)
    if solver.solve(game) != WON:
        return False
    for move in solver.line():
        game.play(move)
    if game.status() != WON:
        raise AssertionError(f"the solver's line does not win {rule_set.name} {deal}")
    return True


def is_won_by_hints(rule_set: RuleSet, deal: int) -> bool:
    """Return whether a player who follows every hint wins the deal."""
    game = deal_game(rule_set, deal)
    coach = Coach(game, _solver_of(rule_set.game))
    while game.status() == PLAYING:
        while not (move := coach.hint()):
            coach.think()
        game.play(move)
        coach.played(move)
    return game.status() == WON

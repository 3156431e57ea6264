"""What the badge's own solver and hint make of a deal."""

from __future__ import annotations

from functools import cache

from engine.catalogue import deal_game, new_solver
from engine.coach import Coach
from engine.game import PLAYING, WON
from engine.variants import RuleSet

_solver_of = cache(new_solver)


def is_winnable(rule_set: RuleSet, deal: int) -> bool:
    """Whether a line is found within the board's budget, and replays to a win."""
    game, solver = deal_game(rule_set, deal), _solver_of(rule_set.game)
    if solver.solve(game) != WON:
        return False
    for move in solver.line():
        game.play(move)
    if game.status() != WON:
        raise AssertionError(f"the solver's line does not win {rule_set.name} {deal}")
    return True


def is_won_by_hints(rule_set: RuleSet, deal: int) -> bool:
    game = deal_game(rule_set, deal)
    coach = Coach(game, _solver_of(rule_set.game))
    while game.status() == PLAYING:
        while not (move := coach.hint()):
            coach.think()
        game.play(move)
        coach.played(move)
    return game.status() == WON

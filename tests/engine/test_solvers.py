"""Tests the solvers' verdicts against the reference games, and the hints that they give."""

import random

import pytest

from engine.catalogue import new_game, new_solver
from engine.coach import Coach
from engine.game import LOST, PLAYING, WON
from engine.notation import position
from engine.scorpion_solver import is_deadlocked
from engine.scoundrel._layout import RING, RING_HEAD
from engine.solver import SEARCHING, UNKNOWN
from engine.variants import rule_sets_of
from tests.cases import (
    SCORPION_RULE_SETS,
    WINS,
    label,
    load,
    moves_of,
    opening,
    rule_set_of,
    slow,
)


def hint(coach):
    """Let the coach think until it has a hint, and return that move."""
    while not coach.hint():
        coach.think()
    return coach.hint()


@pytest.mark.parametrize("deals", [3, slow(None)])
@pytest.mark.parametrize("case", load("verdicts"), ids=label)
def test_no_verdict_contradicts_the_reference_and_every_line_replays(case, deals):
    solver, decided = new_solver(case["game"]), 0
    verdicts = case["verdicts"][:deals]
    for deal, known in enumerate(verdicts, case["first_deal"]):
        game = new_game(case["game"], deal, rule_set_of(case))
        verdict = solver.solve(game)
        assert (verdict, known) not in ((WON, "L"), (LOST, "W"))
        decided += verdict != UNKNOWN
        if verdict == WON:
            for move in solver.line():
                game.play(move)
            assert game.status() == WON
    assert decided >= int(0.88 * len(verdicts))


def test_lost_never_fires_along_a_reference_win():
    solver = new_solver("scorpion")
    for case in WINS:
        game = opening(case)
        for move in moves_of(case):
            assert not is_deadlocked(game)
            assert solver.solve(game, 200) != LOST
            game.play(move)


def test_a_small_budget_gives_unknown_and_leaves_the_game_alone():
    game = new_game("scorpion", 5)
    before = position(game)
    assert new_solver("scorpion").solve(game, 10) == UNKNOWN
    assert position(game) == before


@pytest.mark.parametrize("deals", [6, slow(39)])
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_following_scorpion_hints_always_ends_and_wins_when_sure(rule_set, deals):
    solver = new_solver("scorpion")
    for deal in range(1, deals + 1):
        game = new_game("scorpion", deal, rule_set)
        coach, was_sure = Coach(game, solver), False
        for _ in range(200):
            if game.status() != PLAYING:
                break
            move = hint(coach)
            was_sure |= coach.is_sure()
            game.play(move)
            coach.played(move)
        assert game.status() == (WON if was_sure else LOST)
        assert coach.verdict != SEARCHING


@pytest.mark.parametrize("deals", [2, slow(12)])
@pytest.mark.parametrize("rules", [rule_set.name for rule_set in rule_sets_of("scoundrel")])
def test_the_scoundrel_hint_never_peeks(rules, deals):
    solver, rng = new_solver("scoundrel"), random.Random(1)
    for deal in range(1, deals + 1):
        game, other = new_game("scoundrel", deal, rules), new_game("scoundrel", deal, rules)
        coach = Coach(game, solver)
        while game.status() == PLAYING:
            while coach.verdict == SEARCHING and game.unseen() < 12:
                # The search sees hidden cards, and what it learns must not leak into the hint.
                coach.think()
            move = hint(coach)
            if game.unseen() > 1:
                # The hint must be the same when the unseen cards are shuffled.
                other.copy_from(game)
                start = RING + game._piles[RING_HEAD]
                unseen = other._piles[start : start + game.unseen()]
                assert unseen == game.dungeon()[: game.unseen()]
                rng.shuffle(unseen)
                other._piles[start : start + len(unseen)] = unseen
                assert hint(Coach(other, new_solver("scoundrel"))) == move
            game.play(move)
            coach.played(move)

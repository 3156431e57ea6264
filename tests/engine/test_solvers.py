import random

import pytest

from engine import scoundrel
from engine._deadlock import is_deadlocked
from engine.catalogue import new_game, new_solver
from engine.coach import Coach
from engine.game import LOST, PLAYING, WON
from engine.notation import position
from engine.solver import SEARCHING, UNKNOWN
from tests.cases import WINS, label, load, moves_of, opening, random_moves, rule_set_of


def hint(coach):
    while not coach.hint():
        coach.think()
    return coach.hint()


def can_be_won(game, spare, seen):
    """An exhaustive search that shares nothing with the solvers but the rules."""
    waiting = [game]
    while waiting:
        game = waiting.pop()
        for move in game.legal_moves():
            after = spare()
            after.copy_from(game)
            after.play(move)
            if after.status() == WON:
                return True
            key = repr(position(after))
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > 400:
            return None
    return False


@pytest.mark.parametrize("case", load("verdicts"), ids=label)
def test_no_verdict_contradicts_the_reference_and_every_line_replays(case):
    solver, decided = new_solver(case["game"]), 0
    for deal, known in enumerate(case["verdicts"], case["first_deal"]):
        game = new_game(case["game"], deal, rule_set_of(case))
        verdict = solver.solve(game)
        assert (verdict, known) not in ((WON, "L"), (LOST, "W"))
        decided += verdict != UNKNOWN
        if verdict == WON:
            for move in solver.line():
                game.play(move)
            assert game.status() == WON
    assert decided >= 0.88 * len(case["verdicts"])


def test_lost_never_fires_along_a_reference_win():
    solver = new_solver("scorpion")
    for case in WINS:
        game = opening(case)
        for move in moves_of(case):
            assert not is_deadlocked(game)
            assert solver.solve(game, 200) != LOST
            game.play(move)


@pytest.mark.parametrize("name", ["scorpion", "scoundrel"])
def test_a_proved_loss_survives_exhaustive_search(name):
    solver, confirmed = new_solver(name), 0
    for deal in range(1, 150):
        game = new_game(name, deal)
        if solver.solve(game, 100) != WON:
            continue
        # Follow a win most of the way, then stray: what is left is small enough to exhaust.
        for move in solver.line()[: 32 if name == "scorpion" else 30]:
            game.play(move)
        for move in random_moves(game, deal, 8):
            if solver.solve(game) == LOST:
                outcome = can_be_won(game, lambda deal=deal: new_game(name, deal), set())
                assert not outcome
                confirmed += outcome is False
                break
            game.play(move)
    assert confirmed >= 1


def test_a_small_budget_gives_unknown_and_leaves_the_game_alone():
    game = new_game("scorpion", 5)
    before = position(game)
    assert new_solver("scorpion").solve(game, 10) == UNKNOWN
    assert position(game) == before


@pytest.mark.parametrize("rule_set", range(4))
def test_following_scorpion_hints_always_ends_and_wins_when_sure(rule_set):
    solver = new_solver("scorpion")
    for deal in range(1, 40):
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


def test_the_scoundrel_hint_never_peeks():
    solver, chance = new_solver("scoundrel"), random.Random(1)
    for deal in range(1, 25):
        game, other = new_game("scoundrel", deal), new_game("scoundrel", deal)
        coach = Coach(game, solver)
        while game.status() == PLAYING:
            while coach.verdict == SEARCHING and game.unseen() < 12:
                coach.think()  # what it learns by looking must not leak into the hint
            move = hint(coach)
            if game.unseen() > 1:
                other.copy_from(game)
                start = scoundrel._RING + game._piles[scoundrel._NEXT]
                unseen = other._piles[start : start + game.unseen()]
                assert unseen == game.dungeon()[: game.unseen()]
                chance.shuffle(unseen)
                other._piles[start : start + len(unseen)] = unseen
                assert hint(Coach(other, new_solver("scoundrel"))) == move
            game.play(move)
            coach.played(move)

"""Checks the solvers' verdicts of LOST with a search that shares only the rules with them.

Scorpion's solver prunes: it marks a move that has failed as "futile", and skips it deeper in the
search. A mistake there would make it call a winnable position lost.
"""

import heapq
from itertools import count, islice

import pytest

from engine.catalogue import new_game, new_solver
from engine.game import LOST, WON
from engine.notation import parse_move, position
from engine.scorpion._deadlock import DeadlockTest
from engine.scorpion._layout import COLUMN_MASK
from engine.scorpion._prover import ScorpionProver
from engine.scorpion_solver import ScorpionSolver, is_deadlocked
from engine.scoundrel import AVOID
from engine.scoundrel._prover import ScoundrelProver
from engine.solver import SEARCHING
from engine.variants import rule_sets_of
from sim.deal_tables import read_winnable
from tests.cases import RULE_SETS, SCORPION_RULE_SETS, random_moves, slow
from tests.player import KNOTTED

# This many losses are checked under each rule set.
LOSSES_TO_CHECK = 150


def can_be_won(game, key, most=1500):
    """Try every move in every position, best score first, and return whether any wins.

    `key` maps a game to a hashable value that identifies its position. Return None if there is no
    answer after `most` positions.
    """
    order = count()
    waiting, seen = [(0, next(order), game)], set()
    while waiting and len(seen) < most:
        game = heapq.heappop(waiting)[-1]
        for move in game.legal_moves():
            after = game.copy()
            after.play(move)
            if after.status() == WON:
                return True
            if key(after) not in seen:
                seen.add(key(after))
                heapq.heappush(waiting, (-after.score(), next(order), after))
    return None if waiting else False


class QuickDeadlockTest(DeadlockTest):
    """Never takes the thorough form, which would settle many positions before any pruning."""

    def proves_lost(self, game, is_thorough=False):
        return super().proves_lost(game, False)


class WatchedSolver(ScorpionSolver):
    """Sets `has_pruned` if a search skips a legal move because it failed at a lesser depth."""

    def __init__(self):
        super().__init__()
        self._deadlock = QuickDeadlockTest()

    def start(self, game, nodes=0):
        self.has_pruned = False
        super().start(game, nodes)

    def _make_move(self, move):
        super()._make_move(move)
        futile = self._futile[self._depth]
        if futile and not self.has_pruned and not QuickDeadlockTest().proves_lost(self._game):
            destinations = {move & COLUMN_MASK for move in self._game.legal_moves()}
            self.has_pruned = any(futile & (1 << column) for column in destinations)


class FaultySolver(WatchedSolver):
    """Has a planted fault: moves to a column stay futile even once another card ends it."""

    def _still_futile(self, move):
        return self._futile[self._depth]


def pruned_losses(solver, rule_set):
    """Yield (deal, moves made, `can_be_won`'s answer) for positions called lost after pruning."""
    for deal in range(1, 4000):
        game = new_game("scorpion", deal, rule_set)
        for made, move in enumerate(random_moves(game, deal, 24), 1):
            game.play(move)
            if QuickDeadlockTest().proves_lost(game):
                break
            if made % 3 == 0 and solver.solve(game, 400) == LOST and solver.has_pruned:
                yield (
                    deal,
                    made,
                    can_be_won(game, lambda state: bytes(state._under + state._location)),
                )


@pytest.mark.parametrize("count", [3, slow(LOSSES_TO_CHECK)])
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_scorpions_pruning_loses_no_win(rule_set, count):
    losses = list(islice(pruned_losses(WatchedSolver(), rule_set), count))
    assert [loss for loss in losses if loss[-1]] == []
    assert sum(is_winnable is False for *_, is_winnable in losses) >= int(0.9 * count)


@pytest.mark.parametrize("rule_set", [0, *map(slow, SCORPION_RULE_SETS[1:])])
def test_the_check_finds_a_fault_planted_in_the_pruning(rule_set):
    losses = islice(pruned_losses(FaultySolver(), rule_set), LOSSES_TO_CHECK)
    assert any(is_winnable for *_, is_winnable in losses)


@pytest.mark.parametrize("losses", [2, slow(15)])
@pytest.mark.parametrize("rule_set", [i for name, i in RULE_SETS if name == "scoundrel"])
def test_scoundrels_proved_losses_cannot_be_won(rule_set, losses):
    solver, confirmed = new_solver("scoundrel"), 0
    for deal in range(1, 1000):
        game = new_game("scoundrel", deal, rule_set)
        if solver.solve(game, 100) != WON:
            continue
        # Follow a win most of the way, then stray: what is left is small enough to exhaust.
        for move in solver.line()[:30]:
            game.play(move)
        for move in random_moves(game, deal, 8):
            if solver.solve(game) == LOST:
                is_winnable = can_be_won(
                    game, lambda state: repr((position(state), state.has_drunk()))
                )
                assert not is_winnable
                confirmed += is_winnable is False
                break
            game.play(move)
        if confirmed == losses:
            break
    assert confirmed == losses


def test_a_card_cannot_move_onto_one_that_it_carries():
    game = new_game("scorpion", 8320)
    for move in KNOTTED:
        game.play(parse_move(game, move))
    assert is_deadlocked(game) and not DeadlockTest().proves_lost(game, is_thorough=False)


@pytest.mark.parametrize("deals", [10, slow(400)])
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_the_deadlock_test_never_fires_along_a_winning_line(rule_set, deals):
    solver = new_solver("scorpion")
    # The solver's own use of the test could hide a win that the test would wrongly refute.
    solver._deadlock = QuickDeadlockTest()
    for deal in read_winnable(rule_sets_of("scorpion")[rule_set])[:deals]:
        game = new_game("scorpion", deal, rule_set)
        for stray in random_moves(game, deal, 4):
            if solver.solve(game, 300) == WON:
                trial = game.copy()
                for move in solver.line():
                    assert not is_deadlocked(trial)
                    trial.play(move)
            game.play(stray)


def proved(prover, game):
    """Return the verdict of a review's proof."""
    prover.start_proof(game, 300)
    while prover.verdict == SEARCHING:
        prover.step()
    return prover.verdict


@pytest.mark.parametrize("count", [2, slow(25)])
@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
def test_a_reviews_proofs_agree_with_trying_every_move(name, rule_set, count):
    """Follow a win most of the way, and check the verdict after each random move from there."""
    solver = new_solver(name)
    prover = ScorpionProver() if name == "scorpion" else ScoundrelProver()

    def key(state):
        if name == "scorpion":
            return bytes(state._under + state._location)
        return bytes(state.room() + state.dungeon()), state._hero, state.refusal(AVOID)

    for deal in read_winnable(rule_sets_of(name)[rule_set])[:count]:
        game = new_game(name, deal, rule_set)
        solver.solve(game)
        for move in solver.line()[:-12]:
            game.play(move)
        for move in random_moves(game, deal, 5):
            game.play(move)
            if proved(prover, game) == LOST:
                assert not can_be_won(game, key)
            elif prover.verdict == WON:
                trial = game.copy()
                for step in prover.line():
                    trial.play(step)
                assert trial.status() == WON

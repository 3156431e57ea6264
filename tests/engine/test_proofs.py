"""The solvers' "lost" against a search that shares nothing with them but the rules."""

import heapq
from itertools import count, islice

import pytest

from engine.catalogue import new_game, new_solver
from engine.game import LOST, WON
from engine.notation import position
from engine.scorpion._layout import COLUMN_MASK
from engine.scorpion_solver import ScorpionSolver, is_deadlocked
from tests.cases import RULE_SETS, SCORPION_RULE_SETS, random_moves

SAMPLE = 150  # losses checked under each rule set


def can_be_won(game, key, most=1500):
    """Tries every move in every position, the best score first. None if there are too many."""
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


class WatchedSolver(ScorpionSolver):
    """Notes whether a search passed over a legal move because it had failed higher up."""

    def start(self, game, nodes=0):
        self.has_pruned = False
        super().start(game, nodes)

    def _go_down(self, move):
        super()._go_down(move)
        futile = self._futile[self._depth]
        if futile and not self.has_pruned and not is_deadlocked(self._game):
            destinations = {move & COLUMN_MASK for move in self._game.legal_moves()}
            self.has_pruned = any(futile & (1 << column) for column in destinations)


class FaultySolver(WatchedSolver):
    """Keeps a column futile although another card now ends it."""

    def _still_futile(self, move):
        return self._futile[self._depth]


def pruned_losses(solver, rule_set):
    """For mid-game positions that a pruned search calls lost, whether they can be won."""
    for deal in range(1, 4000):
        game = new_game("scorpion", deal, rule_set)
        for made, move in enumerate(random_moves(game, deal, 24), 1):
            game.play(move)
            if is_deadlocked(game):
                break
            if made % 3 == 0 and solver.solve(game, 400) == LOST and solver.has_pruned:
                yield deal, made, can_be_won(game, lambda it: bytes(it._under + it._place))


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_scorpions_pruning_loses_no_win(rule_set):
    losses = list(islice(pruned_losses(WatchedSolver(), rule_set), SAMPLE))
    assert [loss for loss in losses if loss[-1]] == []
    assert sum(is_winnable is False for *_, is_winnable in losses) >= 0.9 * SAMPLE


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_the_check_finds_a_fault_planted_in_the_pruning(rule_set):
    losses = islice(pruned_losses(FaultySolver(), rule_set), SAMPLE)
    assert any(is_winnable for *_, is_winnable in losses)


@pytest.mark.parametrize("rule_set", [i for name, i in RULE_SETS if name == "scoundrel"])
def test_scoundrels_proved_losses_cannot_be_won(rule_set):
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
                is_winnable = can_be_won(game, lambda it: repr((position(it), it.has_drunk())))
                assert not is_winnable
                confirmed += is_winnable is False
                break
            game.play(move)
        if confirmed == 15:
            break
    assert confirmed == 15

"""Scorpion's solver: depth first, best-looking move first.

A search that times the reserve wrongly can stay lost for long, so passes take
turns at dealing late and early, with growing limits. They never split a suit
run or slide a whole column until one fails having skipped such a move; from
then on they try those too, so LOST is a proof.

Visited positions are remembered exactly, in five small integers. A card's
footing changes only when it leads a move, so two bits a card (unmoved, joined,
in a gap) make one integer a suit. The fifth holds the three cards on which the
reserve will land, or did. A clash in the table only costs a repeated search.

A join gives the same position whether it comes before or after other cards'
moves, so one that has failed stays "futile" further down for as long as it stays
legal. A failed deal stays futile until one of its columns is touched.
"""

from __future__ import annotations

from micropython import const

from engine._deadlock import is_deadlocked
from engine.game import LOST, WON, _integers, _words
from engine.scorpion import DEAL, Scorpion
from engine.solver import SEARCHING, UNKNOWN, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_NEXT_RANK = const(4)
_RANK_SHIFT = const(2)
_SUIT_MASK = const(3)
_FIRST_KING = const(52)
_COLUMNS = const(7)
_RESERVE = const(7)
_RESERVE_SIZE = const(3)
_FACE_DOWN = const(8)
_CARD_SHIFT = const(3)
_COLUMN_MASK = const(7)

_DEEPEST = const(112)
_TABLE_SIZE = const(127)
_FIRST_PASS_NODES = const(500)
_PASS_GROWTH = const(10)
_SLICE_WORK = const(30)  # a node counts _NODE_WORK, and 1 for each move that it weighs
_NODE_WORK = const(7)

# A choice is merit << _MERIT_SHIFT | move, so no two are equal.
_MERIT_SHIFT = const(9)
_MOVE_MASK = const(511)
_UNTRIED = const(1 << 29)
_JOIN = const(1024)
_GOOD_GAP = const(512)
_LATE_DEAL = const(256)
_EARLY_DEAL = const(2048)
_PLAIN_GAP = const(64)
_IDLE = const(0)  # splits a run or slides a column

# The key.
_JOINED = const(1)
_IN_GAP = const(2)
_FOOTING_MASK = const(3)
_LANDING = const(4)
_KEY_SIZE = const(5)
_CARD_BITS = const(6)
_DEALT = const(1 << 18)


class ScorpionSolver(Solver):
    """A node is one move tried or taken back."""

    BOARD_NODES = 1000

    def __init__(self) -> None:
        super().__init__()
        self._root = Scorpion(1)
        self._game = Scorpion(1)
        self._moves = self._game.move_buffer()
        # An array for each part of the key: small blocks still fit a fragmented heap.
        self._seen = [_integers(_TABLE_SIZE) for _ in range(_KEY_SIZE)]
        self._filled = bytearray(_TABLE_SIZE)
        self._key = _integers(_KEY_SIZE)
        # For each depth: the latest choice, and what it takes to put its move back.
        self._choice = _integers(_DEEPEST)
        self._old_key = _integers(_DEEPEST)
        self._source = bytearray(_DEEPEST)
        self._futile = bytearray(_DEEPEST)  # a bit for each destination, the reserve included
        self._before = bytearray(self._game._last)
        self._weighed = 0

    def step(self) -> None:
        self._weighed = 0
        while self._weighed < _SLICE_WORK and self.verdict == SEARCHING:
            self._weighed += _NODE_WORK
            self._search_node()

    def line(self) -> array[int]:
        line = _words(self._depth)
        for depth in range(self._depth):
            line[depth] = self._choice[depth] & _MOVE_MASK
        return line

    def guess(self, game: Scorpion) -> int:
        """Some move always outranks the idle ones, so following guesses ends the game."""
        return self._best_below(game, _UNTRIED, 0, _LATE_DEAL) & _MOVE_MASK

    def _begin(self, game: Scorpion) -> None:
        self._root.copy_from(game)
        self._thorough = False
        self._passes = 0
        self._begin_pass()
        if game._is_won():
            self.verdict = WON
        elif is_deadlocked(game):
            self.verdict = LOST

    def _begin_pass(self) -> None:
        self._game.copy_from(self._root)
        self._deal_merit = _EARLY_DEAL if self._passes % 2 else _LATE_DEAL
        self._pass_nodes_left = _FIRST_PASS_NODES * _PASS_GROWTH ** (self._passes // 2)
        self._skipped = False
        self._depth = 0
        self._choice[0] = _UNTRIED
        self._futile[0] = 0
        self._filled[:] = bytes(_TABLE_SIZE)
        for i in range(_KEY_SIZE):
            self._key[i] = 0
        self._is_new()

    def _search_node(self) -> None:
        if not self._nodes_left:
            self.verdict = UNKNOWN
            return
        if not self._pass_nodes_left:
            self._passes += 1
            self._begin_pass()
        self._nodes_left -= 1
        self._pass_nodes_left -= 1
        game, depth = self._game, self._depth
        choice = self._best_below(game, self._choice[depth], self._futile[depth], self._deal_merit)
        idle = choice >> _MERIT_SHIFT == _IDLE
        if choice and (depth + 1 == _DEEPEST or (idle and not self._thorough)):
            self._skipped = True
            choice = 0
        if choice:
            self._choice[depth] = choice
            move = choice & _MOVE_MASK
            self._go_down(move)
            # A join never changes the outcome of the deadlock test, so it is spared it.
            joins = game._under[move >> _CARD_SHIFT]
            if game._is_won():
                self.verdict = WON
            elif not self._is_new() or (not joins and is_deadlocked(game)):
                self._go_up()
        elif depth:
            self._go_up()
        elif self._skipped and not self._thorough:
            self._thorough = True
            self._begin_pass()
        else:
            self.verdict = UNKNOWN if self._skipped else LOST

    def _best_below(self, game: Scorpion, limit: int, futile: int, for_deal: int) -> int:
        """The best choice not yet tried, or 0. Listing afresh saves a list for each depth."""
        place, under, last, moves = game._place, game._under, game._last, self._moves
        has_reserve = game._has_reserve()
        count = game._list(moves, _RESERVE_SIZE if has_reserve else 0)
        self._weighed += count
        best = 0
        for i in range(count):
            move = moves[i]
            if futile >> (move & _COLUMN_MASK) & 1:
                continue
            card = move >> _CARD_SHIFT
            below = under[card]
            if move == DEAL:
                merit = for_deal
            else:
                joins = last[move & _COLUMN_MASK]
                if not joins and not below and not has_reserve:
                    continue  # with the reserve dealt, one column is as good as another
                if place[below] >= _FACE_DOWN:
                    gain = 100
                elif not below:
                    gain = 80
                else:
                    gain = 0
                if below and place[below - _NEXT_RANK] < _RESERVE:
                    gain += 40
                if joins:
                    merit = _JOIN + gain + (card >> _RANK_SHIFT)
                elif not below or (below == card + _NEXT_RANK and place[below] < _RESERVE):
                    merit = _IDLE
                elif card >= _FIRST_KING:
                    merit = _GOOD_GAP + 30 + gain
                else:
                    merit = (_GOOD_GAP + gain if gain else _PLAIN_GAP) + (card >> _RANK_SHIFT)
            choice = merit << _MERIT_SHIFT | move
            if best < choice < limit:
                best = choice
        return best

    def _go_down(self, move: int) -> None:
        game, key, depth = self._game, self._key, self._depth
        if move == DEAL:
            self._note_landing()
            key[_LANDING] |= _DEALT
        else:
            card = move >> _CARD_SHIFT
            suit = card & _SUIT_MASK
            shift = 2 * (card >> _RANK_SHIFT)
            footing = _JOINED if game._last[move & _COLUMN_MASK] else _IN_GAP
            self._old_key[depth] = key[suit]
            key[suit] = key[suit] & ~(_FOOTING_MASK << shift) | footing << shift
            # The place of the card beneath is the source column, and says if it is face down.
            self._source[depth] = game._place[game._under[card] or card]
        self._before[:] = game._last
        game._apply(move)
        self._futile[depth + 1] = self._futile[depth] and self._still_futile(move)
        self._depth = depth + 1
        self._choice[depth + 1] = _UNTRIED

    def _still_futile(self, move: int) -> int:
        """The futile destinations after `move`, which may have carried some to another column."""
        place, last, before = self._game._place, self._game._last, self._before
        futile = self._futile[self._depth]
        kept = 0
        for column in range(_COLUMNS):
            if futile >> column & 1:
                target = before[column]
                now, source = place[target], place[target - _NEXT_RANK]
                if (
                    last[now] == target
                    and source != now
                    and (move != DEAL or source >= _RESERVE_SIZE)
                ):
                    kept |= 1 << now
        if before[0] == last[0] and before[1] == last[1] and before[2] == last[2]:
            kept |= futile & 1 << _RESERVE
        return kept

    def _go_up(self) -> None:
        game = self._game
        depth = self._depth = self._depth - 1
        move = self._choice[depth] & _MOVE_MASK
        if move == DEAL or game._under[move >> _CARD_SHIFT]:
            self._futile[depth] |= 1 << (move & _COLUMN_MASK)
        if move == DEAL:
            self._key[_LANDING] = 0
            for column in range(_RESERVE_SIZE):
                card = game._last[column]
                game._last[column] = game._under[card]
                game._under[card] = 0
                game._place[card] = _RESERVE
            return
        card = move >> _CARD_SHIFT
        source = self._source[depth]
        self._key[card & _SUIT_MASK] = self._old_key[depth]
        game._apply(card << _CARD_SHIFT | source & _COLUMN_MASK)
        if source >= _FACE_DOWN:
            game._place[game._under[card]] = source

    def _note_landing(self) -> None:
        last = self._game._last
        self._key[_LANDING] = (last[0] << _CARD_BITS | last[1]) << _CARD_BITS | last[2]

    def _is_new(self) -> bool:
        """Remember this position, and say whether it was unknown."""
        key, seen = self._key, self._seen
        if self._game._has_reserve():
            self._note_landing()
        slot = 0
        for i in range(_KEY_SIZE):
            slot = (slot * 31 + key[i]) % _TABLE_SIZE
        new = not self._filled[slot]
        self._filled[slot] = 1
        for i in range(_KEY_SIZE):
            if seen[i][slot] != key[i]:
                seen[i][slot] = key[i]
                new = True
        return new

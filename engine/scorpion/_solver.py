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

from engine.cards import _RANK_SHIFT, _SUIT_MASK, NEXT_RANK
from engine.game import _MOVE_BITS, LOST, WON, _integers, _words
from engine.scorpion import Scorpion
from engine.scorpion._chooser import (
    EARLY_DEAL,
    IDLE,
    LATE_DEAL,
    MOVE_MASK,
    NO_CHOICE,
    UNTRIED,
    Chooser,
)
from engine.scorpion._deadlock import DeadlockTest
from engine.scorpion._layout import (
    CARD_SHIFT,
    COLUMN_MASK,
    COLUMNS,
    DEAL,
    FACE_DOWN,
    RESERVE,
    RESERVE_SIZE,
)
from engine.solver import SEARCHING, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_DEEPEST = 112
_TABLE_SIZE = 127
_HASH_FACTOR = 31
_FIRST_PASS_NODES = 500
_PASS_GROWTH = 10
_SLICE_WORK = 30  # a node counts _NODE_WORK, and 1 for each move that it weighs
_NODE_WORK = 7

# The key: an integer of footings for each suit, and then the landing.
_JOINED = 1
_IN_GAP = 2
_FOOTING_BITS = 2
_FOOTING_MASK = (1 << _FOOTING_BITS) - 1
_LANDING = 4
_KEY_SIZE = _LANDING + 1
_CARD_BITS = 6
_DEALT = 1 << (RESERVE_SIZE * _CARD_BITS)

_FUTILE_DEAL = 1 << DEAL


class ScorpionSolver(Chooser):
    """A node is one move tried or taken back."""

    BOARD_NODES = 1000
    _RULES = Scorpion

    def __init__(self) -> None:
        super().__init__()
        self._root = Scorpion._blank()
        self._deadlock = DeadlockTest()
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

    def step(self) -> None:
        self._weighed = 0
        while self._weighed < _SLICE_WORK and self.verdict == SEARCHING:
            self._weighed += _NODE_WORK
            self._search_node()

    def line(self) -> array[int]:
        self._require_win()
        line = _words(self._depth)
        for depth in range(self._depth):
            line[depth] = self._choice[depth] & MOVE_MASK
        return line

    def _begin(self, game: Scorpion) -> None:
        self._root.copy_from(game)
        self._thorough = False
        self._passes = 0
        self._begin_pass()
        if game._is_won():
            self.verdict = WON
        elif self._deadlock.proves_lost(game):
            self.verdict = LOST

    def _follow(self, plan: array[int]) -> None:
        """Move the plan's cards in its order, each as soon as it can go. Most strays allow that."""
        game, depth = self._game, 0
        cards = bytes(move >> CARD_SHIFT for move in reversed(plan))  # 0 deals the reserve
        index = 0
        while index < len(cards) and depth < _DEEPEST:
            move = self._way_for(cards, index)
            if move:
                game._apply(move)
                self._choice[depth] = move
                cards = cards[:index] + cards[index + 1 :]
                depth, index = depth + 1, 0
                if game._is_won():
                    self._depth, self.verdict = depth, WON
                    return
            else:
                index += 1
        self._begin_pass()

    def _begin_pass(self) -> None:
        self._game.copy_from(self._root)
        self._deal_merit = EARLY_DEAL if self._passes % 2 else LATE_DEAL
        self._pass_nodes_left = _FIRST_PASS_NODES * _PASS_GROWTH ** (self._passes // 2)
        self._skipped = False
        self._depth = 0
        self._choice[0] = UNTRIED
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
        idle = (choice >> _MOVE_BITS) == IDLE
        if choice and (depth + 1 == _DEEPEST or (idle and not self._thorough)):
            self._skipped = True
            choice = NO_CHOICE
        if choice:
            self._choice[depth] = choice
            move = choice & MOVE_MASK
            self._go_down(move)
            # A join never changes the outcome of the deadlock test, so it is spared it.
            joins = game._under[move >> CARD_SHIFT]
            if game._is_won():
                self.verdict = WON
            elif not self._is_new() or (not joins and self._deadlock.proves_lost(game)):
                self._go_up()
        elif depth:
            self._go_up()
        elif self._skipped and not self._thorough:
            self._thorough = True
            self._begin_pass()
        else:
            self.verdict = UNKNOWN if self._skipped else LOST

    def _go_down(self, move: int) -> None:
        game, key, depth = self._game, self._key, self._depth
        if move == DEAL:
            self._note_landing()
            key[_LANDING] |= _DEALT
        else:
            card = move >> CARD_SHIFT
            suit = card & _SUIT_MASK
            shift = _FOOTING_BITS * (card >> _RANK_SHIFT)
            footing = _JOINED if game._last[move & COLUMN_MASK] else _IN_GAP
            self._old_key[depth] = key[suit]
            key[suit] = (key[suit] & ~(_FOOTING_MASK << shift)) | (footing << shift)
            # The place of the card beneath is the source column, and says if it is face down.
            self._source[depth] = game._place[game._under[card] or card]
        self._before[:] = game._last
        game._apply(move)
        self._futile[depth + 1] = self._still_futile(move) if self._futile[depth] else 0
        self._depth = depth + 1
        self._choice[depth + 1] = UNTRIED

    def _still_futile(self, move: int) -> int:
        """The futile destinations after `move`, which may have carried some to another column."""
        place, last, before = self._game._place, self._game._last, self._before
        futile = self._futile[self._depth]
        kept = 0
        for column in range(COLUMNS):
            if futile & (1 << column):
                target = before[column]
                now, source = place[target], place[target - NEXT_RANK]
                is_legal = last[now] == target and source != now
                # A deal onto the joining card's column changes what that card carries.
                if is_legal and (move != DEAL or source >= RESERVE_SIZE):
                    kept |= 1 << now
        if before[0] == last[0] and before[1] == last[1] and before[2] == last[2]:
            kept |= futile & _FUTILE_DEAL
        return kept

    def _go_up(self) -> None:
        game = self._game
        depth = self._depth = self._depth - 1
        move = self._choice[depth] & MOVE_MASK
        if move == DEAL or game._under[move >> CARD_SHIFT]:
            self._futile[depth] |= 1 << (move & COLUMN_MASK)
        if move == DEAL:
            self._key[_LANDING] = 0
            for column in range(RESERVE_SIZE):
                card = game._last[column]
                game._last[column] = game._under[card]
                game._under[card] = 0
                game._place[card] = RESERVE
            return
        card = move >> CARD_SHIFT
        source = self._source[depth]
        self._key[card & _SUIT_MASK] = self._old_key[depth]
        game._apply((card << CARD_SHIFT) | (source & COLUMN_MASK))
        if source >= FACE_DOWN:
            game._place[game._under[card]] = source

    def _note_landing(self) -> None:
        last = self._game._last
        self._key[_LANDING] = (last[0] << (2 * _CARD_BITS)) | (last[1] << _CARD_BITS) | last[2]

    def _is_new(self) -> bool:
        """Remember this position, and say whether it was unknown."""
        key, seen = self._key, self._seen
        if self._game._has_reserve():
            self._note_landing()
        slot = 0
        for i in range(_KEY_SIZE):
            slot = (slot * _HASH_FACTOR + key[i]) % _TABLE_SIZE
        new = not self._filled[slot]
        self._filled[slot] = 1
        for i in range(_KEY_SIZE):
            if seen[i][slot] != key[i]:
                seen[i][slot] = key[i]
                new = True
        return new

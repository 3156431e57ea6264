"""Scorpion's solver, a depth-first search that tries the most promising move first.

A "join" puts a card on the next higher card of its suit, and a "gap" is an empty column. To "deal"
is to put the three reserve cards on the first three columns. A "choice" is a move with its priority
in the higher bits.

A search that deals at the wrong time can waste a long while. So it restarts in passes, which
alternate between dealing late and early, and have growing node limits. At first it skips "idle"
moves, which split a run of one suit or slide a whole column. If a pass runs out of moves after
skipping any, later passes try idle moves too. So a verdict of LOST is a proof.

Visited positions are kept in a hash table, under an exact key of five integers. What a card lies on
changes only when that card is the one moved, so two bits for each card (unmoved, joined or in a
gap) make one integer for each suit. The fifth integer holds the three cards that the reserve will
be dealt onto, or was. A collision in the table only causes some search to be repeated.

A join gives the same position whether it comes before or after other cards' moves. So a join that
has failed is marked "futile", and is skipped deeper in the search for as long as it stays legal. A
failed deal stays futile until one of the first three columns changes.
"""

from __future__ import annotations

from engine.cards import _RANK_SHIFT, _SUIT_MASK, NEXT_RANK
from engine.game import _MOVE_BITS, LOST, WON, _int32_array, _uint16_array
from engine.scorpion import Scorpion
from engine.scorpion._chooser import (
    EARLY_DEAL,
    IDLE,
    LATE_DEAL,
    MOVE_MASK,
    NO_CHOICE,
    NO_LIMIT,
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

_MAX_DEPTH = 112
_HASH_FACTOR = 31
_FIRST_PASS_NODES = 500
_PASS_GROWTH = 10
# A slice of time is measured in work. A node costs _NODE_WORK, plus 1 for each move that it ranks.
_WORK_PER_SLICE = 30
_NODE_WORK = 7

# The key's first four integers, one for each suit, hold each card's state: 0 (unmoved) or these.
_JOINED = 1
_IN_GAP = 2
_STATE_BITS = 2
_STATE_MASK = (1 << _STATE_BITS) - 1

# The key's integer at this index holds the three cards under the reserve, and the flag _DEALT.
_RESERVE_KEY = 4
_KEY_SIZE = _RESERVE_KEY + 1
_CARD_BITS = 6
_DEALT = 1 << (RESERVE_SIZE * _CARD_BITS)

# A set of futile moves has a bit for each destination column, and this bit for the deal.
_FUTILE_DEAL = 1 << DEAL


class ScorpionSolver(Chooser):
    """Searches for a win at Scorpion. A node is one move tried or taken back."""

    BOARD_NODES = 1000
    _RULES = Scorpion
    _table_size = 127
    # The first position always gets the thorough deadlock test. If this is set, so do all others.
    _is_thorough = False

    def __init__(self) -> None:
        super().__init__()
        self._root = Scorpion._blank()
        self._deadlock = DeadlockTest()
        # The table has an array for each part of the key, as small blocks fit a fragmented heap.
        self._visited = [_int32_array(self._table_size) for _ in range(_KEY_SIZE)]
        self._is_slot_used = bytearray(self._table_size)
        self._key = _int32_array(_KEY_SIZE)
        # For each depth, these hold the latest choice, and what is needed to take its move back.
        self._choice = _int32_array(_MAX_DEPTH)
        self._old_key = _int32_array(_MAX_DEPTH)
        self._source = bytearray(_MAX_DEPTH)
        # For each depth, this holds the set of futile moves.
        self._futile = bytearray(_MAX_DEPTH)
        # This holds each column's last card as it was before the latest move.
        self._previous_last = bytearray(self._game._last)

    def step(self) -> None:
        self._slice_work = 0
        while self._slice_work < _WORK_PER_SLICE and self.verdict == SEARCHING:
            self._slice_work += _NODE_WORK
            self._search_node()

    def line(self) -> array[int]:
        self._require_win()
        line = _uint16_array(self._depth)
        for depth in range(self._depth):
            line[depth] = self._choice[depth] & MOVE_MASK
        return line

    def _begin(self, game: Scorpion) -> None:
        self._root.copy_from(game)
        self._tries_idle_moves = False
        self._passes = 0
        self._begin_pass()
        if game._is_won():
            self.verdict = WON
        elif self._deadlock.proves_lost(game):
            self.verdict = LOST

    def _try_old_plan(self, plan: array[int]) -> None:
        """Try to win by moving an old plan's cards in its order, each as soon as it can move.

        This usually works after a player strays from the plan, and saves a search. If it fails, the
        search starts as usual.
        """
        game = self._game
        depth = 0
        # A plan has its first move last. The deal has no card, so it appears here as 0.
        cards = bytes(move >> CARD_SHIFT for move in reversed(plan))
        index = 0
        while index < len(cards) and depth < _MAX_DEPTH:
            move = self._move_for_planned_card(cards, index)
            if move:
                game._apply(move)
                self._choice[depth] = move
                cards = cards[:index] + cards[index + 1 :]
                depth += 1
                index = 0
                if game._is_won():
                    self._depth = depth
                    self.verdict = WON
                    return
            else:
                index += 1
        self._begin_pass()

    def _begin_pass(self) -> None:
        """Restart the search from its first position, with no other position marked as visited."""
        self._game.copy_from(self._root)
        self._deal_priority = EARLY_DEAL if self._passes % 2 else LATE_DEAL
        self._pass_nodes_left = _FIRST_PASS_NODES * _PASS_GROWTH ** (self._passes // 2)
        self._has_skipped_moves = False
        self._depth = 0
        self._choice[0] = NO_LIMIT
        self._futile[0] = 0
        self._is_slot_used[:] = bytes(self._table_size)
        for i in range(_KEY_SIZE):
            self._key[i] = 0
        self._record_visit()

    def _search_node(self) -> None:
        """Try the next best move. If none is left, back up, or end the pass or the search."""
        if not self._nodes_left:
            self.verdict = UNKNOWN
            return
        if not self._pass_nodes_left:
            self._passes += 1
            self._begin_pass()
        self._nodes_left -= 1
        self._pass_nodes_left -= 1
        game, depth = self._game, self._depth
        choice = self._best_choice_below(
            game, self._choice[depth], self._futile[depth], self._deal_priority
        )
        is_idle = (choice >> _MOVE_BITS) == IDLE
        if choice and (depth + 1 == _MAX_DEPTH or (is_idle and not self._tries_idle_moves)):
            self._has_skipped_moves = True
            choice = NO_CHOICE
        if choice:
            self._choice[depth] = choice
            move = choice & MOVE_MASK
            self._make_move(move)
            # A join never changes the quick deadlock test's result, so that is skipped after one.
            needs_test = self._is_thorough or not game._under[move >> CARD_SHIFT]
            if game._is_won():
                self.verdict = WON
            elif not self._record_visit() or (
                needs_test and self._deadlock.proves_lost(game, self._is_thorough)
            ):
                self._take_back_move()
        elif depth:
            self._take_back_move()
        elif self._has_skipped_moves and not self._tries_idle_moves:
            self._tries_idle_moves = True
            self._begin_pass()
        else:
            self.verdict = UNKNOWN if self._has_skipped_moves else LOST

    def _make_move(self, move: int) -> None:
        """Go one move deeper, updating the key and recording how to take the move back."""
        game, key, depth = self._game, self._key, self._depth
        if move == DEAL:
            self._update_reserve_key()
            key[_RESERVE_KEY] |= _DEALT
        else:
            card = move >> CARD_SHIFT
            suit = card & _SUIT_MASK
            shift = _STATE_BITS * (card >> _RANK_SHIFT)
            state = _JOINED if game._last[move & COLUMN_MASK] else _IN_GAP
            self._old_key[depth] = key[suit]
            key[suit] = (key[suit] & ~(_STATE_MASK << shift)) | (state << shift)
            # The location of the card underneath gives the source column, and also says whether
            # that card is face down. A card that lies on nothing gives its own location.
            self._source[depth] = game._location[game._under[card] or card]
        self._previous_last[:] = game._last
        game._apply(move)
        self._futile[depth + 1] = self._still_futile(move) if self._futile[depth] else 0
        self._depth = depth + 1
        self._choice[depth + 1] = NO_LIMIT

    def _still_futile(self, move: int) -> int:
        """Return the set of futile moves that remain so after `move`, which was just made.

        The move may have carried a futile join's target card to another column.
        """
        location, last = self._game._location, self._game._last
        previous_last = self._previous_last
        futile = self._futile[self._depth]
        still_futile = 0
        for column in range(COLUMNS):
            if futile & (1 << column):
                target = previous_last[column]
                target_column = location[target]
                source = location[target - NEXT_RANK]
                is_legal = last[target_column] == target and source != target_column
                # A deal onto the joining card's column changes what that card would carry.
                if is_legal and (move != DEAL or source >= RESERVE_SIZE):
                    still_futile |= 1 << target_column
        # The deal stays futile if the three cards that it would cover are the same.
        if (
            previous_last[0] == last[0]
            and previous_last[1] == last[1]
            and previous_last[2] == last[2]
        ):
            still_futile |= futile & _FUTILE_DEAL
        return still_futile

    def _take_back_move(self) -> None:
        """Take back the latest move, which failed. Mark it futile if it is a join or the deal."""
        game = self._game
        depth = self._depth = self._depth - 1
        move = self._choice[depth] & MOVE_MASK
        if move == DEAL or game._under[move >> CARD_SHIFT]:
            self._futile[depth] |= 1 << (move & COLUMN_MASK)
        if move == DEAL:
            self._key[_RESERVE_KEY] = 0
            for column in range(RESERVE_SIZE):
                card = game._last[column]
                game._last[column] = game._under[card]
                game._under[card] = 0
                game._location[card] = RESERVE
            return
        card = move >> CARD_SHIFT
        source = self._source[depth]
        self._key[card & _SUIT_MASK] = self._old_key[depth]
        game._apply((card << CARD_SHIFT) | (source & COLUMN_MASK))
        # If the move turned a card up, turn that card down again.
        if source >= FACE_DOWN:
            game._location[game._under[card]] = source

    def _update_reserve_key(self) -> None:
        """Put the last cards of the first three columns, which a deal would cover, in the key."""
        last = self._game._last
        self._key[_RESERVE_KEY] = (last[0] << (2 * _CARD_BITS)) | (last[1] << _CARD_BITS) | last[2]

    def _record_visit(self) -> bool:
        """Store the current position in the table, and return True if it was not already there."""
        key, visited, size = self._key, self._visited, self._table_size
        if self._game._has_reserve():
            self._update_reserve_key()
        slot = 0
        for i in range(_KEY_SIZE):
            slot = (slot * _HASH_FACTOR + key[i]) % size
        is_new = not self._is_slot_used[slot]
        self._is_slot_used[slot] = 1
        for i in range(_KEY_SIZE):
            if visited[i][slot] != key[i]:
                visited[i][slot] = key[i]
                is_new = True
        return is_new

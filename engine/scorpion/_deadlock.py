"""A quick proof that a Scorpion position is lost.

Without a gap, a card leaves the card under it only by going onto the next
higher of its suit. So spread outward from the cards that are uncovered now,
assuming the best at every turn. A card that must be uncovered, and is never
reached, loses the game.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.scorpion._layout import CARDS_END, COLUMNS, FACE_DOWN, FIRST_ACE, FIRST_KING, RESERVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

_GAP = 0  # what a column's first card lies on; reaching it opens a gap
_NONE_REACHED = bytes(CARDS_END + NEXT_RANK)  # with a rank above the Kings


class DeadlockTest:
    """Holds the test's buffers, so that it can run at every step of a search."""

    def __init__(self) -> None:
        self._reached = bytearray(_NONE_REACHED)
        self._waiting = bytearray(2 * CARDS_END)

    def proves_lost(self, game: Scorpion) -> bool:
        place, under, last = game._place, game._under, game._last
        reached, waiting = self._reached, self._waiting
        reached[:] = _NONE_REACHED
        count = len(last) if game._has_reserve() else COLUMNS
        for i in range(count):
            waiting[i] = last[i]
        while count:
            count -= 1
            card = waiting[count]
            if reached[card]:
                continue
            reached[card] = 1
            if card == _GAP:
                if game._first_for_gaps != FIRST_KING:
                    return False
                for king in range(FIRST_KING, CARDS_END):
                    reached[king + NEXT_RANK] = 1  # a gap stands in for the next higher card
                    if place[king] < RESERVE or (place[king] >= FACE_DOWN and reached[king]):
                        waiting[count] = under[king]
                        count += 1
                continue
            # The next lower card can come here, if it shows or can be turned up.
            lower = card - NEXT_RANK
            if place[lower] < RESERVE or (place[lower] >= FACE_DOWN and reached[lower]):
                waiting[count] = under[lower]
                count += 1
            # This card has turned up, and may have somewhere to go already.
            if place[card] >= FACE_DOWN and reached[card + NEXT_RANK]:
                waiting[count] = under[card]
                count += 1
        for card in range(FIRST_ACE, CARDS_END):
            if not reached[card] and (place[card] >= FACE_DOWN or under[card - NEXT_RANK] != card):
                return True
        return False

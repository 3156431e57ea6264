"""A test that can prove a Scorpion position lost without a search.

Unless there is a gap (an empty column), a card can leave the card under it only by moving onto the
next higher card of its suit. The test starts from the cards that are uncovered or in the reserve,
and marks as "reached" every card that could be uncovered in turn, always assuming the best. If a
card that must be uncovered is never reached, the game is lost.

A card cannot move onto one that it carries. So if its next higher card lies further along its own
pile, it waits until that card, or one between them, can leave. Only the thorough form of the test
has this rule. The quick form goes without it.

A card's location is below RESERVE if it is face up, and FACE_DOWN or more if it is face down.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.scorpion._layout import CARDS_END, COLUMNS, FACE_DOWN, FIRST_ACE, FIRST_KING, RESERVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

# A column's first card lies on 0, so reaching 0 means that a gap could open.
_GAP = 0
# There is room for a rank above the Kings, which stands for a gap.
_NONE_REACHED = bytes(CARDS_END + NEXT_RANK)


class DeadlockTest:
    """Holds the test's buffers, so that a search can repeat the test without allocating."""

    def __init__(self) -> None:
        self._reached = bytearray(_NONE_REACHED)
        self._stack = bytearray(2 * CARDS_END)

    def proves_lost(self, game: Scorpion, is_thorough: bool = True) -> bool:
        """Return True if the game certainly cannot be won. False proves nothing.

        The quick form, without `is_thorough`, lets a card move onto one that it carries.
        """
        location, under, last = game._location, game._under, game._last
        reached, stack = self._reached, self._stack
        reached[:] = _NONE_REACHED
        # The reserve's cards follow the columns' last cards in `last`.
        stack_size = len(last) if game._has_reserve() else COLUMNS
        for i in range(stack_size):
            stack[i] = last[i]
        # These uncovered cards are carried by their own next lower cards.
        carried = b""
        while stack_size or carried:
            if not stack_size:
                for card in carried:
                    lower = card - NEXT_RANK
                    if not reached[under[lower]] and not self._is_carried(under, card):
                        stack[stack_size] = under[lower]
                        stack_size += 1
                if not stack_size:
                    break
            stack_size -= 1
            card = stack[stack_size]
            if reached[card]:
                continue
            reached[card] = 1
            if card == _GAP:
                # If a gap takes any card, then any card might be uncovered.
                if game._lowest_gap_card != FIRST_KING:
                    return False
                for king in range(FIRST_KING, CARDS_END):
                    # A gap serves as a King's next higher card.
                    reached[king + NEXT_RANK] = 1
                    if location[king] < RESERVE or (location[king] >= FACE_DOWN and reached[king]):
                        stack[stack_size] = under[king]
                        stack_size += 1
                continue
            # The next lower card can move onto this card, if it is face up or can be turned up.
            lower = card - NEXT_RANK
            if (
                is_thorough
                and location[lower] == location[card] < RESERVE
                and self._is_carried(under, card)
            ):
                carried += bytes((card,))
            elif location[lower] < RESERVE or (location[lower] >= FACE_DOWN and reached[lower]):
                stack[stack_size] = under[lower]
                stack_size += 1
            # If this card was face down it is turned up, and may already have a card to move onto.
            if location[card] >= FACE_DOWN and reached[card + NEXT_RANK]:
                stack[stack_size] = under[card]
                stack_size += 1
        # A card must be uncovered, unless it is face up and the next lower card is already on it.
        for card in range(FIRST_ACE, CARDS_END):
            if not reached[card] and (
                location[card] >= FACE_DOWN or under[card - NEXT_RANK] != card
            ):
                return True
        return False

    def _is_carried(self, under: bytearray, card: int) -> bool:
        """Return whether a card is tied to its next lower card by cards that cannot yet leave.

        In a column that ends 3D AD 2D, the 2D carries nothing, but the AD carries the 2D that it
        needs. So the 2D is tied to the AD until it can leave, which shows as the AD being reached.
        It could leave only for the 3D, which the AD covers, so neither ever moves.
        """
        lower, reached = card - NEXT_RANK, self._reached
        while (card := under[card]) and not reached[card]:
            if card == lower:
                return True
        return False

"""A quick proof that a Scorpion position is lost.

Without a gap, a card leaves the card under it only by going onto the next
higher of its suit. So spread outward from the cards that are uncovered now,
assuming the best at every turn. A card that must be uncovered, and is never
reached, loses the game.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

_NEXT_RANK = const(4)
_FIRST_ACE = const(4)
_FIRST_KING = const(52)
_CARDS_END = const(56)
_COLUMNS = const(7)
_RESERVE = const(7)
_GAP = const(0)  # what a column's first card lies on; reaching it opens a gap

_NOTHING = bytes(_CARDS_END + _NEXT_RANK)
_reached = bytearray(_NOTHING)
_waiting = bytearray(2 * _CARDS_END)


def is_deadlocked(game: Scorpion) -> bool:
    place, under, last = game._place, game._under, game._last
    reached, waiting = _reached, _waiting
    reached[:] = _NOTHING
    count = len(last) if game._has_reserve() else _COLUMNS
    for i in range(count):
        waiting[i] = last[i]
    while count:
        count -= 1
        card = waiting[count]
        if reached[card]:
            continue
        reached[card] = 1
        if card == _GAP:
            if game._first_for_gaps != _FIRST_KING:
                return False
            for top in range(_FIRST_KING, _CARDS_END):
                reached[top + _NEXT_RANK] = 1  # a gap stands in for a King's next higher card
                if place[top] < _RESERVE or (place[top] > _RESERVE and reached[top]):
                    waiting[count] = under[top]
                    count += 1
            continue
        lower = card - _NEXT_RANK
        if place[lower] < _RESERVE or (place[lower] > _RESERVE and reached[lower]):
            waiting[count] = under[lower]
            count += 1
        if place[card] > _RESERVE and reached[card + _NEXT_RANK]:
            waiting[count] = under[card]
            count += 1
    for card in range(_FIRST_ACE, _CARDS_END):
        if not reached[card] and (place[card] > _RESERVE or under[card - _NEXT_RANK] != card):
            return True
    return False

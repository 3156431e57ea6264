"""Playing cards as integers, and the shuffle that turns a deal number into an order of cards.

A card is one byte, rank * 4 + suit. So `card + NEXT_RANK` is the next higher card of the same suit,
and 0 means no card. An Ace has rank 1 in the game Scorpion, and rank 14 in Scoundrel.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CLUBS = 0
DIAMONDS = 1
HEARTS = 2
SPADES = 3
_RANK_SHIFT = 2
NEXT_RANK = 1 << _RANK_SHIFT
_SUIT_MASK = NEXT_RANK - 1
LAST_DEAL = 31999
_LOWEST_CARD = 1 * NEXT_RANK + CLUBS
_HIGHEST_CARD = 14 * NEXT_RANK + SPADES

# The shuffle's random generator is state = (state * 214013 + 2531011) mod 2**31. CircuitPython
# allocates memory for any integer of 2**30 or more. To stay below that, the state is kept as a high
# and a low half, and is multiplied by the two factors of 214013 in turn.
_FIRST_FACTOR = 17
_SECOND_FACTOR = 214013 // _FIRST_FACTOR
_INCREMENT = 2531011
_LOW_BITS = 16
_LOW_MASK = (1 << _LOW_BITS) - 1
_HIGH_MASK = (1 << (31 - _LOW_BITS)) - 1


def make_card(rank: int, suit: int) -> int:
    return rank * NEXT_RANK + suit


def rank_of(card: int) -> int:
    return card // NEXT_RANK


def suit_of(card: int) -> int:
    return card % NEXT_RANK


def card_name(card: int) -> str:
    """Return a card's two-letter name, such as `TD`. Raise ValueError if it is not a card."""
    if not _is_integer_between(card, _LOWEST_CARD, _HIGHEST_CARD):
        raise ValueError(f"cards run from {_LOWEST_CARD} to {_HIGHEST_CARD}, not {repr(card)}")
    # The letters are bytes, because the board keeps for ever each letter that it takes from a str.
    return bytes((b"-A23456789TJQKA"[rank_of(card)], b"CDHS"[suit_of(card)])).decode()


def shuffle(cards: bytearray, deal: int) -> None:
    """Shuffle the cards in place. A deal number gives the same order in every version."""
    if not _is_integer_between(deal, 1, LAST_DEAL):
        raise ValueError(f"deals run from 1 to {LAST_DEAL}, not {repr(deal)}")
    high = 0
    low = int(deal)
    for i in range(len(cards) - 1, 0, -1):
        low = (low & _LOW_MASK) * _FIRST_FACTOR
        high = (high * _FIRST_FACTOR + (low >> _LOW_BITS)) & _HIGH_MASK
        low = (low & _LOW_MASK) * _SECOND_FACTOR + _INCREMENT
        high = (high * _SECOND_FACTOR + (low >> _LOW_BITS)) & _HIGH_MASK
        other = high % (i + 1)
        cards[i], cards[other] = cards[other], cards[i]


def _is_integer_between(value: Any, first: int, last: int) -> bool:
    """Return whether a value is an integer from `first` to `last` inclusive.

    NumPy's integers are accepted, but True and 5.0 are not.
    """
    is_integer = isinstance(value, int) or hasattr(value, "__index__")
    return is_integer and not isinstance(value, bool) and first <= value <= last

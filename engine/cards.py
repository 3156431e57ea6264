"""Cards and the numbered shuffle.

A card is one byte, rank * 4 + suit, so `card + NEXT_RANK` is the next higher of
its suit and 0 is no card. An Ace has rank 1 in Scorpion and 14 in Scoundrel.
"""

from __future__ import annotations

CLUBS = 0
DIAMONDS = 1
HEARTS = 2
SPADES = 3
NEXT_RANK = 4
LAST_DEAL = 31999


def make_card(rank: int, suit: int) -> int:
    return rank * NEXT_RANK + suit


def rank_of(card: int) -> int:
    return card // NEXT_RANK


def suit_of(card: int) -> int:
    return card % NEXT_RANK


def card_name(card: int) -> str:
    """The two letters of the notation, such as `TD`."""
    return "-A23456789TJQKA"[rank_of(card)] + "CDHS"[suit_of(card)]


def shuffle(cards: bytearray, deal: int) -> None:
    """Shuffle in place. A deal number gives the same order in every version."""
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"deals run from 1 to {LAST_DEAL}, not {deal}")
    state = deal
    for i in range(len(cards) - 1, 0, -1):
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        other = (state >> 16) % (i + 1)
        cards[i], cards[other] = cards[other], cards[i]

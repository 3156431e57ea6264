"""Reads and checks a Scorpion position from a save.

A save holds a position only if the game has had more moves than its undo history keeps. That is
rare, so this code is in a module of its own, which is loaded only then.
"""

from __future__ import annotations

from engine.scorpion._layout import CARDS_END, FIRST_ACE

# Each column is a byte for its face-down count, a byte for its length, and then a byte per card.
_COUNTS_SIZE = 2


def read_columns(
    packed: bytes | memoryview, most_face_down: list[int], reserve: bytearray
) -> list[tuple[int, bytes]]:
    """Return a (face-down count, cards) pair for each column, or raise ValueError if impossible.

    `most_face_down` gives each column's face-down count at the deal, which can only fall. Every
    card must appear exactly once, except that the cards of `reserve` may all be absent.
    """
    columns = []
    missing = set(range(FIRST_ACE, CARDS_END))
    for face_down_limit in most_face_down:
        if len(packed) < _COUNTS_SIZE or len(packed) < _COUNTS_SIZE + packed[1]:
            raise ValueError("a column is cut short")
        face_down = packed[0]
        end = _COUNTS_SIZE + packed[1]
        cards = bytes(packed[_COUNTS_SIZE:end])
        packed = packed[end:]
        # A column's last card is always face up.
        if face_down > face_down_limit or (face_down and face_down >= len(cards)):
            raise ValueError("too many cards are face down")
        for card in cards:
            if card not in missing:
                raise ValueError("a card is unknown or doubled")
            missing.remove(card)
        columns.append((face_down, cards))
    if len(packed):
        raise ValueError("bytes follow the last column")
    if missing and missing != set(reserve):
        raise ValueError("a card is missing")
    return columns

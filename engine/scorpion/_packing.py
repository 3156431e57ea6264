"""Reads a Scorpion position as saves hold it. Loaded only by a game that outlasts its history."""

from __future__ import annotations

from engine.scorpion._layout import CARDS_END, FIRST_ACE

_COUNTS_SIZE = 2  # each column starts with its face-down count and its length


def read_columns(
    packed: bytes | memoryview, most_face_down: list[int], reserve: bytearray
) -> list[tuple[int, bytes]]:
    """Each column's face-down count and cards. Raises ValueError if they are impossible."""
    columns = []
    left = set(range(FIRST_ACE, CARDS_END))
    for most in most_face_down:
        if len(packed) < _COUNTS_SIZE or len(packed) < _COUNTS_SIZE + packed[1]:
            raise ValueError("a column is cut short")
        face_down, end = packed[0], _COUNTS_SIZE + packed[1]
        cards = bytes(packed[_COUNTS_SIZE:end])
        packed = packed[end:]
        if face_down > most or (face_down and face_down >= len(cards)):
            raise ValueError("too many cards are face down")
        for card in cards:
            if card not in left:
                raise ValueError("a card is unknown or doubled")
            left.remove(card)
        columns.append((face_down, cards))
    if len(packed):
        raise ValueError("bytes follow the last column")
    if left and left != set(reserve):
        raise ValueError("a card is missing")
    return columns

"""A Scorpion position as saves hold it. Loaded only by a game that outlasts its history."""

from __future__ import annotations

from engine.scorpion import COLUMNS, Scorpion


def pack(game: Scorpion) -> bytes:
    """Each column's face-down count, length and cards."""
    packed = b""
    for column in range(COLUMNS):
        pile = game.column(column)
        packed += bytes((game.face_down(column), len(pile))) + pile
    return packed


def unpack(game: Scorpion, packed: bytes) -> None:
    """Take a fresh deal's cards off the table, and lay them out as packed."""
    reserve = game.reserve()
    left = set(reserve)
    limits = [game.face_down(column) for column in range(COLUMNS)]
    for column in range(COLUMNS):
        for card in game.column(column):
            left.add(card)
        game._last[column] = 0
    for column in range(COLUMNS):
        face_down, length = packed[:2]
        pile, packed = packed[2 : 2 + length], packed[2 + length :]
        if face_down > min(limits[column], max(length - 1, 0)):
            raise ValueError("too many cards are face down")
        for row, card in enumerate(pile):
            if card not in left:
                raise ValueError("a card is unknown or doubled")
            left.remove(card)
            game._lay(card, column, row < face_down)
    if left and left != set(reserve):
        raise ValueError("a card is missing")

"""A Scorpion position as JSON and as text, for engine.notation. The handheld never loads this."""

from __future__ import annotations

from engine.cards import card_name
from engine.scorpion._layout import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.scorpion import Scorpion

_BACK = "##"
_BLANK = "  "


def fields(game: Scorpion) -> dict[str, Any]:
    return {
        "columns": [_names(game.column(column)) for column in range(COLUMNS)],
        "face_down": [game.face_down(column) for column in range(COLUMNS)],
        "reserve": _names(game.reserve()),
    }


def unwritten(game: Scorpion) -> object:
    """What bears on play and is not among the fields: nothing."""
    return ()


def lines(game: Scorpion) -> list[str]:
    columns = []
    for column in range(COLUMNS):
        hidden = game.face_down(column)
        heading = f"{column + 1:2}"
        columns.append([heading] + [_BACK] * hidden + _names(game.column(column)[hidden:]))
    rows = []
    for row in range(max(map(len, columns))):
        cells = [cards[row] if row < len(cards) else _BLANK for cards in columns]
        rows.append("  ".join(cells).rstrip())
    reserve = " ".join([_BACK] * len(game.reserve())) or "none"
    return rows + ["", f"reserve: {reserve}"]


def _names(cards: bytearray) -> list[str]:
    return [card_name(card) for card in cards]

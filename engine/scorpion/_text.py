"""Describes a Scorpion position for `engine.notation`. The handheld never loads this."""

from __future__ import annotations

from engine.cards import card_name
from engine.scorpion._layout import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.scorpion import Scorpion

_CARD_BACK = "##"
_NO_CARD = "  "


def fields(game: Scorpion) -> dict[str, Any]:
    """Return the position as a dictionary for JSON, hidden cards included."""
    return {
        "columns": [_card_names(game.column(column)) for column in range(COLUMNS)],
        "face_down": [game.face_down(column) for column in range(COLUMNS)],
        "reserve": _card_names(game.reserve()),
    }


def extra_state(game: Scorpion) -> object:
    """Return any state that affects play but is missing from `fields`. Scorpion has none."""
    return ()


def lines(game: Scorpion) -> list[str]:
    """Return the table as lines of text, with numbered columns and hidden cards masked."""
    columns = []
    for column in range(COLUMNS):
        hidden = game.face_down(column)
        heading = f"{column + 1:2}"
        columns.append(
            [heading] + [_CARD_BACK] * hidden + _card_names(game.column(column)[hidden:])
        )
    rows = []
    for row in range(max(map(len, columns))):
        cells = [cards[row] if row < len(cards) else _NO_CARD for cards in columns]
        rows.append("  ".join(cells).rstrip())
    reserve = " ".join([_CARD_BACK] * len(game.reserve())) or "none"
    return rows + ["", f"reserve: {reserve}"]


def _card_names(cards: bytearray) -> list[str]:
    return [card_name(card) for card in cards]

"""Draws Scorpion's table: the header, seven columns, and the motion of a move."""

from __future__ import annotations

from micropython import const

from engine.cards import suit_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience import cards
from patience.art import GOLD, GREY, PANEL, PAPER, SLATE, SUITS
from patience.canvas import RIGHT, WIDTH
from patience.screens import motion
from patience.screens.scorpion.column import TOP
from patience.screens.screen import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.screens.scorpion.table import ScorpionTable

_HEADER = const(13)
_RESERVE_X = const(131)


def draw_header(table: ScorpionTable, action: str, note: str, is_chosen: bool) -> None:
    """What A does; the deal and a note; the reserve, which the cursor may be on."""
    canvas = table.canvas
    if table.changed("header"):
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(_RESERVE_X - 3, 1, f"#{table.round.deal}", GREY, canvas.small, RIGHT)
    table.write(2, 3, action and "Ⓐ", GOLD, PANEL)
    table.write(14, 3, action, PAPER, PANEL)
    table.write(_RESERVE_X - 3, 7, note, PAPER, PANEL, canvas.small, RIGHT)
    has_reserve = COLUMNS in table.cursor.stops
    if table.changed("reserve", (has_reserve, is_chosen)):
        canvas.fill(_RESERVE_X, 0, WIDTH - _RESERVE_X, _HEADER, GOLD if is_chosen else PANEL)
        for x in range(_RESERVE_X + 2, WIDTH - 8, 9):
            if has_reserve:
                cards.draw_back(canvas, x, 2, 7, 9)
            else:
                canvas.fill(x, 2, 7, 9, SLATE)


def show_move(table: ScorpionTable, move: int) -> Iterator[int]:
    canvas, columns, before = table.canvas, table.columns, table.before
    if move == DEAL:
        flights = [(card, _RESERVE_X, 0, i) for i, card in enumerate(before.reserve())]
    else:
        source = columns[before.column_of(moved_card(move))]
        flights = [(moved_card(move), source.x, source.lit_y, destination(move))]
    for card, x, y, target in flights:
        to_y = columns[target].bottom - 12 if before.last_card(target) else TOP
        yield from motion.fly(canvas, card, x, y, columns[target].x, to_y)
    yield DRAW
    for column in table.newly_finished():
        symbol = SUITS[suit_of(table.game.last_card(column))]
        for y in range(TOP, 100, 36):
            yield from motion.sparkle(canvas, columns[column].x - 1, y, symbol)

"""Draws Scorpion's table: the header, seven columns, and the motion of a move."""

from __future__ import annotations

from engine.cards import suit_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience.games.scorpion.column import TOP
from patience.ui import cards, motion
from patience.ui.art import GOLD, GREY, PANEL, PAPER, SLATE, SUITS
from patience.ui.cells import Cell, Label
from patience.ui.screen import DRAW
from patience.ui.surface import RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.games.scorpion.column import Column
    from patience.ui.canvas import Canvas

_HEADER = 13
_RESERVE_X = 131


class Header:
    """What A does; the deal and a note; the reserve, which the cursor may be on."""

    def __init__(self, canvas: Canvas, deal: int) -> None:
        self._canvas, small = canvas, canvas.pens.small
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(_RESERVE_X - 3, 1, f"#{deal}", GREY, small, RIGHT)
        self._button, self._action = Label(canvas, 2, 3, PANEL), Label(canvas, 14, 3, PANEL)
        self._note, self._reserve = Label(canvas, _RESERVE_X - 3, 7, PANEL, small, RIGHT), Cell()

    def draw(self, action: str, note: str, has_reserve: bool, is_chosen: bool) -> None:
        canvas = self._canvas
        self._button.show("Ⓐ" if action else "", GOLD)
        self._action.show(action, PAPER)
        self._note.show(note, PAPER)
        if self._reserve.changed((has_reserve, is_chosen)):
            canvas.fill(_RESERVE_X, 0, WIDTH - _RESERVE_X, _HEADER, GOLD if is_chosen else PANEL)
            for x in range(_RESERVE_X + 2, WIDTH - 8, 9):
                if has_reserve:
                    cards.draw_back(canvas, x, 2, 7, 9)
                else:
                    canvas.fill(x, 2, 7, 9, SLATE)


def newly_finished(before: Scorpion, game: Scorpion) -> list[int]:
    return [i for i in range(COLUMNS) if game.is_finished(i) and not before.is_finished(i)]


def show_move(
    canvas: Canvas, columns: list[Column], before: Scorpion, game: Scorpion, move: int
) -> Iterator[int]:
    if move == DEAL:
        flights = [(card, _RESERVE_X, 0, i) for i, card in enumerate(before.reserve())]
    else:
        source = columns[before.column_of(moved_card(move))]
        flights = [(moved_card(move), source.x, source.lit_y, destination(move))]
    for card, x, y, target in flights:
        to_y = columns[target].bottom - 12 if before.last_card(target) else TOP
        yield from motion.fly(canvas, card, x, y, columns[target].x, to_y)
    yield DRAW
    for column in newly_finished(before, game):
        symbol = SUITS[suit_of(game.last_card(column))]
        for y in range(TOP, 100, 36):
            yield from motion.sparkle(canvas, columns[column].x - 1, y, symbol)

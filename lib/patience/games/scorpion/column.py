"""Draws one column of cards, and again only the strips of it that have changed."""

from __future__ import annotations

from array import array

from engine.cards import suit_of
from patience.games.scorpion import fitting
from patience.ui.art import BLUE, BROWN, FELT, GOLD, GREY, LIT, PANEL, PAPER
from patience.ui.cards import SIZE, draw_card
from patience.ui.surface import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.canvas import Canvas

TOP = 14
_ARROW = 6  # its height

# A strip is a row, and all else that decides how it looks, in one integer.
_CARD_MASK = 63
_KIND_MASK = 7 << 6
_LIT = 1 << 9
_HEIGHT_SHIFT = 10
_HEIGHT_MASK = 31
_Y_SHIFT = 15


class Column:
    def __init__(self, canvas: Canvas, index: int) -> None:
        self._canvas = canvas
        self.x = index * (SIZE + 1)
        self.hidden_rows = 0  # how far it can scroll
        self._rows = array("i")  # as drawn
        self.bottom = self.lit_y = self._end = TOP

    def draw(
        self, pile: bytearray, face_down: int, lit: int, marked: bool, scroll: int | None
    ) -> None:
        """`lit` heads the cards that would move. With no `scroll`, it is kept in sight."""
        cards = bytes((fitting.BACK,)) * face_down + pile[face_down:] or bytes((fitting.GAP,))
        cards, (pitch, size, thin), hidden = fitting.fit(cards, lit)
        lit_row = cards.index(bytes((lit,))) if lit else len(cards)
        first = lit_row - (len(cards) - hidden) // 2 if scroll is None else hidden - scroll
        first = max(0, min(hidden, first))
        rows = fitting.window(cards, first) if hidden else list(cards)
        lit_row -= first
        y, last, drawn = TOP, len(rows) - 1, list(self._rows)
        for i in range(last + 1):
            height = size if i == last else thin if rows[i] > _CARD_MASK else pitch
            if i <= lit_row:
                self.lit_y = y
            rows[i] |= (_LIT if i >= lit_row else 0) | height << _HEIGHT_SHIFT | y << _Y_SHIFT
            if rows[i] not in drawn:
                _draw_strip(self._canvas, self.x, rows[i])
            y += height
        canvas, end = self._canvas, y + _ARROW * marked
        if max(end, self._end) > y:
            canvas.fill(self.x, y, SIZE, max(end, self._end) - y, FELT)
        if marked:
            canvas.text(self.x + SIZE // 2 - 1, y, "↑", GOLD, canvas.pens.small, CENTRE)
            canvas.fill(self.x, y + _ARROW - 2, SIZE, 2, GOLD)
        self._rows, self.bottom, self._end, self.hidden_rows = array("i", rows), y, end, hidden


def _draw_strip(canvas: Canvas, x: int, strip: int) -> None:
    y, height = strip >> _Y_SHIFT, strip >> _HEIGHT_SHIFT & _HEIGHT_MASK
    kind, card = strip & _KIND_MASK, strip & _CARD_MASK
    if not kind:
        draw_card(canvas, x, y, card, height, LIT if strip & _LIT else PAPER)
    elif kind == fitting.GAP:
        canvas.box(x, y, SIZE, height, GREY, FELT)
    elif kind > fitting.GAP:
        canvas.fill(x, y, SIZE, height, PANEL)
        text = ("↑" if kind == fitting.MORE_ABOVE else "↓") + str(card)
        canvas.text(x + SIZE // 2, y + 1, text, GOLD, canvas.pens.small, CENTRE)
    else:
        canvas.fill(x, y, SIZE, height, PAPER)
        if kind == fitting.BACK:
            canvas.fill(x + 1, y + 1, SIZE - 2, height - 1, BLUE)
        else:  # a fold is dashed
            for left in range(x + 1, x + SIZE - 1, 7):
                canvas.fill(left, y + 1, 6, height - 1, canvas.pens.suit_colours[suit_of(card)])
    if strip & _LIT:  # edges as well as colour, for eyes that see less of it
        canvas.fill(x, y, 1, height, BROWN)
        canvas.fill(x + SIZE - 1, y, 1, height, BROWN)

"""One column of cards: fitted into the screen's height, and redrawn strip by strip.

A long column first tightens its pitch, then folds the inside of suit runs into
a bar, and only then scrolls.
"""

from __future__ import annotations

from micropython import const

from engine.cards import NEXT_RANK, suit_of
from patience.art import BLUE, BROWN, FELT, GOLD, GREY, LIT, PANEL, PAPER
from patience.canvas import CENTRE, HEIGHT
from patience.cards import SIZE, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.canvas import Canvas

TOP = 14

_ROOM = const(108)  # leaves space for the cursor's arrow
_THIN = const(3)  # a face-down card or a fold
_TIGHTEST = const(6)
_SCROLL_ROWS = const(_ROOM // _TIGHTEST)
_FITS = ((10, 22), (9, 22), (9, 10), (7, 22), (7, 10), (6, 10))  # pitch, last card's height

# A strip is all that decides a piece of the column's look, in one integer.
_CARD_MASK = const(63)  # for a scroll mark, the rows out of sight
_KIND_MASK = const(7 << 6)
_FACE = const(0)
_BACK = const(1 << 6)
_FOLD = const(2 << 6)
_MORE_ABOVE = const(3 << 6)
_MORE_BELOW = const(4 << 6)
_GAP = const(5 << 6)
_LIT = const(1 << 9)
_MARKED = const(1 << 10)
_HEIGHT_SHIFT = const(11)
_HEIGHT_MASK = const(31)
_Y_SHIFT = const(16)


def _folded(rows: list[int], lit: int) -> list[int]:
    """The rows with the inside of each run as one fold. The card `lit` stays out of them."""
    kept = rows[:1]
    for i in range(1, len(rows) - 1):
        row = rows[i]
        if row == lit or not rows[i - 1] - NEXT_RANK == row == rows[i + 1] + NEXT_RANK:
            kept.append(row)
        elif kept[-1] & _KIND_MASK != _FOLD:
            kept.append(row | _FOLD)
    return kept + rows[-1:]


def _fit(rows: list[int]) -> tuple[int, int] | None:
    thin = sum(row > _CARD_MASK for row in rows)
    for fit in _FITS:
        if thin * _THIN + (len(rows) - thin - 1) * fit[0] + fit[1] <= _ROOM:
            return fit
    return None


class Column:
    def __init__(self, canvas: Canvas, index: int) -> None:
        self._canvas = canvas
        self.x = index * (SIZE + 1)
        self.hidden_rows = 0  # how far it can scroll
        self._rows: list[int] = []
        self.bottom = self.lit_y = self._end = TOP

    def draw(
        self, pile: bytearray, face_down: int, lit: int, marked: bool, scroll: int | None
    ) -> None:
        """`lit` heads the cards that would move. With no `scroll`, it is kept in sight."""
        strips = self._lay_out(pile, face_down, lit, scroll)
        if marked:
            strips[-1] |= _MARKED
        canvas, drawn = self._canvas, self._rows
        for strip in strips:
            if strip not in drawn:
                self._draw_strip(strip)
        self._rows = strips
        end = self.bottom + (_TIGHTEST if marked else 0)
        if end < self._end or marked:
            canvas.fill(
                self.x, self.bottom, SIZE, min(HEIGHT, max(end, self._end)) - self.bottom, FELT
            )
        if marked:
            canvas.text(self.x + SIZE // 2 - 1, self.bottom + 1, "↑", GOLD, canvas.small, CENTRE)
        self._end = end

    def _lay_out(self, pile: bytearray, face_down: int, lit: int, scroll: int | None) -> list[int]:
        rows = [_BACK] * face_down + list(pile[face_down:]) or [_GAP]
        fit = _fit(rows)
        if not fit:
            rows = _folded(rows, lit)
            fit = _fit(rows)
        lit_row = rows.index(lit) if lit else len(rows)
        self.hidden_rows = hidden = 0 if fit else max(0, len(rows) - _SCROLL_ROWS)
        if hidden:
            first = lit_row - _SCROLL_ROWS // 2 if scroll is None else hidden - scroll
            first = max(0, min(hidden, first))
            rows = rows[first : first + _SCROLL_ROWS]
            lit_row -= first
            if first:
                rows[0] = _MORE_ABOVE | first + 1
            if first < hidden:
                rows[-1] = _MORE_BELOW | hidden - first + 1
        pitch, size = fit or (_TIGHTEST, _TIGHTEST)
        thin = _THIN if fit else _TIGHTEST
        y, last = TOP, len(rows) - 1
        for i in range(last + 1):
            row = rows[i]
            height = size if i == last else thin if row > _CARD_MASK else pitch
            if i <= lit_row:
                self.lit_y = y
            rows[i] = row | (_LIT if i >= lit_row else 0) | height << _HEIGHT_SHIFT | y << _Y_SHIFT
            y += height
        self.bottom = y
        return rows

    def _draw_strip(self, strip: int) -> None:
        canvas, x = self._canvas, self.x
        y, height = strip >> _Y_SHIFT, strip >> _HEIGHT_SHIFT & _HEIGHT_MASK
        kind, card = strip & _KIND_MASK, strip & _CARD_MASK
        if kind == _FACE:
            draw_card(canvas, x, y, card, height, LIT if strip & _LIT else PAPER)
        elif kind == _BACK:
            canvas.fill(x, y, SIZE, height, PAPER)
            canvas.fill(x + 1, y + 1, SIZE - 2, height - 1, BLUE)
        elif kind == _FOLD:
            canvas.fill(x, y, SIZE, height, PAPER)
            for left in range(x + 1, x + SIZE - 1, 7):
                canvas.fill(left, y + 1, 6, height - 1, canvas.suit_colours[suit_of(card)])
        elif kind == _GAP:
            canvas.fill(x, y, SIZE, height, GREY)
            canvas.fill(x + 1, y + 1, SIZE - 2, height - 2, FELT)
        else:
            canvas.fill(x, y, SIZE, height, PANEL)
            symbol = "↑" if kind == _MORE_ABOVE else "↓"
            canvas.text(x + SIZE // 2, y + 1, symbol + str(card), GOLD, canvas.small, CENTRE)
        if strip & (_LIT | _MARKED):  # edges as well as colour, for eyes that see less of it
            colour = GOLD if strip & _MARKED else BROWN
            canvas.fill(x, y, 1, height, colour)
            canvas.fill(x + SIZE - 1, y, 1, height, colour)
        if strip & _MARKED and height > _TIGHTEST:
            canvas.fill(x, y, SIZE, 1, GOLD)
            canvas.fill(x, y + height - 1, SIZE, 1, GOLD)

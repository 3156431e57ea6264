"""Draws one column of cards, and again only the strips of it that have changed."""

from __future__ import annotations

from engine.cards import suit_of
from patience.games.scorpion import fitting
from patience.games.scorpion.fitting import (
    CARD_MASK,
    HEIGHT_MASK,
    HEIGHT_SHIFT,
    KIND_MASK,
    KIND_SHIFT,
    STRIP_BITS,
    TOP,
    Y_MASK,
    Y_SHIFT,
)
from patience.ui.art import BROWN, FELT, GOLD, GREY, INK, LIT, PANEL, PAPER, SUITS
from patience.ui.cards import SIZE, draw_run
from patience.ui.surface import CENTRE, HEIGHT, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    CardDrawer = Callable[[Surface, int, int, int, int, int], None]

ARROW = 6  # its height

# Above a strip's own bits.
_LIT = 1 << STRIP_BITS
_LOOKED_AT = 2 << STRIP_BITS
_KIN = 4 << STRIP_BITS  # next in suit to the card looked at


def _bottom_of(strip: int) -> int:
    return ((strip >> Y_SHIFT) & Y_MASK) + ((strip >> HEIGHT_SHIFT) & HEIGHT_MASK)


class Column:
    def __init__(self, canvas: Surface, draw_card: CardDrawer, index: int) -> None:
        self._canvas, self._draw_card = canvas, draw_card
        self.x = index * (SIZE + 1)
        self.bottom = self.lit_y = self._end = TOP
        self.fitted: list[int] = []
        self.drawn: list[int] = []

    def draw(self, lit: int, marks: bytes, has_arrow: bool) -> None:
        """`lit` heads the cards that would move. `marks` are the card looked at, and its kin."""
        drawn, style, self.lit_y = [], 0, HEIGHT
        for strip in self.fitted:
            if (strip >> KIND_SHIFT) & KIND_MASK < fitting.BACK:
                if strip & CARD_MASK == lit:
                    style, self.lit_y = _LIT, strip >> Y_SHIFT
                elif marks and strip & CARD_MASK in marks:
                    strip |= _LOOKED_AT if strip & CARD_MASK == marks[0] else _KIN
            drawn.append(strip | style)
        canvas, x = self._canvas, self.x
        changed = [strip for strip in drawn if strip not in self.drawn]
        if changed:
            top, bottom = (changed[0] >> Y_SHIFT) & Y_MASK, _bottom_of(changed[-1])
            canvas.mark_dirty(x, top, x + SIZE, bottom)
            for strip in changed:
                self._draw_strip(strip)
            if bottom > self.lit_y:
                self._draw_edges(max(top, self.lit_y), bottom, BROWN)
        y = _bottom_of(drawn[-1])
        end = y + ARROW if has_arrow else y
        if max(end, self._end) > y and (y != self.bottom or end != self._end or not self.drawn):
            canvas.fill(x, y, SIZE, max(end, self._end) - y, FELT)
            if has_arrow:
                canvas.text(x + SIZE // 2 - 1, y, "↑", GOLD, canvas.style.small, CENTRE)
                canvas.fill_inside(x, y + ARROW - 2, SIZE, 2, GOLD)
        self.drawn, self.bottom, self._end = drawn, y, end

    def _draw_edges(self, top: int, bottom: int, colour: int) -> None:
        """Edges as well as a colour, for eyes that see less of it."""
        self._canvas.fill_inside(self.x, top, 1, bottom - top, colour)
        self._canvas.fill_inside(self.x + SIZE - 1, top, 1, bottom - top, colour)

    def _draw_strip(self, strip: int) -> None:
        canvas, x = self._canvas, self.x
        card, kind = strip & CARD_MASK, (strip >> KIND_SHIFT) & KIND_MASK
        y, height = (strip >> Y_SHIFT) & Y_MASK, (strip >> HEIGHT_SHIFT) & HEIGHT_MASK
        if kind == fitting.PLAIN:
            paper = GOLD if strip & _LOOKED_AT else LIT if strip & (_LIT | _KIN) else PAPER
            self._draw_card(canvas, x, y, card, height, paper)
            if strip & (_LOOKED_AT | _KIN):
                self._draw_edges(y, y + height, INK if paper == GOLD else BROWN)
        elif kind < fitting.BACK:
            draw_run(canvas, x, y, height, card, kind, GOLD if strip & _LIT else PAPER)
        elif kind == fitting.BACK:
            canvas.fill_inside(x, y, SIZE, height, PAPER)
            canvas.fill_inside(x + 1, y + 1, SIZE - 2, height - 1, canvas.style.back)
        else:
            _draw_sign(canvas, x, y, height, card, kind)


def _draw_sign(canvas: Surface, x: int, y: int, height: int, card: int, kind: int) -> None:
    middle, style = x + SIZE // 2 - 1, canvas.style
    if kind == fitting.GAP:
        canvas.box(x, y, SIZE, height, GREY, FELT)
    elif kind == fitting.FINISHED:
        suit = suit_of(card)
        canvas.box(x, y, SIZE, height, BROWN, GOLD)
        canvas.text(middle, y + 3, SUITS[suit], style.suit_colours[suit], style.big, CENTRE)
        canvas.text(middle + 1, y + 17, "✓", INK, None, CENTRE)
    else:
        canvas.fill(x, y, SIZE, height, PANEL)
        arrow = "↑" if kind == fitting.MORE_ABOVE else "↓"
        canvas.text(middle + 1, y + 1, arrow + str(card), GOLD, style.small, CENTRE)

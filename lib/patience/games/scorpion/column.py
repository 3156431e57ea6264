"""Draws one column of cards, and again only the strips of it that have changed."""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of, suit_of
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
from patience.ui.art import BROWN, FELT, GOLD, GREY, INK, LIT, PANEL, PAPER, PURPLE, SUITS
from patience.ui.cards import RANKS, SIZE
from patience.ui.surface import CENTRE, HEIGHT, RIGHT, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Font, Pens

ARROW = 6  # its height

# Above a strip's own bits.
_LIT = 1 << STRIP_BITS
_LOOKED_AT = 2 << STRIP_BITS
_KIN = 4 << STRIP_BITS  # next in suit to the card looked at

# The sheet of corners has, for each suit, a line in the normal type and one in the small.
_NORMAL_ROWS, _SMALL_ROWS = 7, 5
_SUIT_ROWS = _NORMAL_ROWS + _SMALL_ROWS
_SHEET_WIDTH = 80
_SUIT = 14  # its place in a line, after the ranks


class Corners:
    """Every rank and suit, ready in each suit's colour: much quicker to draw than text."""

    def __init__(self, pens: Pens) -> None:
        self.colours = pens.suit_colours
        self.sheet = Surface(_SHEET_WIDTH, 4 * _SUIT_ROWS, pens)
        for suit, colour in enumerate(self.colours):
            line = "".join(RANKS[1:_SUIT]) + SUITS[suit]
            self.sheet.text(0, suit * _SUIT_ROWS, line, colour, pens.normal)
            self.sheet.text(0, suit * _SUIT_ROWS + _NORMAL_ROWS, line, colour, pens.small)
        self.normal, self.small = _edges(pens.normal), _edges(pens.small)


def _edges(font: Font) -> bytearray:
    """Where each rank, and the suit, begins in a line; and where the line ends."""
    edges = bytearray(2)  # there is no rank 0
    for name in RANKS[1:_SUIT] + ("\0",):  # the first suit's glyph
        widths = [font.edges[glyph + 1] - font.edges[glyph] for glyph in name.encode()]
        edges.append(edges[-1] + sum(widths))
    return edges


def _bottom_of(strip: int) -> int:
    return ((strip >> Y_SHIFT) & Y_MASK) + ((strip >> HEIGHT_SHIFT) & HEIGHT_MASK)


class Column:
    def __init__(self, canvas: Surface, corners: Corners, index: int) -> None:
        self._canvas, self._corners = canvas, corners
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
            canvas.touch(x, top, x + SIZE, bottom)
            for strip in changed:
                self._draw_strip(strip)
            if bottom > self.lit_y:
                self._draw_edges(max(top, self.lit_y), bottom, BROWN)
        y = _bottom_of(drawn[-1])
        end = y + ARROW if has_arrow else y
        if max(end, self._end) > y and (y != self.bottom or end != self._end or not self.drawn):
            canvas.fill(x, y, SIZE, max(end, self._end) - y, FELT)
            if has_arrow:
                canvas.text(x + SIZE // 2 - 1, y, "↑", GOLD, canvas.pens.small, CENTRE)
                canvas.paint(x, y + ARROW - 2, SIZE, 2, GOLD)
        self.drawn, self.bottom, self._end = drawn, y, end

    def _draw_edges(self, top: int, bottom: int, colour: int) -> None:
        """Edges as well as a colour, for eyes that see less of it."""
        self._canvas.paint(self.x, top, 1, bottom - top, colour)
        self._canvas.paint(self.x + SIZE - 1, top, 1, bottom - top, colour)

    def _draw_strip(self, strip: int) -> None:
        canvas, x = self._canvas, self.x
        card, kind = strip & CARD_MASK, (strip >> KIND_SHIFT) & KIND_MASK
        y, height = (strip >> Y_SHIFT) & Y_MASK, (strip >> HEIGHT_SHIFT) & HEIGHT_MASK
        if kind == fitting.PLAIN:
            paper = GOLD if strip & _LOOKED_AT else LIT if strip & (_LIT | _KIN) else PAPER
            self._draw_card(y, height, card, paper)
            if strip & (_LOOKED_AT | _KIN):
                self._draw_edges(y, y + height, INK if paper == GOLD else BROWN)
        elif kind < fitting.BACK:
            _draw_run(canvas, x, y, height, card, kind, GOLD if strip & _LIT else PAPER)
        elif kind == fitting.BACK:
            canvas.paint(x, y, SIZE, height, PAPER)
            canvas.paint(x + 1, y + 1, SIZE - 2, height - 1, PURPLE)
        else:
            _draw_sign(canvas, x, y, height, card, kind)

    def _draw_card(self, y: int, height: int, card: int, paper: int) -> None:
        """As `draw_card` does."""
        canvas, x, corners = self._canvas, self.x, self._corners
        rank, suit = card // NEXT_RANK, card % NEXT_RANK
        top = y + (2 if height > fitting.FULL_SIZE else 1)
        if height >= fitting.FULL_SIZE:
            edges, row, rows = corners.normal, suit * _SUIT_ROWS, _NORMAL_ROWS
        else:
            edges, row, rows = corners.small, suit * _SUIT_ROWS + _NORMAL_ROWS, _SMALL_ROWS
        canvas.paint(x, y + 1, SIZE, height - 1, paper)
        canvas.paint(x, y, SIZE, 1, GREY)
        canvas.stamp(x + 2, top, corners.sheet, edges[rank], row, edges[rank + 1], row + rows)
        canvas.stamp(x + 13, top, corners.sheet, edges[_SUIT], row, edges[-1], row + rows)
        if height == SIZE:
            colour = self._corners.colours[suit]
            canvas.text(x + SIZE // 2 - 1, y + 10, SUITS[suit], colour, canvas.pens.big, CENTRE)


def _draw_run(
    canvas: Surface, x: int, y: int, height: int, first: int, last: int, ink: int
) -> None:
    """Its ends, either side of its suit, on the suit's own colour."""
    pens, suit = canvas.pens, suit_of(first)
    font = pens.normal if height >= fitting.FULL_SIZE else pens.small
    top = y + (2 if height > fitting.FULL_SIZE else 1)
    canvas.fill(x, y, SIZE, height, pens.suit_colours[suit])
    if height > fitting.FULL_SIZE:
        canvas.paint(x, y, SIZE, 1, ink)
    left = x + canvas.text(x + 1, top, RANKS[rank_of(first)], ink, font)
    right = x + SIZE - canvas.text(x + SIZE - 1, top, RANKS[rank_of(last)], ink, font, RIGHT)
    canvas.text((left + right + 1) // 2 - 1, top, SUITS[suit], ink, font, CENTRE)


def _draw_sign(canvas: Surface, x: int, y: int, height: int, card: int, kind: int) -> None:
    middle, pens = x + SIZE // 2 - 1, canvas.pens
    if kind == fitting.GAP:
        canvas.box(x, y, SIZE, height, GREY, FELT)
    elif kind == fitting.FINISHED:
        suit = suit_of(card)
        canvas.box(x, y, SIZE, height, BROWN, GOLD)
        canvas.text(middle, y + 3, SUITS[suit], pens.suit_colours[suit], pens.big, CENTRE)
        canvas.text(middle + 1, y + 17, "✓", INK, None, CENTRE)
    else:
        canvas.fill(x, y, SIZE, height, PANEL)
        arrow = "↑" if kind == fitting.MORE_ABOVE else "↓"
        canvas.text(middle + 1, y + 1, arrow + str(card), GOLD, pens.small, CENTRE)

"""Draws one of Scorpion's columns, and afterwards only those of its rows that have changed.

fitting.py decides the rows. Lighting cards never changes their shape: it only colours their ground.
"""

from __future__ import annotations

from bitmaptools import fill_region

from engine.cards import suit_of
from patience.games.scorpion import fitting
from patience.games.scorpion.fitting import (
    CARD_MASK,
    HEIGHT_MASK,
    HEIGHT_SHIFT,
    KIND_MASK,
    KIND_SHIFT,
    ROW_BITS,
    SECOND_CARD_SHIFT,
    TOP,
    Y_MASK,
    Y_SHIFT,
)
from patience.games.scorpion.row_sheet import PAIR_HALF_WIDTH
from patience.ui.art import BROWN, FELT, GOLD, GREY, HIGHLIGHT, INK, PANEL, PAPER, SUITS
from patience.ui.cards import SMALL_CARD_SIZE as WIDTH
from patience.ui.surface import CENTRE, HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.scorpion.row_sheet import RowSheet
    from patience.ui.surface import Surface

# A row that is drawn has these bits too, above its own. They say which of its halves are lit.
_LEFT_LIT = 1 << ROW_BITS
_RIGHT_LIT = 2 << ROW_BITS
_LIT = _LEFT_LIT | _RIGHT_LIT
_CONTENT_MASK = (1 << HEIGHT_SHIFT) - 1  # These bits are a row's cards and its kind.

_CURSOR_HEIGHT = 2
_STOP_INSET = 7  # The dash under another of the cursor's stops is this much shorter at each end.
_DIVIDER_END = 2  # At the tightest pitch only the ends of a divider show, each this wide.
_BIG_PIP_Y = 10
_FINISHED_PIP_Y, _FINISHED_TICK_Y = 3, 17


def _bottom_of(row: int) -> int:
    return ((row >> Y_SHIFT) & Y_MASK) + ((row >> HEIGHT_SHIFT) & HEIGHT_MASK)


class Column:
    """Set `rows`, and then call `draw`.

    Afterwards `bottom` is the y below the last row, and `lit_y` is where the cards that would move
    begin. `drawn` has the rows as they are on the screen; empty it to have them all drawn again.
    """

    def __init__(self, canvas: Surface, sheet: RowSheet, index: int) -> None:
        self._canvas, self._sheet = canvas, sheet
        self.x = index * (WIDTH + 1)
        self.bottom = self.lit_y = self._painted_to = TOP
        self._has_cursor = self._is_stop = False
        self._looked_at_y = 0
        self.rows: list[int] = []
        self.drawn: list[int] = []

    def draw(self, moving_card: int, marked: bytes, looked_at: int, has_cursor: bool) -> None:
        """Draw the column with its lights.

        `moving_card` is lit with all that lies on it, and each `marked` card is lit alone.
        `looked_at` is lit more strongly. Either card is 0 if it is not in this column.
        """
        rows = self.rows[:]
        self.lit_y = HEIGHT
        if moving_card:
            self._light_from(rows, moving_card)
        for card in marked:
            self._light_one(rows, card)
        up_to_date = self.drawn
        if looked_at or self._looked_at_y:
            # The row looked at has the bits of a lit row, so draw its old and new places afresh.
            old_y = self._looked_at_y
            self._looked_at_y = self._look_at(rows, looked_at) if looked_at else 0
            stale = old_y, self._looked_at_y
            up_to_date = [row for row in up_to_date if (row >> Y_SHIFT) & Y_MASK not in stale]
        changed = [row for row in rows if row not in up_to_date]
        bottom = _bottom_of(rows[-1]) if rows else TOP
        needs_foot = bottom != self.bottom or has_cursor != self._has_cursor or not self.drawn
        if changed:
            top = (changed[0] >> Y_SHIFT) & Y_MASK
            self._canvas.mark_dirty(self.x, top, self.x + WIDTH, _bottom_of(changed[-1]))
            for row in changed:
                self._draw_row(row)
        self.drawn, self.bottom, self._has_cursor = rows, bottom, has_cursor
        if needs_foot:
            self._draw_foot()

    def mark_stop(self, is_stop: bool) -> None:
        """Show or hide the dash that marks a column as a place where the cursor can stop."""
        if is_stop != self._is_stop:
            self._is_stop = is_stop
            if not self._has_cursor:
                self._draw_foot()

    def _light_from(self, rows: list[int], card: int) -> None:
        """Light a card and all below it. If it is scrolled away, light all that is face up."""
        start = fitting.index_of(rows, card)
        for index in range(len(rows) - 1, -1, -1):
            row = rows[index]
            if (row >> KIND_SHIFT) & KIND_MASK < fitting.BACK:
                starts_within = index == start and row & CARD_MASK != card
                rows[index] = row | (_RIGHT_LIT if starts_within else _LIT)
                self.lit_y = (row >> Y_SHIFT) & Y_MASK
            if index == start:
                return

    def _light_one(self, rows: list[int], card: int) -> None:
        """Light a card's half of a pair, or else its whole row."""
        index = fitting.index_of(rows, card)
        if index >= 0:
            row = rows[index]
            if (row >> KIND_SHIFT) & KIND_MASK != fitting.PAIR:
                rows[index] |= _LIT
            else:
                rows[index] |= _LEFT_LIT if row & CARD_MASK == card else _RIGHT_LIT

    def _look_at(self, rows: list[int], card: int) -> int:
        """Light only this card of its row, and return the row's y. A run shows the card alone."""
        index = fitting.index_of(rows, card)
        rows[index] &= ~_LIT
        if (rows[index] >> KIND_SHIFT) & KIND_MASK == fitting.RUN:
            rows[index] = rows[index] & ~_CONTENT_MASK | card
        self._light_one(rows, card)
        return (rows[index] >> Y_SHIFT) & Y_MASK

    def _draw_foot(self) -> None:
        """Clear what the column has left below its last row, and draw any cursor or dash there."""
        canvas, x, bottom = self._canvas, self.x, self.bottom
        cursor_y = min(bottom + 1, fitting.BOTTOM)
        end = cursor_y + _CURSOR_HEIGHT if self._has_cursor or self._is_stop else bottom
        if max(end, self._painted_to) > bottom:
            canvas.fill(x, bottom, WIDTH, max(end, self._painted_to) - bottom, FELT)
        if self._has_cursor:
            canvas.fill_inside(x, cursor_y, WIDTH, _CURSOR_HEIGHT, GOLD)
        elif self._is_stop:
            width = WIDTH - 2 * _STOP_INSET
            canvas.fill_inside(x + _STOP_INSET, cursor_y, width, _CURSOR_HEIGHT, GREY)
        self._painted_to = end

    def _draw_row(self, row: int) -> None:
        """Draw a row, whose box is already marked dirty. This runs often, so it makes few calls."""
        bitmap, sheet, x = self._canvas.bitmap, self._sheet, self.x
        card, kind = row & CARD_MASK, (row >> KIND_SHIFT) & KIND_MASK
        y, height = (row >> Y_SHIFT) & Y_MASK, (row >> HEIGHT_SHIFT) & HEIGHT_MASK
        right, bottom = x + WIDTH, y + height
        if kind == fitting.BACK:
            fill_region(bitmap, x, y, right, bottom, PAPER)
            fill_region(bitmap, x + 1, y + 1, right - 1, bottom, self._canvas.style.back_colour)
            return
        if kind > fitting.PAIR and kind != fitting.FOOT:
            self._draw_sign(kind, card, y, height, bool(row & _LIT))
            return

        light = GOLD if y == self._looked_at_y else HIGHLIGHT
        ground = light if row & _LEFT_LIT else PAPER
        fill_region(bitmap, x, y, right, bottom, ground)
        if row & _LIT in (_LEFT_LIT, _RIGHT_LIT):
            other_ground = light if row & _RIGHT_LIT else PAPER
            fill_region(bitmap, x + PAIR_HALF_WIDTH, y, right, bottom, other_ground)
        if kind == fitting.FOOT:
            return
        # A lit row has a darker divider too, for eyes that see less of its colour.
        divider = BROWN if row & _LIT else GREY
        if height > fitting.TIGHT_PITCH:
            fill_region(bitmap, x, y, right, y + 1, divider)
        else:
            fill_region(bitmap, x, y, x + _DIVIDER_END, y + 1, divider)
            fill_region(bitmap, right - _DIVIDER_END, y, right, y + 1, divider)

        glyph_y = y + 2 if height >= fitting.ROOMY_PITCH else y + 1
        second_card = (row >> SECOND_CARD_SHIFT) & CARD_MASK
        if kind == fitting.RUN:
            sheet.draw_run(bitmap, x, glyph_y, card, second_card)
        elif kind == fitting.PAIR:
            sheet.draw_half(bitmap, x, glyph_y, card)
            sheet.draw_half(bitmap, x + PAIR_HALF_WIDTH, glyph_y, second_card)
        else:
            sheet.draw_card(bitmap, x, glyph_y, card)
            if height == fitting.WHOLE_CARD:
                self._draw_big_pip(card, y + _BIG_PIP_Y)

    def _draw_big_pip(self, card: int, y: int) -> None:
        style, suit = self._canvas.style, suit_of(card)
        middle = self.x + WIDTH // 2 - 1
        self._canvas.text(middle, y, SUITS[suit], style.suit_colours[suit], style.big, CENTRE)

    def _draw_sign(self, kind: int, card: int, y: int, height: int, is_lit: bool) -> None:
        """Draw a gap, the sign of a finished suit, or the count of the cards out of sight."""
        canvas, x = self._canvas, self.x
        middle = x + WIDTH // 2
        if kind == fitting.GAP:
            canvas.box(x, y, WIDTH, height, GREY, FELT)
        elif kind == fitting.FINISHED:
            canvas.box(x, y, WIDTH, height, BROWN, GOLD)
            self._draw_big_pip(card, y + _FINISHED_PIP_Y)
            canvas.text(middle, y + _FINISHED_TICK_Y, "✓", INK, None, CENTRE)
        else:
            canvas.fill(x, y, WIDTH, height, HIGHLIGHT if is_lit else PANEL)
            arrow = "↑" if kind == fitting.MORE_ABOVE else "↓"
            canvas.text(middle, y, arrow + str(card), INK if is_lit else GOLD, None, CENTRE)

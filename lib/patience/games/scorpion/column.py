"""Draws one column of Scorpion's cards, and afterwards redraws only the rows that have changed.

A row is one integer, made by fitting.py, whose bit fields hold a card, a kind, a height and a y.
Its kind is PLAIN for a face-up card. A run of one suit may be folded into a single row, whose kind
is the run's last card. The kinds from BACK upward show no face-up card.
"""

from __future__ import annotations

from engine.cards import suit_of
from patience.games.scorpion import fitting
from patience.games.scorpion.fitting import (
    CARD_MASK,
    HEIGHT_MASK,
    HEIGHT_SHIFT,
    KIND_MASK,
    KIND_SHIFT,
    ROW_BITS,
    TOP,
    Y_MASK,
    Y_SHIFT,
)
from patience.ui.art import BROWN, FELT, GOLD, GREY, HIGHLIGHT, INK, PANEL, PAPER, SUITS
from patience.ui.cards import SMALL_CARD_SIZE, draw_run
from patience.ui.surface import CENTRE, HEIGHT, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # Its arguments are the surface, x, y, the card, its visible height and its background colour.
    CardDrawer = Callable[[Surface, int, int, int, int, int], None]

# The cursor is an arrow, under the column to which cards would move.
ARROW_HEIGHT = 6

# These flags go above a row's own bits, so a row that changes its highlight compares as different.
# A lit row would move. The other two flags are for the first marked card, and for the rest.
_LIT = 1 << ROW_BITS
_FIRST_MARK = 2 << ROW_BITS
_OTHER_MARK = 4 << ROW_BITS


def _bottom_of(row: int) -> int:
    return ((row >> Y_SHIFT) & Y_MASK) + ((row >> HEIGHT_SHIFT) & HEIGHT_MASK)


class Column:
    """One column on the screen. Its owner sets `rows`, and then calls `draw`.

    `drawn` holds the rows as they were last drawn, with their highlight flags. `bottom` is the y
    just below the last row, and `lit_y` is the y of the first lit row, or HEIGHT if none is lit.
    """

    def __init__(self, canvas: Surface, draw_card: CardDrawer, index: int) -> None:
        self._canvas = canvas
        self._draw_card = draw_card
        self.x = index * (SMALL_CARD_SIZE + 1)
        self.bottom = self.lit_y = self._bottom_with_arrow = TOP
        self.rows: list[int] = []
        self.drawn: list[int] = []

    def draw(self, moving_card: int, marked: bytes, has_arrow: bool) -> None:
        """Draw the rows that have changed, and draw or erase the arrow below them.

        `moving_card` is lit, along with all that lies on it; 0 lights nothing. Any of the `marked`
        cards that are in this column are highlighted singly, and `marked[0]` most strongly.
        """
        flagged_rows = []
        lit_flag = 0
        self.lit_y = HEIGHT
        for row in self.rows:
            if (row >> KIND_SHIFT) & KIND_MASK < fitting.BACK:
                card = row & CARD_MASK
                if card == moving_card:
                    lit_flag = _LIT
                    self.lit_y = row >> Y_SHIFT
                elif marked and card in marked:
                    row |= _FIRST_MARK if card == marked[0] else _OTHER_MARK
            flagged_rows.append(row | lit_flag)

        canvas, x = self._canvas, self.x
        changed = [row for row in flagged_rows if row not in self.drawn]
        if changed:
            changed_top = (changed[0] >> Y_SHIFT) & Y_MASK
            changed_bottom = _bottom_of(changed[-1])
            canvas.mark_dirty(x, changed_top, x + SMALL_CARD_SIZE, changed_bottom)
            for row in changed:
                self._draw_row(row)
            if changed_bottom > self.lit_y:
                self._draw_edges(max(changed_top, self.lit_y), changed_bottom, BROWN)

        # Below the last row, erase any old cards or old arrow, and draw the new arrow.
        bottom = _bottom_of(flagged_rows[-1])
        bottom_with_arrow = bottom + ARROW_HEIGHT if has_arrow else bottom
        erase_height = max(bottom_with_arrow, self._bottom_with_arrow) - bottom
        has_foot_moved = bottom != self.bottom or bottom_with_arrow != self._bottom_with_arrow
        if erase_height > 0 and (has_foot_moved or not self.drawn):
            canvas.fill(x, bottom, SMALL_CARD_SIZE, erase_height, FELT)
            if has_arrow:
                canvas.text(
                    x + SMALL_CARD_SIZE // 2 - 1, bottom, "↑", GOLD, canvas.style.small, CENTRE
                )
                canvas.fill_inside(x, bottom_with_arrow - 2, SMALL_CARD_SIZE, 2, GOLD)
        self.drawn = flagged_rows
        self.bottom = bottom
        self._bottom_with_arrow = bottom_with_arrow

    def _draw_edges(self, top: int, bottom: int, colour: int) -> None:
        """Draw a line down both sides of a highlight, so that it does not rely on colour alone."""
        self._canvas.fill_inside(self.x, top, 1, bottom - top, colour)
        self._canvas.fill_inside(self.x + SMALL_CARD_SIZE - 1, top, 1, bottom - top, colour)

    def _draw_row(self, row: int) -> None:
        """Draw a row with its highlight. The caller must have marked its box as dirty."""
        canvas, x = self._canvas, self.x
        card = row & CARD_MASK
        kind = (row >> KIND_SHIFT) & KIND_MASK
        height = (row >> HEIGHT_SHIFT) & HEIGHT_MASK
        y = (row >> Y_SHIFT) & Y_MASK
        if kind == fitting.PLAIN:
            background = PAPER
            if row & _FIRST_MARK:
                background = GOLD
            elif row & (_LIT | _OTHER_MARK):
                background = HIGHLIGHT
            self._draw_card(canvas, x, y, card, height, background)
            if row & (_FIRST_MARK | _OTHER_MARK):
                self._draw_edges(y, y + height, INK if background == GOLD else BROWN)
        elif kind < fitting.BACK:
            # This is a folded run, from `card` down to the card that is its kind.
            draw_run(canvas, x, y, height, card, kind, GOLD if row & _LIT else PAPER)
        elif kind == fitting.BACK:
            canvas.fill_inside(x, y, SMALL_CARD_SIZE, height, PAPER)
            canvas.fill_inside(
                x + 1, y + 1, SMALL_CARD_SIZE - 2, height - 1, canvas.style.back_colour
            )
        else:
            _draw_marker(canvas, x, y, height, card, kind)


def _draw_marker(canvas: Surface, x: int, y: int, height: int, value: int, kind: int) -> None:
    """Draw an empty column's outline, a finished suit's emblem, or a count of rows out of sight.

    `value` is the row's card field, which holds a card of the finished suit, or the count.
    """
    centre_x = x + SMALL_CARD_SIZE // 2 - 1
    style = canvas.style
    if kind == fitting.GAP:
        canvas.box(x, y, SMALL_CARD_SIZE, height, GREY, FELT)
    elif kind == fitting.FINISHED:
        suit = suit_of(value)
        canvas.box(x, y, SMALL_CARD_SIZE, height, BROWN, GOLD)
        canvas.text(centre_x, y + 3, SUITS[suit], style.suit_colours[suit], style.big, CENTRE)
        canvas.text(centre_x + 1, y + 17, "✓", INK, None, CENTRE)
    else:
        canvas.fill(x, y, SMALL_CARD_SIZE, height, PANEL)
        arrow = "↑" if kind == fitting.MORE_ABOVE else "↓"
        canvas.text(centre_x + 1, y + 1, arrow + str(value), GOLD, style.small, CENTRE)

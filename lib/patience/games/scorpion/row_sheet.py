"""Draws the ranks and suits on a column's rows, from a sheet that has them ready in every colour.

Copying from the sheet is several times quicker than drawing text, and a press may redraw dozens of
rows. Nothing here marks the canvas dirty or draws a row's ground: the caller has done both.
"""

from __future__ import annotations

from bitmaptools import blit, fill_region

from engine.cards import NEXT_RANK
from patience.ui.art import SUITS, TRANSPARENT
from patience.ui.cards import RANKS
from patience.ui.surface import Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from patience.ui.surface import Style

_GLYPH_HEIGHT = 7
_SHEET_WIDTH = 92
# Each line of the sheet has the thirteen ranks, numbered from 1, and then these.
_PIP, _NARROW_TEN, _SMALL_PIP = range(14, 17)
_TEN = 10
# With its blank column, a rank is at most this wide. The Queen and the narrow ten are wider.
_USUAL_RANK_WIDTH = 5

# These are distances from a row's left edge. A wide rank starts a pixel earlier.
_CARD_RANK_X, _CARD_PIP_X = 2, 13
_RUN_HIGH_X, _RUN_DASH_X, _RUN_LOW_X, _RUN_PIP_X = 2, 7, 10, 16
_DASH_WIDTH, _DASH_Y = 2, 3
# A pair is two halves. These distances are from a half's left edge.
PAIR_HALF_WIDTH = 11
_PAIR_RANK_X, _PAIR_PIP_X = 1, 6


class RowSheet:
    """Has a line for each suit. Every method takes a row's left edge, and its glyphs' top."""

    def __init__(self, style: Style) -> None:
        self.colours = style.suit_colours
        sheet = Surface(_SHEET_WIDTH, len(SUITS) * _GLYPH_HEIGHT, style)
        self._sheet = sheet.bitmap
        # Glyph n takes the columns from `_edges[n]` up to `_edges[n + 1]`, ending with a blank.
        self._edges = edges = bytearray(2)
        names = RANKS[1:_PIP]
        for name in names + (SUITS[0], "⑩"):
            edges.append(edges[-1] + style.render_line(name.encode(), TRANSPARENT, style.normal))
        for suit, colour in enumerate(self.colours):
            y = suit * _GLYPH_HEIGHT
            sheet.text(0, y, "".join(names) + SUITS[suit] + "⑩", colour)
            pip_width = sheet.text(edges[_SMALL_PIP], y + 1, SUITS[suit], colour, style.small)
        edges.append(edges[-1] + pip_width)

    def draw_card(self, target: Bitmap, x: int, y: int, card: int) -> None:
        suit = card % NEXT_RANK
        self._copy(target, x + _CARD_RANK_X, y, card // NEXT_RANK, suit)
        self._copy(target, x + _CARD_PIP_X, y, _PIP, suit)

    def draw_run(self, target: Bitmap, x: int, y: int, highest: int, lowest: int) -> None:
        """Draw a run as a range, like "10-6♠"."""
        suit = highest % NEXT_RANK
        self._draw_narrow_rank(target, x + _RUN_HIGH_X, y, highest, True)
        dash_x, dash_y = x + _RUN_DASH_X, y + _DASH_Y
        colour = self.colours[suit]
        fill_region(target, dash_x, dash_y, dash_x + _DASH_WIDTH, dash_y + 1, colour)
        self._draw_narrow_rank(target, x + _RUN_LOW_X, y, lowest, False)
        self._copy(target, x + _RUN_PIP_X, y, _SMALL_PIP, suit)

    def draw_half(self, target: Bitmap, x: int, y: int, card: int) -> None:
        """Draw one card of a pair."""
        self._draw_narrow_rank(target, x + _PAIR_RANK_X, y, card, True)
        self._copy(target, x + _PAIR_PIP_X, y, _SMALL_PIP, card % NEXT_RANK)

    def _draw_narrow_rank(self, target: Bitmap, x: int, y: int, card: int, may_shift: bool) -> None:
        rank = card // NEXT_RANK
        glyph = _NARROW_TEN if rank == _TEN else rank
        if may_shift and self._edges[glyph + 1] - self._edges[glyph] > _USUAL_RANK_WIDTH:
            x -= 1
        self._copy(target, x, y, glyph, card % NEXT_RANK)

    def _copy(self, target: Bitmap, x: int, y: int, glyph: int, suit: int) -> None:
        edges, top = self._edges, suit * _GLYPH_HEIGHT
        blit(
            target,
            self._sheet,
            x,
            y,
            x1=edges[glyph],
            y1=top,
            x2=edges[glyph + 1] - 1,
            y2=top + _GLYPH_HEIGHT,
            skip_source_index=TRANSPARENT,
        )

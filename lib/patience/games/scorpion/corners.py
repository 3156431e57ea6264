"""Draws small cards quickly, by copying the rank and suit in their corners from a prepared sheet.

Scorpion shows dozens of cards at once, and rendering the text of each would be slow on the badge.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from patience.ui import cards
from patience.ui.art import GREY, INK, SUITS
from patience.ui.cards import NORMAL_FONT_MIN_HEIGHT, RANKS, SMALL_CARD_SIZE
from patience.ui.surface import CENTRE, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Style

_LINE_HEIGHT = 7
_SHEET_WIDTH = 80
# In each line of the sheet, items 1 to 13 are the ranks from Ace to King, and the suit comes next.
_SUIT_ITEM = 14
# These are measured from the card's top left corner.
_RANK_X = 2
_SUIT_X = 13
_BIG_SUIT_X = SMALL_CARD_SIZE // 2 - 1
_BIG_SUIT_Y = 10


class Corners:
    """Holds a sheet with a line for each suit: every rank and then its symbol, in its colour.

    `colours` are the suit colours that the sheet was made with. If those change, make a new sheet.
    """

    def __init__(self, style: Style) -> None:
        self.colours = style.suit_colours
        self._sheet = Surface(_SHEET_WIDTH, len(SUITS) * _LINE_HEIGHT, style)
        # Item n of a line runs from x = edges[n] to edges[n + 1]. There is no rank 0, so the first
        # two edges are both 0. The four suit symbols are equally wide, so only one is measured.
        self._edges = bytearray(2)
        for item in RANKS[1:_SUIT_ITEM] + SUITS[:1]:
            width = style.render_line(item.encode(), INK, style.normal)
            self._edges.append(self._edges[-1] + width)
        for suit, colour in enumerate(self.colours):
            line = "".join(RANKS[1:_SUIT_ITEM]) + SUITS[suit]
            self._sheet.text(0, suit * _LINE_HEIGHT, line, colour)

    def draw_card(
        self, surface: Surface, x: int, y: int, card: int, height: int, background: int
    ) -> None:
        """Draw the top `height` pixels of a card, with the same result as `cards.draw_card`.

        The caller must already have marked the card's box as dirty, for it to reach the display.
        """
        if height < NORMAL_FONT_MIN_HEIGHT:
            # So thin a card needs the small font, which is not on the sheet.
            cards.draw_card(surface, x, y, card, height, background)
            return
        sheet, edges = self._sheet, self._edges
        # This is `rank_of` and `suit_of`, written out to save two calls for each card.
        rank, suit = card // NEXT_RANK, card % NEXT_RANK
        text_y = y + (2 if height > NORMAL_FONT_MIN_HEIGHT else 1)
        top = suit * _LINE_HEIGHT
        bottom = top + _LINE_HEIGHT
        surface.fill_inside(x, y + 1, SMALL_CARD_SIZE, height - 1, background)
        surface.fill_inside(x, y, SMALL_CARD_SIZE, 1, GREY)
        surface.blit_from(x + _RANK_X, text_y, sheet, edges[rank], top, edges[rank + 1], bottom)
        surface.blit_from(x + _SUIT_X, text_y, sheet, edges[_SUIT_ITEM], top, edges[-1], bottom)
        if height == SMALL_CARD_SIZE:
            colour, font = self.colours[suit], surface.style.big
            surface.text(x + _BIG_SUIT_X, y + _BIG_SUIT_Y, SUITS[suit], colour, font, CENTRE)

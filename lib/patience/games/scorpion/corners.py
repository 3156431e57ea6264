"""Draws small cards quickly, from a sheet of their ranks and suits."""

from __future__ import annotations

from engine.cards import NEXT_RANK
from patience.ui import cards
from patience.ui.art import GREY, INK, SUITS
from patience.ui.cards import NORMAL_HEIGHT, RANKS, SIZE
from patience.ui.surface import CENTRE, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Style

_ROWS = 7
_WIDTH = 80
_SUIT = 14  # its place in a line, after the ranks


class Corners:
    """Every rank and suit, ready in a line for each suit's colour."""

    def __init__(self, style: Style) -> None:
        self.colours, self._sheet = style.suit_colours, Surface(_WIDTH, len(SUITS) * _ROWS, style)
        self._edges = bytearray(2)  # there is no rank 0
        for name in RANKS[1:_SUIT] + SUITS[:1]:
            self._edges.append(
                self._edges[-1] + style.render_line(name.encode(), INK, style.normal)
            )
        for suit, colour in enumerate(self.colours):
            self._sheet.text(0, suit * _ROWS, "".join(RANKS[1:_SUIT]) + SUITS[suit], colour)

    def draw_card(self, on: Surface, x: int, y: int, card: int, height: int, paper: int) -> None:
        """As `cards.draw_card` does, in a box that has been touched."""
        if height < NORMAL_HEIGHT:
            cards.draw_card(on, x, y, card, height, paper)
            return
        sheet, edges, rank, suit = self._sheet, self._edges, card // NEXT_RANK, card % NEXT_RANK
        top, row = y + (2 if height > NORMAL_HEIGHT else 1), suit * _ROWS
        on.fill_inside(x, y + 1, SIZE, height - 1, paper)
        on.fill_inside(x, y, SIZE, 1, GREY)
        on.blit_from(x + 2, top, sheet, edges[rank], row, edges[rank + 1], row + _ROWS)
        on.blit_from(x + 13, top, sheet, edges[_SUIT], row, edges[-1], row + _ROWS)
        if height == SIZE:
            on.text(
                x + SIZE // 2 - 1, y + 10, SUITS[suit], self.colours[suit], on.style.big, CENTRE
            )

"""Draws small cards, and text that names cards, for every game.

A card is the engine's integer for it, and a colour is a palette index from `art`. Unless a
function says otherwise, x, y is the top left corner.
"""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from patience.ui.art import GREY, HIGHLIGHT, PAPER, SUITS
from patience.ui.surface import CENTRE, LEFT, RIGHT, left_edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Surface

SMALL_CARD_SIZE = 22  # A small card is a square with sides of this many pixels.
# The index is the rank. An ace is 1 where it is low, and 14 where it is high.
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
ACE, KING = 1, 13

_SUITS_UTF8 = "♣♦♥♠".encode()
_BYTES_PER_SUIT = 3
_SUIT_PREFIX = _SUITS_UTF8[:2]  # All four suits start with these bytes, and no other symbol does.


def card_label(card: int) -> str:
    """Return a card's name as the screen shows it, such as "10♥"."""
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def draw_card(
    surface: Surface,
    x: int,
    y: int,
    card: int,
    height: int = SMALL_CARD_SIZE,
    background: int = PAPER,
) -> None:
    """Draw a small card, or only the top `height` pixels of one that another card overlaps."""
    colour = surface.style.suit_colours[suit_of(card)]
    suit = SUITS[suit_of(card)]
    top = y + 2
    surface.fill(x, y, SMALL_CARD_SIZE, height, background)
    surface.fill(x, y, SMALL_CARD_SIZE, 1, GREY)
    surface.text(x + 2, top, RANKS[rank_of(card)], colour)
    surface.text(x + SMALL_CARD_SIZE - 2, top, suit, colour, None, RIGHT)
    if height == SMALL_CARD_SIZE:
        surface.text(x + SMALL_CARD_SIZE // 2 - 1, y + 10, suit, colour, surface.style.big, CENTRE)


def draw_back(surface: Surface, x: int, y: int, width: int, height: int) -> None:
    """Draw a face-down card: a white border around staggered rows of dots."""
    surface.box(x, y, width, height, PAPER, surface.style.back_colour)
    for row in range(3, height - 3, 2):
        for column in range(3 + (row + 1) % 4, width - 3, 4):
            surface.fill_inside(x + column, y + row, 1, 1, HIGHLIGHT)


def draw_text_with_cards(
    surface: Surface, x: int, y: int, text: str, text_colour: int, align: int = LEFT
) -> int:
    """Draw a line of text in which each card's name is in its suit's colour, on white.

    A card's name runs from the last space before a suit symbol to that symbol. `align` says
    whether x is the line's left edge, its centre or its right edge. Return the x at which it ends.
    """
    style = surface.style
    rest = text.encode()  # The board searches bytes far more quickly than strings.
    if align != LEFT:
        x = left_edge(x, style.render_line(rest, text_colour, style.normal), align)
    while (suit_start := rest.find(_SUIT_PREFIX)) >= 0:
        name_start = rest.rfind(b" ", 0, suit_start) + 1
        name_end = suit_start + _BYTES_PER_SUIT
        suit = _SUITS_UTF8.index(rest[suit_start:name_end]) // _BYTES_PER_SUIT
        suit_colour = style.suit_colours[suit]
        x += surface.text(x, y, rest[:name_start], text_colour)
        x += surface.text(x, y, rest[name_start:name_end], suit_colour, None, LEFT, PAPER)
        rest = rest[name_end:]
    return x + surface.text(x, y, rest, text_colour)

"""How cards look, in every game."""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from patience.ui.art import GREY, LIT, PAPER, SUITS
from patience.ui.surface import CENTRE, LEFT, RIGHT, left_edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Surface

SIZE = 22  # a small card is square
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
ACE, KING = 1, 13
_SUIT_BYTES = "♣♦♥♠".encode()
_SUIT_SIZE = 3
_SUIT_START = _SUIT_BYTES[:2]  # of all four, and of no other symbol
NORMAL_HEIGHT = 9  # the least that holds the normal font


def label(card: int) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def draw_card(
    surface: Surface, x: int, y: int, card: int, height: int = SIZE, paper: int = PAPER
) -> None:
    """A small card, or as much of its top as shows from under the next."""
    colour, suit = surface.style.suit_colours[suit_of(card)], SUITS[suit_of(card)]
    font = surface.style.normal if height >= NORMAL_HEIGHT else surface.style.small
    top = y + (2 if height > NORMAL_HEIGHT else 1)
    surface.fill(x, y, SIZE, height, paper)
    surface.fill(x, y, SIZE, 1, GREY)
    surface.text(x + 2, top, RANKS[rank_of(card)], colour, font)
    surface.text(x + SIZE - 2, top, suit, colour, font, RIGHT)
    if height == SIZE:
        surface.text(x + SIZE // 2 - 1, y + 10, suit, colour, surface.style.big, CENTRE)


def draw_run(
    surface: Surface, x: int, y: int, height: int, first: int, last: int, ink: int
) -> None:
    """A folded run: its ends, either side of its suit, on the suit's own colour."""
    style, suit = surface.style, suit_of(first)
    font = style.normal if height >= NORMAL_HEIGHT else style.small
    top = y + (2 if height > NORMAL_HEIGHT else 1)
    surface.fill(x, y, SIZE, height, style.suit_colours[suit])
    if height >= NORMAL_HEIGHT:
        surface.fill_inside(x, y, SIZE, 1, GREY)
    left = x + surface.text(x + 1, top, RANKS[rank_of(first)], ink, font)
    right = x + SIZE - surface.text(x + SIZE - 1, top, RANKS[rank_of(last)], ink, font, RIGHT)
    surface.text((left + right + 1) // 2 - 1, top, SUITS[suit], ink, font, CENTRE)


def draw_back(surface: Surface, x: int, y: int, width: int, height: int) -> None:
    """A face-down card: a white border, and a lattice."""
    surface.box(x, y, width, height, PAPER, surface.style.back)
    for row in range(3, height - 3, 2):
        for column in range(3 + (row + 1) % 4, width - 3, 4):
            surface.fill_inside(x + column, y + row, 1, 1, LIT)


def write(surface: Surface, x: int, y: int, text: str, ink: int, align: int = LEFT) -> None:
    """A line in which each card looks like one: its suit's colour, on white."""
    style, rest = surface.style, text.encode()  # bytes, which the board searches far more quickly
    if align != LEFT:
        x = left_edge(x, style.render_line(rest, ink, style.normal), align)
    while (symbol := rest.find(_SUIT_START)) >= 0:
        start, end = rest.rfind(b" ", 0, symbol) + 1, symbol + _SUIT_SIZE
        colour = style.suit_colours[_SUIT_BYTES.index(rest[symbol:end]) // _SUIT_SIZE]
        x += surface.text(x, y, rest[:start], ink)
        x += surface.text(x, y, rest[start:end], colour, None, LEFT, PAPER)
        rest = rest[end:]
    surface.text(x, y, rest, ink)

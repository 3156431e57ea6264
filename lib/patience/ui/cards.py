"""How cards look, in every game."""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from patience.ui.art import BLUE, GREY, PAPER, SUITS
from patience.ui.surface import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Surface

SIZE = 22  # a small card is square
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_NORMAL_HEIGHT = 9  # the least that holds the normal font


def label(card: int) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def draw_card(
    surface: Surface, x: int, y: int, card: int, height: int = SIZE, paper: int = PAPER
) -> None:
    """A small card, or as much of its top as shows from under the next."""
    colour, suit = surface.pens.suit_colours[suit_of(card)], SUITS[suit_of(card)]
    font = surface.pens.normal if height >= _NORMAL_HEIGHT else surface.pens.small
    top = y + (2 if height > _NORMAL_HEIGHT else 1)
    surface.fill(x, y, SIZE, height, paper)
    surface.fill(x, y, SIZE, 1, GREY)
    surface.text(x + 2, top, RANKS[rank_of(card)], colour, font)
    surface.text(x + SIZE - 2, top, suit, colour, font, RIGHT)
    if height == SIZE:
        surface.text(x + SIZE // 2 - 1, y + 10, suit, colour, surface.pens.big, CENTRE)


def draw_back(surface: Surface, x: int, y: int, width: int, height: int) -> None:
    """A face-down card: blue with a white border, and a chequer if there is room."""
    surface.box(x, y, width, height, PAPER, BLUE)
    for left in range(x + 3, x + width - 3, 4):
        surface.fill(left, y + 3, 1, 1, PAPER)
        surface.fill(left, y + height - 4, 1, 1, PAPER)

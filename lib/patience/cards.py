"""How cards look, in every game."""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from patience.art import BLUE, GREY, PAPER, SUITS
from patience.canvas import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.canvas import Canvas

SIZE = 22  # a small card is square
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_NORMAL_HEIGHT = 9  # the least that holds the normal font


def label(card: int) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def draw_card(
    canvas: Canvas, x: int, y: int, card: int, height: int = SIZE, paper: int = PAPER
) -> None:
    """A small card, or as much of its top as shows from under the next."""
    colour, suit = canvas.suit_colours[suit_of(card)], SUITS[suit_of(card)]
    font = canvas.normal if height >= _NORMAL_HEIGHT else canvas.small
    top = y + (2 if height > _NORMAL_HEIGHT else 1)
    canvas.fill(x, y, SIZE, height, paper)
    canvas.fill(x, y, SIZE, 1, GREY)
    canvas.text(x + 2, top, RANKS[rank_of(card)], colour, font)
    canvas.text(x + SIZE - 2, top, suit, colour, font, RIGHT)
    if height == SIZE:
        canvas.text(x + SIZE // 2 - 1, y + 10, suit, colour, canvas.big, CENTRE)


def draw_back(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A face-down card: blue with a white border, and a chequer if there is room."""
    canvas.box(x, y, width, height, PAPER, BLUE)
    for left in range(x + 3, x + width - 3, 4):
        canvas.fill(left, y + 3, 1, 1, PAPER)
        canvas.fill(left, y + height - 4, 1, 1, PAPER)

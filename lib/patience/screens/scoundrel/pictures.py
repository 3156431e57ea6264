"""Scoundrel's large cards."""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from patience.canvas import RIGHT
from patience.cards import RANKS
from patience.colours import PAPER
from patience.symbols import SYMBOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.canvas import Canvas

CARD_WIDTH = 35
CARD_HEIGHT = 49

# For each suit, the highest value that each picture stands for.
_PICTURES = (
    ((5, "slime"), (9, "goblin"), (12, "ogre"), (14, "dragon")),
    ((4, "dagger"), (7, "sword"), (10, "axe")),
    ((4, "vial"), (7, "flask"), (10, "elixir")),
    ((5, "bat"), (9, "skeleton"), (12, "wraith"), (14, "demon")),
)


def picture_of(card: int) -> str:
    return [name for highest, name in _PICTURES[suit_of(card)] if rank_of(card) <= highest][0]


def draw_large_card(canvas: Canvas, x: int, y: int, card: int) -> None:
    colour = canvas.suit_colours[suit_of(card)]
    canvas.fill(x + 1, y, CARD_WIDTH - 2, CARD_HEIGHT, PAPER)
    canvas.fill(x, y + 1, CARD_WIDTH, CARD_HEIGHT - 2, PAPER)
    canvas.text(x + 3, y + 3, RANKS[rank_of(card)], colour, canvas.big)
    canvas.text(x + CARD_WIDTH - 3, y + 3, SYMBOLS[suit_of(card)], colour, canvas.big, RIGHT)
    canvas.picture(x + CARD_WIDTH // 2 + 1, y + 28, picture_of(card))

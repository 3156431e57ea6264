"""How a game of Scorpion ends."""

from __future__ import annotations

from engine.cards import make_card
from engine.game import WON
from patience.ui.art import FELT, GOLD, INK, PAPER
from patience.ui.cards import ACE, SIZE, draw_card
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.play.referee import Referee
    from patience.ui.canvas import Canvas

_GRAVITY = 3
_FLOOR = HEIGHT - SIZE - 2 - _GRAVITY


def celebrate(canvas: Canvas) -> Iterator[int]:
    """Four Aces bounce across the table, and leave their trails on it."""
    for suit in range(4):
        y, speed = 14 + 16 * suit, 0
        for distance in range(0, WIDTH - SIZE - 2, 5):
            x = WIDTH - SIZE - 2 - distance if suit % 2 else distance
            speed = -speed * 4 // 5 if y + speed > _FLOOR else speed + _GRAVITY
            y += speed
            canvas.fill(x, y, SIZE + 2, SIZE + 2, INK)
            draw_card(canvas, x + 1, y + 1, make_card(ACE, suit))
            yield 15


def draw(canvas: Canvas, height: int, referee: Referee) -> tuple[int, list[str]]:
    """Draws the picture and the title, and returns the middle and the lines of the words."""
    canvas.fill(0, 0, WIDTH, height, FELT)
    game, moves = referee.game, referee.history.moves_made()
    canvas.picture(30, 22, "scorpion")
    canvas.picture(39, 50, "sting")
    is_won = game.status() == WON
    title, colour = ("YOU WIN", GOLD) if is_won else ("STUCK", PAPER)
    canvas.text(110, 4, title, colour, canvas.style.big, CENTRE)
    if is_won:
        return 110, [f"All suits in {moves} moves."]
    return 110, [
        "No move can help.",
        f"Score {game.score()} out of 100.",
        f"Moves made: {moves}.",
    ]

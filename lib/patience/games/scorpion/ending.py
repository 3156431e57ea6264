"""Scorpion's part of the ending screen: the animation of a win, and the picture and words."""

from __future__ import annotations

from engine.cards import make_card
from engine.game import WON
from patience.ui.art import FELT, GOLD, INK, PAPER
from patience.ui.cards import ACE, SMALL_CARD_SIZE, draw_card
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.play.referee import Referee
    from patience.ui.canvas import Canvas

# These describe the bouncing Aces. Distances are in pixels, and speeds in pixels a frame.
_SUIT_COUNT = 4
_OUTLINED_SIZE = SMALL_CARD_SIZE + 2
_FIRST_DROP_Y = 14
_DROP_Y_STEP = 16
_SIDEWAYS_SPEED = 5
_GRAVITY = 3
_BOUNCE_PERCENT = 80
_FLOOR_Y = HEIGHT - _OUTLINED_SIZE - _GRAVITY
_RIGHTMOST_X = WIDTH - _OUTLINED_SIZE
_FRAME_MS = 15

_TEXT_CENTRE_X = 110


def celebrate(canvas: Canvas) -> Iterator[int]:
    """Bounce each Ace across the table, leaving a trail. Yield each frame's milliseconds."""
    for suit in range(_SUIT_COUNT):
        y = _FIRST_DROP_Y + _DROP_Y_STEP * suit
        falling_speed = 0
        for distance in range(0, _RIGHTMOST_X, _SIDEWAYS_SPEED):
            # Every second Ace crosses from right to left.
            x = _RIGHTMOST_X - distance if suit % 2 else distance
            if y + falling_speed > _FLOOR_Y:
                falling_speed = -falling_speed * _BOUNCE_PERCENT // 100
            else:
                falling_speed += _GRAVITY
            y += falling_speed
            canvas.fill(x, y, _OUTLINED_SIZE, _OUTLINED_SIZE, INK)
            draw_card(canvas, x + 1, y + 1, make_card(ACE, suit))
            yield _FRAME_MS


def draw(canvas: Canvas, height: int, referee: Referee) -> tuple[int, list[str]]:
    """Draw the picture and the title of a win or a loss, in the top `height` rows of pixels.

    Return the x on which to centre the lines of text, and those lines, for the caller to write.
    """
    canvas.fill(0, 0, WIDTH, height, FELT)
    game = referee.game
    canvas.picture(30, 22, "scorpion")
    canvas.picture(39, 50, "sting")
    is_won = game.status() == WON
    title, colour = ("YOU WIN", GOLD) if is_won else ("STUCK", PAPER)
    canvas.text(_TEXT_CENTRE_X, 3, title, colour, canvas.style.big, CENTRE)
    if is_won:
        return _TEXT_CENTRE_X, ["All four suits built."]
    return _TEXT_CENTRE_X, ["No move can help.", f"Score {game.score()} out of 100."]

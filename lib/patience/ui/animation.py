"""Animations that move the sprite, the one small picture that floats above the canvas.

An animation is a generator. After setting up each frame, it yields the milliseconds for which that
frame should stay on the display. The main loop does the showing and the waiting.
"""

from __future__ import annotations

from patience.ui.art import INK
from patience.ui.cards import SMALL_CARD_SIZE, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.canvas import Canvas

_FRAMES = 6
_OUTLINE = 1  # A sprite has an outline this wide, so that it stands out against other cards.
_CARD_SPRITE_SIZE = SMALL_CARD_SIZE + 2 * _OUTLINE


def slide_sprite(
    canvas: Canvas, x: int, y: int, to_x: int, to_y: int, frame_ms: int = 16
) -> Iterator[int]:
    """Move the canvas's sprite, if it has one, in a straight line from x, y to to_x, to_y.

    Both points give the top left corner of what lies inside the sprite's outline.
    """
    for frame in range(1, _FRAMES + 1):
        if canvas.sprite:
            left = x + (to_x - x) * frame // _FRAMES
            top = y + (to_y - y) * frame // _FRAMES
            canvas.sprite.show_at(left - _OUTLINE, top - _OUTLINE)
        yield frame_ms


def fly_card(
    canvas: Canvas, card: int, x: int, y: int, to_x: int, to_y: int, frame_ms: int = 16
) -> Iterator[int]:
    """Make the sprite a small card at once, and return the animation that slides it."""
    sprite = canvas.new_sprite(_CARD_SPRITE_SIZE, _CARD_SPRITE_SIZE)
    sprite.bitmap.fill(INK)
    draw_card(sprite, _OUTLINE, _OUTLINE, card)
    return slide_sprite(canvas, x, y, to_x, to_y, frame_ms)

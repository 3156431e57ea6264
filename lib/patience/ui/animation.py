"""Moving the sprite. Each motion is a generator of waits in milliseconds."""

from __future__ import annotations

from patience.ui.art import INK
from patience.ui.cards import SIZE, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.canvas import Canvas

_STEPS = 6


def slide(canvas: Canvas, x: int, y: int, to_x: int, to_y: int, wait: int = 16) -> Iterator[int]:
    """The places are those of what lies inside the sprite's outline."""
    for step in range(1, _STEPS + 1):
        if canvas.sprite:
            left, top = x + (to_x - x) * step // _STEPS, y + (to_y - y) * step // _STEPS
            canvas.sprite.place(left - 1, top - 1)
        yield wait


def fly(
    canvas: Canvas, card: int, x: int, y: int, to_x: int, to_y: int, wait: int = 16
) -> Iterator[int]:
    sprite = canvas.new_sprite(SIZE + 2, SIZE + 2)
    sprite.bitmap.fill(INK)  # an outline, to show against other cards
    draw_card(sprite, 1, 1, card)
    return slide(canvas, x, y, to_x, to_y, wait)

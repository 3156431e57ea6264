"""The animations. Each is a generator of waits in milliseconds."""

from __future__ import annotations

from engine.cards import make_card
from patience.ui.art import CLEAR, GOLD, INK, LIME, PAPER, RED
from patience.ui.canvas import SPRITE_SIZE
from patience.ui.cards import draw_card
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.canvas import Canvas

_STEPS = 6
_MIDDLE = SPRITE_SIZE // 2
_GRAVITY = 3
_FLOOR = HEIGHT - SPRITE_SIZE - _GRAVITY


def _slide(canvas: Canvas, x: int, y: int, to_x: int, to_y: int, wait: int) -> Iterator[int]:
    """Move the sprite that was just drawn."""
    for step in range(1, _STEPS + 1):
        canvas.sprite.place(x + (to_x - x) * step // _STEPS, y + (to_y - y) * step // _STEPS)
        yield wait


def fly(
    canvas: Canvas, card: int, x: int, y: int, to_x: int, to_y: int, wait: int = 20
) -> Iterator[int]:
    canvas.sprite.bitmap.fill(INK)  # an outline, to show against other cards
    draw_card(canvas.sprite, 1, 1, card)
    return _slide(canvas, x - 1, y - 1, to_x - 1, to_y - 1, wait)


def float_number(canvas: Canvas, x: int, y: int, number: int) -> Iterator[int]:
    """A gain or a loss, drifting up."""
    sprite = canvas.sprite
    sprite.bitmap.fill(CLEAR)
    sprite.fill(0, 0, SPRITE_SIZE, 15, LIME if number > 0 else RED)
    sprite.text(_MIDDLE, 2, f"{number:+d}", INK if number > 0 else PAPER, sprite.pens.big, CENTRE)
    yield from _slide(canvas, x, y + 14, x, y, 50)


def sparkle(canvas: Canvas, x: int, y: int, symbol: str) -> Iterator[int]:
    """Four suit marks fly apart."""
    sprite = canvas.sprite
    for distance in range(2, 10, 2):
        sprite.bitmap.fill(CLEAR)
        for x_sign, y_sign in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            sprite.text(8 + x_sign * distance, 8 + y_sign * distance, symbol, GOLD)
        sprite.place(x, y)
        yield 45


def celebrate(canvas: Canvas, first: Iterator[int]) -> Iterator[int]:
    """After another motion, four Aces bounce across the picture and leave their trails on it."""
    yield from first
    for suit in range(4):
        y, speed = 14 + 16 * suit, 0
        for distance in range(0, WIDTH - SPRITE_SIZE, 5):
            x = WIDTH - SPRITE_SIZE - distance if suit % 2 else distance
            speed = -speed * 4 // 5 if y + speed > _FLOOR else speed + _GRAVITY
            y += speed
            canvas.fill(x, y, SPRITE_SIZE, SPRITE_SIZE, INK)
            draw_card(canvas, x + 1, y + 1, make_card(1, suit))
            yield 15

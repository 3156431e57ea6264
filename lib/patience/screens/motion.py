"""The animations. Each is a generator of waits in milliseconds, and moves only the sprite."""

from __future__ import annotations

from patience.art import GOLD, INK, LIME, PAPER, RED, SUITS
from patience.canvas import CENTRE, SPRITE_SIZE
from patience.cards import draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.canvas import Canvas

_STEPS = 6
_MIDDLE = SPRITE_SIZE // 2


def _slide(canvas: Canvas, x: int, y: int, to_x: int, to_y: int, wait: int) -> Iterator[int]:
    """Move the sprite that was just drawn."""
    for step in range(1, _STEPS + 1):
        canvas.place_sprite(x + (to_x - x) * step // _STEPS, y + (to_y - y) * step // _STEPS)
        yield wait


def fly(
    canvas: Canvas, card: int, x: int, y: int, to_x: int, to_y: int, wait: int = 20
) -> Iterator[int]:
    canvas.begin_sprite()
    draw_card(canvas, 0, 0, card)
    return _slide(canvas, x, y, to_x, to_y, wait)


def float_number(canvas: Canvas, x: int, y: int, number: int) -> Iterator[int]:
    """A gain or a loss, drifting up."""
    canvas.begin_sprite()
    canvas.fill(0, 0, SPRITE_SIZE, 15, LIME if number > 0 else RED)
    canvas.text(_MIDDLE, 2, f"{number:+d}", INK if number > 0 else PAPER, canvas.big, CENTRE)
    yield from _slide(canvas, x, y + 14, x, y, 50)


def sparkle(canvas: Canvas, x: int, y: int, symbol: str, colour: int = GOLD) -> Iterator[int]:
    """Four suit marks fly apart."""
    for step in range(2, 10, 2):
        canvas.begin_sprite()
        for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            canvas.text(8 + right * step, 8 + down * step, symbol, colour)
        canvas.place_sprite(x, y)
        yield 45


def celebrate(canvas: Canvas, first: Iterator[int]) -> Iterator[int]:
    """Fireworks, after another motion."""
    yield from first
    for i in range(12):
        x, y = i * 53 % 136, i * 37 % 104
        yield from sparkle(canvas, x, y, SUITS[i % 4], (LIME, GOLD, RED, GOLD)[i % 4])

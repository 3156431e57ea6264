"""The animations. Each is a generator of waits in milliseconds, and moves only the sprite."""

from __future__ import annotations

from patience.art import GOLD, INK, LIME, PAPER, RED, SUITS
from patience.canvas import CENTRE, SPRITE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.canvas import Canvas

_STEPS = 6
_MIDDLE = SPRITE_SIZE // 2


def slide(canvas: Canvas, x: int, y: int, to_x: int, to_y: int, wait: int = 20) -> Iterator[int]:
    """Move the sprite that was just drawn."""
    for step in range(1, _STEPS + 1):
        canvas.place_sprite(x + (to_x - x) * step // _STEPS, y + (to_y - y) * step // _STEPS)
        yield wait


def float_number(canvas: Canvas, x: int, y: int, number: int) -> Iterator[int]:
    """A gain or a loss, drifting up."""
    canvas.begin_sprite()
    canvas.fill(0, 0, SPRITE_SIZE, 15, LIME if number > 0 else RED)
    canvas.text(_MIDDLE, 2, f"{number:+d}", INK if number > 0 else PAPER, canvas.big, CENTRE)
    yield from slide(canvas, x, y + 14, x, y, 50)


def sparkle(canvas: Canvas, x: int, y: int, symbol: str, colour: int = GOLD) -> Iterator[int]:
    """Four suit marks fly apart."""
    for reach in range(2, 10, 2):
        canvas.begin_sprite()
        for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            canvas.text(8 + across * reach, 8 + down * reach, symbol, colour)
        canvas.place_sprite(x, y)
        yield 45


def celebrate(canvas: Canvas) -> Iterator[int]:
    for burst in range(12):
        x, y = burst * 53 % 136, burst * 37 % 104
        yield from sparkle(canvas, x, y, SUITS[burst % 4], (LIME, GOLD, RED, GOLD)[burst % 4])

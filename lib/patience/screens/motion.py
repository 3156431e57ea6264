"""The animations. Each is a generator of waits in milliseconds."""

from __future__ import annotations

from engine.cards import make_card
from patience.art import GOLD, INK, LIME, PAPER, RED
from patience.canvas import CENTRE, HEIGHT, SPRITE_SIZE, WIDTH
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
    canvas.fill(0, 0, SPRITE_SIZE, SPRITE_SIZE, INK)  # an outline, to show against other cards
    draw_card(canvas, 1, 1, card)
    return _slide(canvas, x - 1, y - 1, to_x - 1, to_y - 1, wait)


def float_number(canvas: Canvas, x: int, y: int, number: int) -> Iterator[int]:
    """A gain or a loss, drifting up."""
    canvas.begin_sprite()
    canvas.fill(0, 0, SPRITE_SIZE, 15, LIME if number > 0 else RED)
    canvas.text(_MIDDLE, 2, f"{number:+d}", INK if number > 0 else PAPER, canvas.big, CENTRE)
    yield from _slide(canvas, x, y + 14, x, y, 50)


def sparkle(canvas: Canvas, x: int, y: int, symbol: str) -> Iterator[int]:
    """Four suit marks fly apart."""
    for step in range(2, 10, 2):
        canvas.begin_sprite()
        for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            canvas.text(8 + right * step, 8 + down * step, symbol, GOLD)
        canvas.place_sprite(x, y)
        yield 45


def celebrate(canvas: Canvas, first: Iterator[int]) -> Iterator[int]:
    """After another motion, four Aces bounce across the picture and leave their trails on it."""
    yield from first
    for suit in range(4):
        y, step = 14 + 16 * suit, 0
        for i in range(0, WIDTH - SPRITE_SIZE, 5):
            x = WIDTH - SPRITE_SIZE - i if suit % 2 else i
            step = -step * 4 // 5 if y + step > HEIGHT - SPRITE_SIZE - 3 else step + 3
            y += step
            canvas.fill(x, y, SPRITE_SIZE, SPRITE_SIZE, INK)
            draw_card(canvas, x + 1, y + 1, make_card(1, suit))
            canvas.show()
            yield 15

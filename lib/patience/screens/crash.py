"""What the player sees after an unexpected exception. It relies on as little as it can."""

from __future__ import annotations

import time
import traceback

from patience.hardware import keys
from patience.ui.art import GOLD, GREY, PANEL, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.badge import Badge
    from patience.ui.canvas import Canvas

_LETTERS = 25  # of the widest kind, to a line
_LINES = 5


def show(canvas: Canvas, badge: Badge, error: Exception) -> None:
    """Returns when A is pressed."""
    traceback.print_exception(error)
    canvas.drop_sprite()
    canvas.clear(PANEL)
    canvas.message()
    canvas.text(4, 4, "Sorry, something went wrong.", GOLD)
    words = f"{type(error).__name__}: {error}"[: _LINES * _LETTERS]
    words = "".join(letter if " " <= letter <= "~" else "?" for letter in words)
    for row in range(_LINES):
        canvas.text(4, 20 + 10 * row, words[row * _LETTERS : (row + 1) * _LETTERS], PAPER)
    canvas.text(4, 80, "Your last save is still there.", GREY)
    canvas.text(4, 90, "The serial console has more.", GREY)
    canvas.text(4, 114, "Ⓐ Go to the title", GOLD)
    canvas.show()
    while badge.read_button() != keys.A:
        badge.speaker.tick()
        time.sleep(0.01)

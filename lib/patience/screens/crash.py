"""What the player sees after an unexpected exception. It relies on as little as it can."""

from __future__ import annotations

import time

from patience.art import GOLD, GREY, PANEL, PAPER
from patience.hardware import buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.canvas import Canvas
    from patience.hardware.badge import Badge

_LETTERS = 25  # of the widest kind, to a line
_LINES = 5


def show(canvas: Canvas, badge: Badge, error: str) -> None:
    """Returns when A is pressed."""
    canvas.hide_sprite()
    canvas.toast()
    canvas.clear(PANEL)
    canvas.text(4, 4, "Sorry, something went wrong.", GOLD)
    error = "".join(letter if " " <= letter <= "~" else "?" for letter in error[:200])
    for row in range(_LINES):
        canvas.text(4, 20 + 10 * row, error[row * _LETTERS : (row + 1) * _LETTERS], PAPER)
    canvas.text(4, 80, "Your last save is still there.", GREY)
    canvas.text(4, 90, "The serial console has more.", GREY)
    canvas.text(4, 114, "Ⓐ Go to the title", GOLD)
    canvas.finish()
    while badge.read_button() != buttons.A:
        badge.speaker.tick()
        time.sleep(0.01)

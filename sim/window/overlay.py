"""Holds the window's own messages and questions, which are drawn over the badge's screen.

The badge knows nothing of them. All measures are in the badge's pixels.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from ..board.display import HEIGHT, WIDTH

# A line of text, a menu's row and a screen's footer are all this tall.
LINE_HEIGHT = 11

_MESSAGE_MS = 4000


class Answer(NamedTuple):
    """An outlined area of the screen, which the player clicks to answer a question."""

    box: Rect
    on_click: Callable[[], None]
    # This is written over the box, if what the badge draws there does not explain the answer.
    label: str = ""


class Banner(NamedTuple):
    """Text across the screen, which ends at the y `bottom`. With answers, it is a question."""

    text: str
    bottom: int
    answers: Sequence[Answer] = ()

    @property
    def box(self) -> Rect:
        return message_box(self.text, self.bottom)


def message_box(text: str, bottom: int) -> Rect:
    """Return the area that a message covers, whether it is the window's or the badge's."""
    height = LINE_HEIGHT * len(text.splitlines())
    return Rect(0, bottom - height, WIDTH, height)


class Overlay:
    """Shows one banner at a time, until it is dismissed or replaced.

    A message also goes by itself after four seconds, but a question does not.
    """

    def __init__(self) -> None:
        self.banner: Banner | None = None
        self._remaining_ms = 0.0

    def say(self, text: str, bottom: int = HEIGHT) -> None:
        self.banner = Banner(text, bottom)
        self._remaining_ms = _MESSAGE_MS

    def ask(self, text: str, bottom: int, answers: Sequence[Answer]) -> None:
        self.banner = Banner(text, bottom, answers)

    def dismiss(self) -> Banner | None:
        """Remove the banner, and return it. Return None if none was showing."""
        banner, self.banner = self.banner, None
        return banner

    def pass_time(self, ms: float) -> None:
        self._remaining_ms -= ms
        if self.banner and not self.banner.answers and self._remaining_ms <= 0:
            self.banner = None

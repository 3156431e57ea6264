"""What the window itself says, over the game's screen. The badge knows nothing of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from ..board.display import HEIGHT, WIDTH

LINE = 11  # the height of a line of text, or a menu's row

_SHOWN_MS = 4000


class Answer(NamedTuple):
    place: Rect  # outlined, to be clicked
    give: Callable[[], None]
    label: str = ""  # written over the place, if it does not speak for itself


class Note(NamedTuple):
    text: str
    bottom: int
    answers: Sequence[Answer] = ()

    @property
    def box(self) -> Rect:
        return band(self.text, self.bottom)


def band(text: str, bottom: int) -> Rect:
    """What a message covers."""
    height = LINE * len(text.splitlines())
    return Rect(0, bottom - height, WIDTH, height)


class Notes:
    """One shows at a time, until the player does something. Only a question waits for ever."""

    def __init__(self) -> None:
        self.shown: Note | None = None
        self._left_ms = 0.0

    def say(self, text: str, bottom: int = HEIGHT) -> None:
        self.shown, self._left_ms = Note(text, bottom), _SHOWN_MS

    def ask(self, text: str, bottom: int, answers: Sequence[Answer]) -> None:
        self.shown = Note(text, bottom, answers)

    def take_down(self) -> Note | None:
        note, self.shown = self.shown, None
        return note

    def age(self, ms: float) -> None:
        self._left_ms -= ms
        if self.shown and not self.shown.answers and self._left_ms <= 0:
            self.shown = None

"""Asks before something is lost."""

from __future__ import annotations

from patience.canvas import CENTRE, WIDTH
from patience.colours import PAPER
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.app import App
    from patience.screens.menu import Item

    # The title, the warning and both answers; what yes does; whether the cursor starts on it.
    Question = tuple[tuple[str, str, str, str], Callable[[], None], bool]


class Confirm(Menu):
    name = "confirm"
    TOP = 64

    def __init__(self, app: App, question: Question) -> None:
        self._words, self._action, starts_on_yes = question
        super().__init__(app, 0 if starts_on_yes else 1)

    def list_items(self) -> list[Item]:
        _, _, yes, no = self._words
        return [(yes, "", self._action), (no, "", self.app.back)]

    def draw_fixed(self) -> None:
        title, warning, _, _ = self._words
        self.heading(title)
        for row, line in enumerate(warning.split("\n")):
            self.canvas.text(WIDTH // 2, 28 + 11 * row, line, PAPER, None, CENTRE)


SCREEN = Confirm

"""A question with two answers."""

from __future__ import annotations

from patience.art import PAPER
from patience.canvas import CENTRE, LINE, WIDTH
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.app import App
    from patience.screens.menu import Item


class Confirm(Menu):
    """The question is `title|text|yes|no`, what each answer does, and which to start on."""

    name = "confirm"
    TOP = 64

    def __init__(
        self, app: App, choice: tuple[str, Callable[[], None], Callable[[], None], int]
    ) -> None:
        words, first, second, place = choice
        self.TITLE, self._text, *names = words.split("|")
        self.items = [(names[0], "", first), (names[1], "", second)]
        super().__init__(app, place)

    def list_items(self) -> list[Item]:
        return self.items

    def draw_fixed(self) -> None:
        super().draw_fixed()
        for row, line in enumerate(self._text.split("\n")):
            self.canvas.text(WIDTH // 2, 28 + LINE * row, line, PAPER, None, CENTRE)


SCREEN = Confirm

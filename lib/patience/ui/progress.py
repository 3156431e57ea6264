"""A screen that shows a search's progress, and then gives way to what it found."""

from __future__ import annotations

from patience.hardware import keys
from patience.ui.art import GOLD, PANEL, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route

_BAR_X, _BAR_Y = 28, 64


class ProgressScreen(Screen):
    TITLE = DOING = ""

    def progress(self) -> int:
        """In per cent. It never falls."""
        raise NotImplementedError

    def lay_out(self) -> None:
        self.heading(self.TITLE)
        self.canvas.text(_BAR_X, _BAR_Y - 14, self.DOING, PAPER)
        self.canvas.box(_BAR_X, _BAR_Y, 104, 9, PAPER, PANEL)
        self.footer("Ⓑ Back")

    def draw_cells(self) -> None:
        self.canvas.fill(_BAR_X + 2, _BAR_Y + 2, self.progress(), 5, GOLD)

    def press(self, button: int) -> None:
        if button in (keys.B, keys.START):
            self.context.navigator.back()

    def go_on(self, route: Route) -> None:
        self.context.navigator.back()
        self.context.navigator.open(route)

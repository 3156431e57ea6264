"""A screen that shows a search's progress, and then gives way to what it found."""

from __future__ import annotations

from patience.hardware import keys
from patience.ui.art import GOLD, PANEL, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.way import Route

_BAR_X, _BAR_Y = 28, 64


class Waiting(Screen):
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
            self.desk.way.back()

    def go_on(self, route: Route) -> None:
        self.desk.way.back()
        self.desk.way.open(route)

"""The base of the screens that show a progress bar while a search runs."""

from __future__ import annotations

from patience.hardware import keys
from patience.ui.art import GOLD, PANEL, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route

_BAR_X, _BAR_Y = 28, 64
_BAR_HEIGHT = 9
_BAR_BORDER = 2
_BAR_WIDTH = 100 + 2 * _BAR_BORDER  # Each per cent fills one column of pixels.


class ProgressScreen(Screen):
    """A progress bar that the player can leave. A subclass does its searching in `think`."""

    TITLE = ""
    ACTIVITY = ""  # This line above the bar says what is being done.

    def progress(self) -> int:
        """Return the progress in per cent. It must never fall, because the bar is never erased."""
        raise NotImplementedError

    def lay_out(self) -> None:
        self.heading(self.TITLE)
        self.canvas.text(_BAR_X, _BAR_Y - 14, self.ACTIVITY, PAPER)
        self.canvas.box(_BAR_X, _BAR_Y, _BAR_WIDTH, _BAR_HEIGHT, PAPER, PANEL)
        self.footer("Ⓑ Back")

    def draw_cells(self) -> None:
        height = _BAR_HEIGHT - 2 * _BAR_BORDER
        self.canvas.fill(_BAR_X + _BAR_BORDER, _BAR_Y + _BAR_BORDER, self.progress(), height, GOLD)

    def press(self, button: int) -> None:
        if button in (keys.B, keys.START):
            self.context.navigator.back()

    def replace_with(self, route: Route) -> None:
        """Open another screen in place of this one, so that going back skips the search."""
        self.context.navigator.back()
        self.context.navigator.open(route)

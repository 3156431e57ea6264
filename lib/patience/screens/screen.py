"""What every screen provides, and how it redraws only what changed."""

from __future__ import annotations

from patience.art import GOLD, GREY, PANEL, PAPER, SLATE
from patience.canvas import HEIGHT, LINE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from patience.app import App

DRAW = 0
"""Yielded by a motion when it is time to draw the new state."""

HEADING_HEIGHT = 13


class Screen:
    name = ""
    BACKGROUND = PANEL
    TOAST_BOTTOM = HEIGHT
    table: Any = None  # the table that this screen is or shows
    MAY_MIRROR = True  # whether a save made here may also wear nvm

    def __init__(self, app: App, place: Any = None) -> None:
        self.app, self.canvas = app, app.canvas
        self.place = place  # handed back when the player returns to this screen
        self._looks: dict[Any, Any] = {}

    def forget(self) -> None:
        """Make the next `draw` a whole one."""
        self._looks = {}

    def draw(self) -> None:
        if self.changed("screen"):
            self.canvas.clear(self.BACKGROUND)
            self.draw_fixed()
        self.draw_cells()

    def draw_fixed(self) -> None:
        """Draw what never changes."""

    def draw_cells(self) -> None:
        """Draw each part for which `changed` says so."""

    def press(self, button: int) -> None:
        raise NotImplementedError

    def think(self) -> bool:
        """Do a slice of background work, and say whether there was any."""
        return False

    def changed(self, cell: Any, look: Any = True) -> bool:
        """Whether a part of the screen looks different now. If so, the caller draws it."""
        if self._looks.get(cell) == look:
            return False
        self._looks[cell] = look
        self.canvas.show()
        return True

    def heading(self, title: str, note: str = "") -> None:
        if self.changed("heading", (title, note)):
            self.canvas.fill(0, 0, WIDTH, HEADING_HEIGHT, SLATE)
            self.canvas.text(3, 3, title, GOLD)
            self.canvas.text(WIDTH - 3, 3, note, PAPER, None, RIGHT)

    def footer(self, text: str, note: str = "") -> None:
        """The bottom line, which says what the buttons do."""
        if self.changed("footer", (text, note)):
            self.canvas.fill(0, HEIGHT - LINE, WIDTH, LINE, PANEL)
            self.canvas.text(3, HEIGHT - LINE + 2, text, GREY)
            self.canvas.text(WIDTH - 3, HEIGHT - LINE + 2, note, GREY, None, RIGHT)

"""What every screen provides, and how it redraws only what changed."""

from __future__ import annotations

from patience.art import GOLD, GREY, PANEL, PAPER, SLATE
from patience.canvas import HEIGHT, RIGHT, WIDTH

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
        """A button was pressed."""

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

    def write(
        self, x: int, y: int, text: str, colour: int, paper: int, font: Any = None, align: int = 0
    ) -> None:
        """A line of text as a cell. Its old words are rubbed out, so only their box is sent."""
        cell = -(y * WIDTH + x)
        before = self._looks.get(cell)
        if self.changed(cell, (text, colour)):
            if before:
                self.canvas.text(x, y, before[0], paper, font, align)
            self.canvas.text(x, y, text, colour, font, align)

    def heading(self, title: str, note: str = "") -> None:
        if self.changed("header"):
            self.canvas.fill(0, 0, WIDTH, HEADING_HEIGHT, SLATE)
        self.write(3, 3, title, GOLD, SLATE)
        self.write(WIDTH - 3, 3, note, PAPER, SLATE, None, RIGHT)

    def footer(self, text: str, note: str = "") -> None:
        """The bottom line, which says what the buttons do."""
        self.write(3, HEIGHT - 9, text, GREY, PANEL)
        self.write(WIDTH - 3, HEIGHT - 9, note, GREY, PANEL, None, RIGHT)

"""A list to choose from."""

from __future__ import annotations

from patience.art import GOLD, INK, PANEL, PAPER
from patience.canvas import LINE, RIGHT, WIDTH
from patience.hardware import buttons, speaker
from patience.screens.screen import HEADING_HEIGHT, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from patience.app import App

    # A label, a value to show at the right, and what A does: a screen to open, a screen and its
    # place, or something to call.
    Item = tuple[str, str, str | tuple[str, Any] | Callable[[], Any]]


class Menu(Screen):
    TITLE = ""
    FOOTER = "Ⓐ Choose   Ⓑ Back"
    MARGIN = 0
    TOP = HEADING_HEIGHT + 3
    ROWS = 9

    def __init__(self, app: App, place: Any = None) -> None:
        super().__init__(app, place or 0)
        self.items = self.list_items()
        self.place %= len(self.items)

    def list_items(self) -> list[Item]:
        raise NotImplementedError

    def draw_fixed(self) -> None:
        self.heading(self.TITLE)

    def draw_cells(self) -> None:
        self.draw_items()
        more = "↑ more" if self.place >= self.ROWS else "↓ more"
        self.footer(self.FOOTER, more if len(self.items) > self.ROWS else "")

    def draw_items(self) -> None:
        canvas, left, right = self.canvas, self.MARGIN, WIDTH - self.MARGIN
        first = self.place - self.place % self.ROWS
        for row in range(min(self.ROWS, len(self.items))):
            index = first + row
            label, value = self.items[index][:2] if index < len(self.items) else ("", "")
            is_chosen = index == self.place
            if self.changed(row, (label, value, is_chosen)):
                y = self.TOP + row * LINE
                ink = INK if is_chosen else PAPER
                canvas.fill(left, y, right - left, LINE, GOLD if is_chosen else PANEL)
                canvas.text(left + 5, y + 2, label, ink)
                canvas.text(right - 5, y + 2, value, ink if is_chosen else GOLD, None, RIGHT)

    def press(self, button: int) -> None:
        if button == buttons.A:
            action = self.items[self.place][2]
            if isinstance(action, str):
                self.app.open(action)
            elif isinstance(action, tuple):
                self.app.open(*action)
            else:
                action()
        elif button == buttons.B:
            self.app.back()
        elif button == buttons.START:
            self.app.home()
        elif button == buttons.SELECT:
            self.app.refuse("SELECT gives hints at the table")
        else:
            step = buttons.step(button)
            self.place = (self.place + step) % len(self.items)
            self.app.badge.speaker.play(speaker.TICK)

"""A menu with a few words on the chosen row."""

from __future__ import annotations

from patience.ui.art import LIME, PANEL
from patience.ui.cells import Label
from patience.ui.menu import Menu
from patience.ui.surface import HEIGHT

_LINE_HEIGHT = 10


class NotedMenu(Menu):
    NOTE_Y = HEIGHT - 2 * _LINE_HEIGHT  # below the rows; two lines fit, unless it is lower

    def note(self) -> str:
        raise NotImplementedError

    def lay_out(self) -> None:
        super().lay_out()
        tops = [y for y in (self.NOTE_Y, self.NOTE_Y + _LINE_HEIGHT) if y < HEIGHT]
        self._note = [Label(self.canvas, 4, y, PANEL) for y in tops]

    def draw_cells(self) -> None:
        super().draw_cells()
        for label, line in zip(self._note, self.note().split("\n") + [""]):
            label.show(line, LIME)

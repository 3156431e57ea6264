"""A menu that explains its selected row. It is apart from menu.py, which never leaves memory."""

from __future__ import annotations

from patience.ui.art import LIME, PANEL
from patience.ui.cells import Label
from patience.ui.menu import Menu
from patience.ui.surface import HEIGHT

_CAPTION_LINE_HEIGHT = 10


class CaptionMenu(Menu):
    """A menu with a caption below its rows, which describes the selected row."""

    # The caption starts at this y. A second line is left out if it would start off the display.
    CAPTION_Y = HEIGHT - 2 * _CAPTION_LINE_HEIGHT

    def caption(self) -> str:
        """Return one or two lines about the selected row."""
        raise NotImplementedError

    def lay_out(self) -> None:
        super().lay_out()
        tops = [y for y in (self.CAPTION_Y, self.CAPTION_Y + _CAPTION_LINE_HEIGHT) if y < HEIGHT]
        self._caption_lines = [Label(self.canvas, 4, y, PANEL) for y in tops]

    def draw_cells(self) -> None:
        super().draw_cells()
        # The extra empty line erases the second line of the caption before.
        for label, line in zip(self._caption_lines, self.caption().split("\n") + [""]):
            label.show(line, LIME)

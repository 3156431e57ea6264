"""What every screen provides."""

from __future__ import annotations

from patience.ui.art import GOLD, GREY, PANEL, PAPER, SLATE
from patience.ui.cells import Label
from patience.ui.surface import HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

DRAW = 0
"""Yielded by a motion when it is time to draw the new state."""

HEADING_HEIGHT = 13

FOOTER_Y = HEIGHT - 9


class Screen:
    """It is built afresh on each visit, so building it must change nothing."""

    BACKGROUND = PANEL
    ignores_presses = False  # While this is set, a press does not dismiss a notice either.

    def __init__(self, context: Context, cursor: int = 0) -> None:
        self.context, self.canvas = context, context.canvas
        self.cursor = cursor  # handed back when the player returns to this screen
        self.message_bottom = HEIGHT
        self._is_laid_out = False

    def invalidate(self) -> None:
        """Make the next `draw` a whole one."""
        self._is_laid_out = False

    def draw(self) -> None:
        if not self._is_laid_out:
            self._is_laid_out = True
            self.canvas.clear(self.BACKGROUND)
            self.lay_out()
        self.draw_cells()

    def lay_out(self) -> None:
        """Draw what never changes, and make the cells for what does."""

    def draw_cells(self) -> None:
        """Draw the cells that have changed."""

    def press(self, button: int) -> None:
        """A button was pressed."""

    def think(self) -> bool:
        """Do a slice of background work, and say whether there was any."""
        return False

    def heading(self, title: str, note: str = "") -> None:
        self.canvas.fill(0, 0, WIDTH, HEADING_HEIGHT, SLATE)
        self.canvas.text(3, 3, title, GOLD)
        self.canvas.text(WIDTH - 3, 3, note, PAPER, None, RIGHT)

    def footer(self, text: str, note: str = "") -> Label:
        """The bottom line, which says what the buttons do. Returns its note."""
        self.canvas.text(3, FOOTER_Y, text, GREY)
        label = Label(self.canvas, WIDTH - 3, FOOTER_Y, PANEL, None, RIGHT)
        label.show(note, GREY)
        return label

"""The base class of every screen: what the main loop calls to draw it and to pass it presses.

A screen is drawn in two parts. Its layout is drawn once. Its cells, the parts that can change,
remember what they show and are drawn again only when that changes.
"""

from __future__ import annotations

from patience.ui.art import GOLD, GREY, PANEL, PAPER, SLATE
from patience.ui.cells import Label
from patience.ui.surface import HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

# An animation yields this, in place of a frame's milliseconds, to have the screen drawn.
DRAW = 0

HEADING_HEIGHT = 13
FOOTER_Y = HEIGHT - 9
_MARGIN = 3


class Screen:
    """One screen of the handheld.

    A screen is built afresh each time that the player comes or returns to it. So building it must
    not change the player's rounds, records or settings.
    """

    BACKGROUND = PANEL
    # A screen sets this while its `press` does nothing, so that no press dismisses a notice either.
    ignores_presses = False

    def __init__(self, context: Context, cursor: int = 0) -> None:
        self.context, self.canvas = context, context.canvas
        # Each screen gives this its own meaning, and gets it back when the player returns.
        self.cursor = cursor
        self.message_bottom = HEIGHT  # A message over this screen has its lower edge at this y.
        self._is_laid_out = False

    def invalidate(self) -> None:
        """Make the next `draw` clear the canvas and lay the screen out again."""
        self._is_laid_out = False

    def draw(self) -> None:
        """Bring the canvas up to date, drawing the layout too if that is needed."""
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
        """Handle a press of a button, which is one of the numbers in `hardware.keys`."""

    def think(self) -> bool:
        """Do a short slice of background work between presses. Return whether there was any."""
        return False

    def heading(self, title: str, note: str = "") -> None:
        """Draw the bar at the top, with `title` at the left and `note` at the right."""
        self.canvas.fill(0, 0, WIDTH, HEADING_HEIGHT, SLATE)
        self.canvas.text(_MARGIN, 3, title, GOLD)
        self.canvas.text(WIDTH - _MARGIN, 3, note, PAPER, None, RIGHT)

    def footer(self, text: str, note: str = "") -> Label:
        """Draw the bottom line: `text` at the left, to say what the buttons do, and then `note`.

        Return the label that holds the note, at the right, so that the caller can change it.
        """
        self.canvas.text(_MARGIN, FOOTER_Y, text, GREY)
        label = Label(self.canvas, WIDTH - _MARGIN, FOOTER_Y, PANEL, None, RIGHT)
        label.show(note, GREY)
        return label

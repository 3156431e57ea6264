"""The base class of every screen: what the main loop calls to draw it and to pass it presses.

A screen is drawn in two parts. Its layout is drawn once. Its cells, the parts that can change,
remember what they show and are drawn again only when that changes.
"""

from __future__ import annotations

from patience import POINTER
from patience.ui.art import GOLD, GREY, PANEL, PAPER, SLATE
from patience.ui.cells import Label
from patience.ui.surface import HEIGHT, RIGHT, WIDTH

if POINTER:
    from patience.hardware import events, keys
    from patience.ui.surface import LEFT
    from patience.ui.targets import Target, bind, button_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.ui.context import Context
    from patience.ui.targets import Action

# An animation yields this, in place of a frame's milliseconds, to have the screen drawn.
DRAW = 0

HEADING_HEIGHT = 13
FOOTER_Y = HEIGHT - 9
_MARGIN = 3


class Screen:
    """One screen of the handheld.

    A screen is built afresh each time that the player comes or returns to it. So building it must
    not change the player's rounds, records or settings. Once it is left its attributes are set to
    None, so only a route that `holds_callbacks` may keep one of its methods.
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
        if POINTER:
            # These lines of text may name buttons. Each is kept under its x, y and alignment.
            self._lines_by_place: dict[tuple[int, int, int], str] = {}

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
        if POINTER:
            self.report_line(WIDTH - _MARGIN, 3, RIGHT, note)

    def footer(self, text: str, note: str = "") -> Label:
        """Draw the bottom line: `text` at the left, to say what the buttons do, and then `note`.

        Return the label that holds the note, at the right, so that the caller can change it.
        """
        self._footer_label = Label(self.canvas, _MARGIN, FOOTER_Y, PANEL)
        self.change_footer(text)
        label = Label(self.canvas, WIDTH - _MARGIN, FOOTER_Y, PANEL, None, RIGHT)
        label.show(note, GREY)
        if POINTER:
            self.report_line(WIDTH - _MARGIN, FOOTER_Y, RIGHT, note)
        return label

    def change_footer(self, text: str) -> None:
        """Replace the text at the left of the bottom line, which `footer` has drawn."""
        self._footer_label.show(text, GREY)
        if POINTER:
            self.report_line(_MARGIN, FOOTER_Y, LEFT, text)

    if POINTER:
        ENTER_BUTTON = keys.A  # The Enter key presses this.

        def list_targets(self) -> list[Target]:
            """List what can be clicked, the topmost first. By default, that is the buttons' names.

            This is called often, and must change nothing.
            """
            return [
                target
                for (x, y, align), line in self._lines_by_place.items()
                for target in button_names(self.canvas.style, x, y, line, align, self.press)
            ]

        def commands(self) -> dict[str, Action]:
            """Return the action for each of the commands in `events` that the screen takes now."""
            return {
                events.BACK: bind(self.press, keys.B),
                events.ENTER: bind(self.press, self.ENTER_BUTTON),
            }

        def scroll(self, point: Point, step: int) -> None:
            """Handle one notch of the wheel. `step` is 1 for down and -1 for up."""

        def hover_over_nothing(self) -> None:
            """Stop showing what a click would do, as the pointer has left for somewhere idle."""

        def hides_cursor(self) -> bool:
            """Return whether the buttons' cursor is out of sight, for the mouse's sake."""
            return False

        def forget_prompts(self) -> None:
            """Forget any hint, warning or question. This comes before each press and click."""

        def click_message(self) -> None:
            """Handle a click on the message, which has just been dismissed."""

        def restore_message(self) -> None:
            """Bring back a message that must stay, after a click that has left none."""

        def report_line(self, x: int, y: int, align: int, line: str) -> None:
            """Make the buttons' names clickable in a line of text that was drawn at this place."""
            self._lines_by_place[x, y, align] = line

        def digit_commands(self) -> dict[str, Action]:
            """Return the commands by which a typed digit begins a deal's number."""

            def begin_number(digit: str) -> None:
                from patience.routes import NUMBER

                self.context.first_digit = digit
                self.context.navigator.open(NUMBER)

            return {digit: bind(begin_number, digit) for digit in events.DIGITS}

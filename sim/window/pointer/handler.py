"""The base class of the pointer handlers, which turn the mouse's actions into button presses.

Each kind of screen on the badge has a subclass. A message is the badge's own text across the
screen. A question is asked by the window, which outlines the areas that can be clicked to answer.
"""

from typing import Any, NamedTuple

from pygame import Rect

from ..instant_driver import InstantDriver
from ..overlay import message_box
from .button_names import button_named_at

Point = tuple[int, int]
"""The x and y of a pixel on the badge's screen."""


class Cards(NamedTuple):
    """What the pointer can pick up: the card `first`, with any that lie on it, drawn in `box`."""

    first: int
    box: Rect


class PointerHandler:
    """By default, a click on a button's name presses that button, and the wheel is Up and Down.

    A subclass steers the badge's cursor with `driver.press` and the driver's other methods, and
    makes its last press with `driver.tap`, so that the result is seen and heard in real time.
    """

    # The Enter key presses this button.
    ENTER_BUTTON = "start"
    # If this is set, a double click counts as two clicks, unless the first changes the screen.
    # Otherwise it always counts as one.
    TAKES_DOUBLE_CLICKS = True

    def __init__(self, driver: InstantDriver) -> None:
        self.driver = driver
        self.overlay = driver.overlay
        self.badge = driver.badge
        self.screen: Any = self.badge.app.screen if self.badge.app else None

    def click(self, point: Point) -> None:
        """Handle a click at a point where `cards_at` finds nothing."""
        if button := self.button_at(point):
            self.driver.tap(button)

    def hover(self, point: Point) -> None:
        """Handle a move of the pointer with no button down.

        Unlike the other methods, this must call `driver.take_over` before it presses anything.
        """

    def scroll(self, point: Point, step: int) -> None:
        """Handle one notch of the wheel. `step` is 1 for down and -1 for up."""
        self.driver.tap("down" if step > 0 else "up")

    def button_at(self, point: Point) -> str | None:
        """Return the button whose name, such as "Ⓑ Back", is written at a point."""
        return button_named_at(self.badge.parts.panel.pixels, point)

    def is_on_message(self, point: Point) -> bool:
        return message_box(self.badge.app.message, self.screen.message_bottom).collidepoint(point)

    def cards_at(self, point: Point) -> Cards | None:
        """Return the cards that can be picked up at a point.

        The methods below are called only with cards that this has returned.
        """
        return None

    def play(self, cards: Cards) -> None:
        """Handle a click on cards."""

    def play_instead_of_answer(self, cards: Cards) -> None:
        """Handle a click on cards that were not among the answers to the question showing."""

    def drop_targets(self, cards: Cards) -> list[Rect]:
        """Return the areas to outline during a drag, where the cards may be dropped."""
        return []

    def target_label(self, cards: Cards, target: Rect) -> str:
        """Return the word to write over a drop target, or "" if it needs none."""
        return ""

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """Handle the end of a drag, with the pointer at `point` and the cards covering `box`."""

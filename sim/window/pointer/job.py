"""What the pointer does on any screen, unless that screen's job knows better."""

from typing import Any, NamedTuple

from pygame import Rect

from ..fingers import Fingers
from ..notes import band
from .names import button_named

Point = tuple[int, int]
"""A pixel of the badge's screen."""


class Cards(NamedTuple):
    """What the pointer can pick up: a card, with any that lie on it."""

    first: int
    box: Rect


class Job:
    """A subclass replaces what it knows better.

    It steers with `fingers.press` and the methods of Hands, and ends with `fingers.tap`.
    """

    ENTER = "start"  # the button that the Enter key presses
    TAKES_DOUBLE_CLICKS = True  # as two clicks, if the first leaves the screen showing

    def __init__(self, fingers: Fingers) -> None:
        self.fingers, self.notes, self.badge = fingers, fingers.notes, fingers.badge
        self.screen: Any = self.badge.app.screen if self.badge.app else None

    def click(self, point: Point) -> None:
        if button := self.button_at(point):
            self.fingers.tap(button)

    def hover(self, point: Point) -> None:
        """The pointer has moved here, with no button down. The fingers have not taken over."""

    def scroll(self, point: Point, step: int) -> None:
        """The wheel has turned a notch: 1 is down, and -1 up."""
        self.fingers.tap("down" if step > 0 else "up")

    def cards_at(self, point: Point) -> Cards | None:
        """Those drawn there. Only a job that finds any needs the next five."""
        return None

    def play(self, cards: Cards) -> None:
        """They were clicked."""

    def places_for(self, cards: Cards) -> list[Rect]:
        """Where they may be dropped."""
        return []

    def label_of(self, cards: Cards, place: Rect) -> str:
        """What dropping them there would do, if the place does not speak for itself."""
        return ""

    def play_instead(self, cards: Cards) -> None:
        """They were clicked, and are no answer to the question that was showing."""

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """They were let go in `box`, with the pointer at `point`."""

    def button_at(self, point: Point) -> str | None:
        """The button whose name is written there."""
        return button_named(self.badge.parts.panel.pixels, point)

    def is_on_message(self, point: Point) -> bool:
        return band(self.badge.app.message, self.screen.message_bottom).collidepoint(point)

"""Tells clicks from drags, and passes each to the pointer handler of the screen that shows.

A handler turns them into presses of the badge's buttons, which the driver makes. Every point here
is in the badge's pixels, counted from its screen's corner. A banner is the window's own message or
question, drawn over that screen.
"""

from dataclasses import dataclass
from math import dist

from PIL.Image import Image
from pygame import Rect

from ..board.display import HEIGHT, WIDTH
from .instant_driver import InstantDriver
from .overlay import Banner
from .pointer import current_handler
from .pointer.handler import Cards, Point, PointerHandler

SCREEN = Rect(0, 0, WIDTH, HEIGHT)

# The pointer may slip this many pixels during a click. Any more makes it a drag.
_CLICK_SLACK = 4
_DOUBLE_CLICK_MS = 350
# Cards that are dropped outside this area go back where they were.
_DROP_AREA = SCREEN.inflate(2 * _CLICK_SLACK, 2 * _CLICK_SLACK)


@dataclass
class Gesture:
    """A click or a drag, which lasts from the left button's going down until it comes up."""

    handler: PointerHandler
    start: Point
    # This is where the pointer is at present.
    point: Point
    # These are the cards that lay under the pointer at the start.
    cards: Cards | None
    # This is the question that was showing, which a click may answer.
    question: Banner | None
    # A drag is drawn over the screen as it was at the start, since the badge may move the cards
    # about when a message comes or goes.
    screenshot: Image
    is_drag: bool = False

    def dragged_box(self, cards: Cards) -> Rect:
        """Return the cards' box, moved as far as the pointer has moved."""
        return cards.box.move(self.point[0] - self.start[0], self.point[1] - self.start[1])


def _first_card(cards: Cards | None) -> int | None:
    return cards.first if cards else None


class Mouse:
    """Follows the pointer, the left button and the wheel."""

    def __init__(self, driver: InstantDriver) -> None:
        self._driver = driver
        self._overlay = driver.overlay
        self.gesture: Gesture | None = None
        self._point = (-1, -1)
        self._last_click: Gesture | None = None
        self._since_click_ms = 0.0

    def pass_time(self, ms: float) -> None:
        self._since_click_ms += ms

    def press(self, point: Point) -> None:
        """Begin a gesture, as the left button goes down.

        Any animation is finished first. If that changes the screen, or the card under the pointer,
        the press is ignored, because the player aimed at something else. A press on a banner only
        dismisses the banner.
        """
        driver = self._driver
        self.gesture = None
        self._point = point
        if not driver.take_over():
            return
        handler_before = current_handler(driver)
        cards_before = handler_before.cards_at(point)
        driver.skip_animation()
        handler = current_handler(driver)
        if self._is_unwanted_second_click(handler, point):
            self._since_click_ms = 0
            return
        banner = self._overlay.dismiss()
        cards = handler.cards_at(point)
        is_same_screen = handler.screen == handler_before.screen
        is_same_card = _first_card(cards) == _first_card(cards_before)
        is_on_banner = banner and banner.box.collidepoint(point)
        if is_same_screen and is_same_card and not is_on_banner:
            question = banner if banner and banner.answers else None
            screenshot = driver.badge.screenshot()
            self.gesture = Gesture(handler, point, point, cards, question, screenshot)

    def move(self, point: Point) -> None:
        """Continue the gesture in progress, or else hover over the screen."""
        driver = self._driver
        has_moved = point != self._point
        self._point = point
        if self.gesture:
            self.gesture.point = point
            self.gesture.is_drag |= dist(point, self.gesture.start) > _CLICK_SLACK
        elif has_moved and SCREEN.collidepoint(point) and not driver.badge.parts.held:
            if driver.badge.is_on and not driver.is_dark():
                current_handler(driver).hover(point)

    def release(self, point: Point) -> None:
        """End the gesture with a click or a drop, unless the screen has changed since it began."""
        gesture = self.gesture
        if not gesture:
            return
        self.move(point)
        self.gesture = None
        if not self._driver.take_over():
            return
        if current_handler(self._driver).screen != gesture.handler.screen:
            return
        if not gesture.is_drag:
            self._click(gesture)
            self._last_click = gesture
            self._since_click_ms = 0
        elif gesture.cards and _DROP_AREA.collidepoint(point):
            gesture.handler.drop(gesture.cards, point, gesture.dragged_box(gesture.cards))

    def scroll(self, notches: int) -> None:
        """Turn the wheel by some notches, which are positive for down and negative for up."""
        step = 1 if notches > 0 else -1
        for _ in range(abs(notches)):
            if not self.gesture and self._driver.take_over():
                self._overlay.dismiss()
                current_handler(self._driver).scroll(self._point, step)

    def cancel(self) -> bool:
        """Drop any gesture and any banner, and return whether a gesture or a question ended."""
        had_gesture = self.gesture is not None
        self.gesture = self._last_click = None
        banner = self._overlay.dismiss()
        return had_gesture or bool(banner and banner.answers)

    def _click(self, gesture: Gesture) -> None:
        handler, point = gesture.handler, gesture.start
        if gesture.question:
            # The question is already dismissed, so a click on no answer simply withdraws it.
            for answer in gesture.question.answers:
                if answer.box.collidepoint(point):
                    answer.on_click()
                    return
            if gesture.cards:
                handler.play_instead_of_answer(gesture.cards)
        elif gesture.cards:
            handler.play(gesture.cards)
        else:
            handler.click(point)

    def _is_unwanted_second_click(self, handler: PointerHandler, point: Point) -> bool:
        """Return whether a press is the second half of a double click, and must be ignored.

        The second half must not act on a screen or a card that the first half brought up.
        """
        last = self._last_click
        if not last or self._since_click_ms > _DOUBLE_CLICK_MS:
            return False
        if dist(point, last.start) > _CLICK_SLACK:
            return False
        return handler.screen != last.handler.screen or not handler.TAKES_DOUBLE_CLICKS

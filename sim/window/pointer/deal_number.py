"""The pointer handler for the screen on which a deal's number is entered, a digit at a time."""

from ...board.button_driver import DIGITS
from .handler import Point, PointerHandler

_LAST_DIGIT_RIGHT = 130
_DIGIT_PITCH = 20
# From the top, each digit's column holds an up arrow, the digit, and a down arrow.
_UP_ARROW_TOP = 28
_DIGIT_TOP = 42
_DOWN_ARROW_TOP = 61
_DOWN_ARROW_BOTTOM = 76


class DealNumberHandler(PointerHandler):
    """A click selects a digit. A click on one of its arrows, or the wheel, also changes it."""

    ENTER_BUTTON = "a"

    def click(self, point: Point) -> None:
        if not self._select_digit_at(point):
            super().click(point)
        elif point[1] < _DIGIT_TOP:
            self.driver.tap("up")
        elif point[1] >= _DOWN_ARROW_TOP:
            self.driver.tap("down")

    def scroll(self, point: Point, step: int) -> None:
        """Change the digit under the pointer, or else the one that is already selected."""
        self._select_digit_at(point)
        super().scroll(point, step)

    def _select_digit_at(self, point: Point) -> bool:
        """Select the digit in whose column a point lies, and return whether there is one."""
        x, y = point
        index_from_right = (_LAST_DIGIT_RIGHT - 1 - x) // _DIGIT_PITCH
        is_on_digit = 0 <= index_from_right < DIGITS and _UP_ARROW_TOP <= y < _DOWN_ARROW_BOTTOM
        if is_on_digit:
            self.driver.go_to_digit(index_from_right)
        return is_on_digit

"""The pointer on a deal number: it picks a digit, and turns it."""

from ...board.button_driver import DIGITS
from .job import Job, Point

_RIGHT, _PITCH = 130, 20
_TOP, _DIGIT_TOP, _DIGIT_BOTTOM, _BOTTOM = 28, 42, 61, 76  # the arrows lie above and below


class NumberJob(Job):
    ENTER = "a"

    def click(self, point: Point) -> None:
        if not self._pick(point):
            super().click(point)
        elif not _DIGIT_TOP <= point[1] < _DIGIT_BOTTOM:
            self.fingers.tap("up" if point[1] < _DIGIT_TOP else "down")

    def scroll(self, point: Point, step: int) -> None:
        self._pick(point)
        super().scroll(point, step)

    def _pick(self, point: Point) -> bool:
        place = (_RIGHT - 1 - point[0]) // _PITCH
        is_on_digit = 0 <= place < DIGITS and _TOP <= point[1] < _BOTTOM
        if is_on_digit:
            self.fingers.go_to_digit(place)
        return is_on_digit

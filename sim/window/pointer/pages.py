"""The pointer on screens that are only read."""

from ...board.display import HEIGHT
from ..notes import LINE
from .job import Job, Point


class HelpJob(Job):
    def click(self, point: Point) -> None:
        """A page speaks of the buttons, but only its footer offers them."""
        if point[1] >= HEIGHT - LINE:
            super().click(point)
        else:
            self.fingers.tap("a")

    def scroll(self, point: Point, step: int) -> None:
        """Buttons would leave at either end."""
        if 1 <= self.screen.cursor + step <= self.screen._pages:
            super().scroll(point, step)


class AnyButtonJob(Job):
    """For a screen that any button leaves."""

    def click(self, point: Point) -> None:
        self.fingers.tap("b")

    def scroll(self, point: Point, step: int) -> None:
        """It has nothing to scroll."""


class CrashJob(Job):
    ENTER = "a"

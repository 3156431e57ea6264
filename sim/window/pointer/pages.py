"""The pointer on screens that are only read or watched."""

from ...board.display import HEIGHT
from ..notes import LINE
from .job import Job, Point


class StillJob(Job):
    """Only a button's name takes a click."""

    ENTER = "a"

    def scroll(self, point: Point, step: int) -> None:
        """It has nothing to scroll."""


class AnyButtonJob(StillJob):
    """For a screen that any button leaves."""

    def click(self, point: Point) -> None:
        self.fingers.tap("b")


class _PagesJob(Job):
    """A click turns the page. The wheel stops at either end, where buttons would leave or wrap."""

    ENTER = "a"

    def pages(self) -> range:
        """The values of the screen's `cursor`."""
        raise NotImplementedError

    def click(self, point: Point) -> None:
        """A page may speak of the buttons, but only its footer offers them."""
        if point[1] >= HEIGHT - LINE:
            super().click(point)
        else:
            self.fingers.tap("a")

    def scroll(self, point: Point, step: int) -> None:
        if self.screen.cursor + step in self.pages():
            super().scroll(point, step)


class HelpJob(_PagesJob):
    def pages(self) -> range:
        return range(1, self.screen._pages + 1)


class StatisticsJob(_PagesJob):
    def pages(self) -> range:
        return range(len(self.screen._pages))


class TurningPointJob(_PagesJob):
    def pages(self) -> range:
        return range(len(self.screen._pages))

    def click(self, point: Point) -> None:
        """On the better move's page A takes moves back, so there only its name presses it."""
        button = self.button_at(point) if self.is_on_message(point) else None
        if button in ("a", "b"):
            self.fingers.tap(button)
        else:
            self.fingers.tap("right" if self.screen._finding.plan else "a")


class WatchJob(Job):
    """As with a film, a click pauses it. The wheel steps through the moves."""

    ENTER = "a"

    def click(self, point: Point) -> None:
        button = self.button_at(point) if self.is_on_message(point) else None
        self.fingers.tap(button or "a")

    def scroll(self, point: Point, step: int) -> None:
        self.fingers.tap("right" if step > 0 else "left")

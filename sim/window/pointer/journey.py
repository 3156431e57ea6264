"""The pointer on a journey's map: the cursor follows it, and a click plays a level."""

from pygame import Rect

from patience.play.records.layouts import LEVELS

from .choosing import ChoosingJob
from .job import Point

_MARGIN = 2  # pixels around a stop that count as on it


class JourneyJob(ChoosingJob):
    def choice_at(self, point: Point) -> int | None:
        stops = (it for it in self.screen.shown() if self._stop(it).collidepoint(point))
        return next(stops, None)

    def go_to(self, choice: int) -> None:
        """The road runs the other way on every other row, but Up and Down keep the column."""
        page = len(self.screen.shown())

        def place(level: int) -> tuple[int, int, int]:
            stop = self._stop(level)
            return (level - 1) // page, stop.y, stop.x

        there = place(choice)
        for _ in range(LEVELS):
            here = place(self.screen.cursor)
            if here == there:
                return
            back, on = ("left", "right") if here[:2] == there[:2] else ("up", "down")
            self.fingers.press(on if here < there else back)

    def scroll(self, point: Point, step: int) -> None:
        """A page a notch, to the level that lies in the same place."""
        level = self.screen.cursor + step * len(self.screen.shown())
        if 1 <= level <= LEVELS:
            self.go_to(level)

    def dismiss(self) -> None:
        level = self.screen.cursor
        self.go_to(level + 1 if level == self.screen.shown()[0] else level - 1)
        self.go_to(level)

    def _stop(self, level: int) -> Rect:
        box = self.badge.module("patience.screens.journey.level_map").box_of(level)
        return Rect(box).inflate(2 * _MARGIN, 2 * _MARGIN)

"""Provides `desktop`, the one module that the simulated board has and a real one lacks.

Through it the window sends events to the program, and asks what can be clicked. Only plain data
crosses, in the forms that `patience.hardware.events` gives. A program that was built for the badge
never connects, and then events are dropped.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from patience.hardware import events

if TYPE_CHECKING:
    from patience.hardware.events import Box, Event, Point, SceneData


class Drop(NamedTuple):
    """A place where carried cards may be let go."""

    area: Box
    outline: Box | None  # A place that would refuse the cards has none.
    label: str


class Target(NamedTuple):
    """A part of the screen that takes a click."""

    name: str  # This identifies it among the screen's targets, and is never shown.
    box: Box
    look: int
    label: str  # If there is one, the window draws the target as a small button.
    takes_double_clicks: bool  # If so, a double click counts as two clicks, and otherwise as one.
    carried: Box | None  # A drag lifts this part of the screen.
    drops: Sequence[Drop]

    def covers(self, point: Point) -> bool:
        x, y, width, height = self.box
        return x <= point[0] < x + width and y <= point[1] < y + height


class Scene(NamedTuple):
    """What the screen offers at one moment."""

    screen_number: int = 0  # This goes up at each change of screen.
    targets: Sequence[Target] = ()  # The topmost comes first.
    commands: Sequence[str] = ()

    def target_at(self, point: Point) -> Target | None:
        return next((target for target in self.targets if target.covers(point)), None)

    def target_named(self, name: str) -> Target | None:
        return next((target for target in self.targets if target.name == name), None)


class Desktop:
    """The link with one run of the program, which calls `connect` and `next_event`."""

    def __init__(self) -> None:
        self._describe: Callable[[], SceneData] | None = None
        self._events: deque[Event] = deque()
        self._point = (-1, -1)

    def connect(self, describe: Callable[[], SceneData]) -> None:
        """Take the function that describes the scene. It is called between the loop's turns."""
        self._describe = describe

    def next_event(self) -> Event | None:
        return self._events.popleft() if self._events else None

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def move_to(self, point: Point) -> None:
        """Queue a move of the pointer. It replaces one that the program has yet to take."""
        self._point = point
        if self._events and self._events[-1][0] == events.MOVE:
            self._events.pop()
        self.send(events.MOVE)

    def send(self, kind: int, name: str = "", number: int = 0, point: Point | None = None) -> None:
        """Queue an event. Without a `point`, it happens where the pointer last was."""
        self._point = point or self._point
        if self._describe:
            self._events.append((kind, self._point, name, number))

    def scene(self) -> Scene:
        if not self._describe:
            return Scene()
        screen_number, described, commands = self._describe()
        targets = [Target(*it[:-1], [Drop(*drop) for drop in it[-1]]) for it in described]
        return Scene(screen_number, targets, commands)

"""Tells clicks from drags, and sends them to the program as events.

The program's scene says what can be clicked and where cards can be dropped, so this knows no
screen. Every point here is in the badge's pixels, counted from its screen's corner.
"""

from dataclasses import dataclass
from math import inf

from PIL.Image import Image
from pygame import Rect

from patience.hardware import events

from ..board.desktop import Target
from ..board.display import HEIGHT, WIDTH
from ..board.simulator import Simulator

Point = tuple[int, int]
# A click's subject is a button of the toolbar, or a screen's number and a target's name.
Subject = str | tuple[int, str]

SCREEN = Rect(0, 0, WIDTH, HEIGHT)

# The pointer may slip this many pixels during a click, or between the halves of a double click.
_CLICK_SLACK = 6
# Cards that were carried less far than this go back, since the hand may only have slipped.
_SHORTEST_DRAG = 12
# Desktops allow 400 to 500 ms between the halves of a double click.
_DOUBLE_CLICK_MS = 520
# A drop a little off the screen counts as one at its edge. Outside this area, the cards go back.
_DROP_AREA = SCREEN.inflate(48, 48)


def _distance(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


@dataclass
class Gesture:
    """A click or a drag, which lasts from the left button's going down until it comes up."""

    screen_number: int
    target: Target
    start: Point
    point: Point  # This is where the pointer is at present.
    screenshot: Image  # Carried cards are cut from this, which was taken at the start.
    has_strayed: bool = False

    @property
    def carried_box(self) -> Rect | None:
        """The place of the cards that are being carried, or None if there are none."""
        if not (self.has_strayed and self.target.carried):
            return None
        return Rect(self.target.carried).move(
            self.point[0] - self.start[0], self.point[1] - self.start[1]
        )

    @property
    def drop_index(self) -> int:
        """The index of the drop that would take the cards now, or NO_DROP.

        Across the screen that goes by the cards' middle, and down it by the pointer.
        """
        box = self.carried_box
        is_far_enough = _distance(self.start, self.point) >= _SHORTEST_DRAG
        if not (box and is_far_enough and _DROP_AREA.collidepoint(self.point)):
            return events.NO_DROP
        aim = Rect(box.centerx, self.point[1], 1, 1).clamp(SCREEN)
        return aim.collidelist([drop.area for drop in self.target.drops])


class Mouse:
    """Follows the pointer, the left button and the wheel."""

    def __init__(self, badge: Simulator) -> None:
        self._badge = badge
        self.gesture: Gesture | None = None
        self.point: Point | None = None
        # These describe the last click: its place, and what a second click there may repeat.
        self._clicked_at: Point | None = None
        self._repeatable: Subject | None = None
        self._since_click_ms = inf

    def pass_time(self, ms: float) -> None:
        self._since_click_ms += ms

    def move(self, point: Point) -> None:
        """Continue the gesture in progress, or else hover.

        The first report is no move, since a window gets it by opening under a pointer at rest.
        """
        last_point, self.point = self.point, point
        gesture, desktop = self.gesture, self._badge.parts.desktop
        if gesture:
            drop_before = gesture.drop_index
            gesture.point = point
            gesture.has_strayed |= _distance(point, gesture.start) > _CLICK_SLACK
            if gesture.drop_index != drop_before:
                desktop.send(events.DRAG, gesture.target.name, gesture.drop_index)
        elif last_point not in (None, point):
            desktop.move_to(point)

    def press(self, point: Point) -> None:
        """Begin a gesture, as the left button goes down.

        Any animation is finished first. If that takes away what the player saw under the pointer,
        the press is ignored.
        """
        desktop = self._badge.parts.desktop
        self.gesture, self.point = None, point
        seen = desktop.scene()
        aimed_at = seen.target_at(point)
        if self.is_second_click(point, (seen.screen_number, aimed_at.name) if aimed_at else None):
            return
        self._badge.send(events.TOUCH, point=point)
        scene = desktop.scene()
        target = scene.target_named(aimed_at.name) if aimed_at else None
        if target and scene.screen_number == seen.screen_number:
            self.gesture = Gesture(
                scene.screen_number, target, point, point, self._badge.screenshot()
            )

    def release(self, point: Point) -> None:
        """End the gesture with a click or a drop, unless the screen has changed since it began."""
        gesture = self.gesture
        if not gesture:
            return
        self.move(point)
        self.gesture = None
        badge, target = self._badge, gesture.target
        badge.catch_up()
        if badge.parts.desktop.scene().screen_number != gesture.screen_number:
            return
        if gesture.carried_box:
            badge.send(events.DROP, target.name, gesture.drop_index, point)
        elif not gesture.has_strayed or target.covers(point):
            badge.send(events.CLICK, target.name, point=gesture.start)
            identity = gesture.screen_number, target.name
            self.note_click(point, identity if target.takes_double_clicks else None)

    def scroll(self, notches: int) -> None:
        """Turn the wheel by some notches, which are positive for down and negative for up."""
        for _ in range(0 if self.gesture else abs(notches)):
            self._badge.send(events.SCROLL, number=1 if notches > 0 else -1, point=self.point)

    def cancel(self) -> bool:
        """Put back any cards that are being carried, and return whether a gesture has ended."""
        gesture, self.gesture = self.gesture, None
        if gesture and gesture.carried_box:
            self._badge.send(events.DROP, gesture.target.name, events.NO_DROP)
        return gesture is not None

    def note_click(self, point: Point | None, repeatable: Subject | None) -> None:
        """Remember a click. `repeatable` identifies what it hit, if that may be clicked rapidly.

        With no `point`, a press anywhere may be its second half.
        """
        self._clicked_at, self._repeatable, self._since_click_ms = point, repeatable, 0

    def is_second_click(self, point: Point, subject: Subject | None) -> bool:
        """Return whether a press on `subject` only continues a double click, so must be ignored.

        Such a press must not act on a screen, a card or a warning that the first half brought up.
        """
        is_near = _distance(point, self._clicked_at or point) <= _CLICK_SLACK
        is_repeat = subject is not None and subject == self._repeatable
        if not is_near or self._since_click_ms > _DOUBLE_CLICK_MS or is_repeat:
            return False
        self._since_click_ms = 0
        return True

"""Tells clicks from drags, and hands each to the job of the screen that shows."""

from dataclasses import dataclass
from math import dist

from PIL.Image import Image
from pygame import Rect

from ..board.display import HEIGHT, WIDTH
from .fingers import Fingers
from .notes import Note
from .pointer import job_for
from .pointer.job import Cards, Job, Point

SCREEN = Rect(0, 0, WIDTH, HEIGHT)

_SLACK = 4  # the badge's pixels that the pointer may slip in a click
_DOUBLE_CLICK_MS = 350


@dataclass
class Grip:
    """From the left button's going down to its coming up."""

    job: Job
    start: Point
    point: Point
    cards: Cards | None
    question: Note | None  # that it may answer
    seen: Image  # the screen as it began, for a message may move the cards about
    is_drag: bool = False

    def carried(self, cards: Cards) -> Rect:
        return cards.box.move(self.point[0] - self.start[0], self.point[1] - self.start[1])


class Mouse:
    def __init__(self, fingers: Fingers) -> None:
        self._fingers, self._notes = fingers, fingers.notes
        self.grip: Grip | None = None
        self._point = (-1, -1)
        self._last_click: Grip | None = None
        self._since_click_ms = 0.0

    def age(self, ms: float) -> None:
        self._since_click_ms += ms

    def press(self, point: Point) -> None:
        fingers = self._fingers
        self.grip, self._point = None, point
        if not fingers.take_over():
            return
        seen = job_for(fingers)
        cards = seen.cards_at(point)
        fingers.skip_motion()
        job = job_for(fingers)
        if self._is_echo(job, point):
            self._since_click_ms = 0
            return
        note, found = self._notes.take_down(), job.cards_at(point)
        is_as_seen = job.screen == seen.screen and (cards and cards.first) == (
            found and found.first
        )
        if is_as_seen and not (note and note.box.collidepoint(point)):
            question = note if note and note.answers else None
            self.grip = Grip(job, point, point, found, question, fingers.badge.screenshot())

    def move(self, point: Point) -> None:
        fingers, has_moved, self._point = self._fingers, point != self._point, point
        if self.grip:
            self.grip.point = point
            self.grip.is_drag |= dist(point, self.grip.start) > _SLACK
        elif has_moved and SCREEN.collidepoint(point) and not fingers.badge.parts.held:
            if fingers.badge.is_on and not fingers.is_dark():
                job_for(fingers).hover(point)

    def release(self, point: Point) -> None:
        if not self.grip:
            return
        self.move(point)
        grip, self.grip = self.grip, None
        if not self._fingers.take_over() or job_for(self._fingers).screen != grip.job.screen:
            return
        if not grip.is_drag:
            self._click(grip)
            self._last_click, self._since_click_ms = grip, 0
        elif grip.cards and SCREEN.inflate(2 * _SLACK, 2 * _SLACK).collidepoint(point):
            grip.job.drop(grip.cards, point, grip.carried(grip.cards))

    def scroll(self, notches: int) -> None:
        """Down is positive."""
        for _ in range(abs(notches)):
            if not self.grip and self._fingers.take_over():
                self._notes.take_down()
                job_for(self._fingers).scroll(self._point, 1 if notches > 0 else -1)

    def cancel(self) -> bool:
        """Put down any cards and any question, and say whether there were some."""
        grip, self.grip, self._last_click = self.grip, None, None
        note = self._notes.take_down()
        return bool(grip or (note and note.answers))

    def _click(self, grip: Grip) -> None:
        if grip.question:  # a click elsewhere withdraws it
            answers = [it for it in grip.question.answers if it.place.collidepoint(grip.start)]
            if answers:
                answers[0].give()
            elif grip.cards:
                grip.job.play_instead(grip.cards)
        elif grip.cards:
            grip.job.play(grip.cards)
        else:
            grip.job.click(grip.start)

    def _is_echo(self, job: Job, point: Point) -> bool:
        """The second half of a double click must not act on what the first half brought up."""
        last = self._last_click
        if not last or self._since_click_ms > _DOUBLE_CLICK_MS or dist(point, last.start) > _SLACK:
            return False
        return job.screen != last.job.screen or not job.TAKES_DOUBLE_CLICKS

"""Reads the eight buttons. A held direction repeats, and so does B, which is undo at the table.

A repeats only when a screen asks it to, as the table does while A is Redo.

On a PyGamer, the four directions come from the two axes of its analogue stick.
"""

from __future__ import annotations

import board
import keypad

from patience.clock import now, since
from patience.hardware import MODELS
from patience.hardware.keys import DOWN, LEFT, NONE, RIGHT, UP, A, B

# A held button first repeats after this long, and then at one of the two intervals below.
_FIRST_REPEAT_MS = 350
_REPEAT_MS = 110
_UNDO_REPEAT_MS = 200


def step(button: int) -> int:
    """Return which way a button moves through a list: -1 for Left and Up, and 1 for any other."""
    return -1 if button == LEFT or button == UP else 1


def open_keys() -> keypad.ShiftRegisterKeys:
    """Start the firmware's scanner, which queues each press and release in the background."""
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=MODELS[board.board_id].key_count,
        value_when_pressed=True,
    )


class Buttons:
    """Reports presses one at a time. Only the button that was pressed last can repeat."""

    def __init__(self) -> None:
        self._keys = open_keys()
        self._event = keypad.Event()
        self._axes = []
        if MODELS[board.board_id].has_stick:
            from patience.hardware.stick import Axis

            self._axes = [Axis("JOYSTICK_X", LEFT, RIGHT), Axis("JOYSTICK_Y", UP, DOWN)]
        # The repeating button is reported again `_repeat_ms` after `_reported_at`.
        self._repeating = NONE
        self._may_repeat = False
        self._reported_at = self._repeat_ms = 0

    def read(self) -> int:
        """Return the next button pressed or repeated, or NONE. This allocates no memory."""
        events, event = self._keys.events, self._event
        while events.get_into(event):
            if event.pressed:
                return self._note_press(event.key_number)
            self._note_release(event.key_number)
        if events.overflowed:  # A release may have been dropped from the full queue.
            events.clear()
            self.stop_repeating()
        for axis in self._axes:
            direction = axis.read()
            if direction != axis.direction:
                self._note_release(axis.direction)
                axis.direction = direction
                if direction != NONE:
                    return self._note_press(direction)
        is_due = self._may_repeat and since(self._reported_at) >= self._repeat_ms
        if is_due and self._repeating != NONE:
            self._reported_at = now()
            self._repeat_ms = _REPEAT_MS if self._repeating >= RIGHT else _UNDO_REPEAT_MS
            self._may_repeat = self._repeating != A
            return self._repeating
        return NONE

    def repeat_a_once(self) -> None:
        """Let A, which has just been reported, be reported once more if it stays down."""
        self._may_repeat = True

    def stop_repeating(self) -> None:
        """Stop a held button from repeating, until it is pressed again."""
        self._repeating = NONE

    def _note_press(self, button: int) -> int:
        """Start timing the repeats of a button that has gone down, and return that button."""
        is_direction = button >= RIGHT
        self._repeating = button
        self._may_repeat = is_direction or button == B
        self._reported_at = now()
        self._repeat_ms = _FIRST_REPEAT_MS
        return button

    def _note_release(self, button: int) -> None:
        if button == self._repeating:
            self._repeating, self._may_repeat = NONE, False

"""The eight buttons. Held directions repeat, and so does B."""

from __future__ import annotations

import board
import keypad

from patience.clock import now, since
from patience.hardware import MODELS
from patience.hardware.keys import DOWN, LEFT, NONE, RIGHT, UP, B

_FIRST_REPEAT_MS = 350
_REPEAT_MS = 110
_UNDO_REPEAT_MS = 200


def step(button: int) -> int:
    """Which way a button moves through a list: back for Left and Up, else on."""
    return -1 if button == LEFT or button == UP else 1


def open_keys() -> keypad.ShiftRegisterKeys:
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=MODELS[board.board_id].keys,
        value_when_pressed=True,
    )


class Buttons:
    def __init__(self) -> None:
        self._keys = open_keys()
        self._event = keypad.Event()
        self._axes = []
        if MODELS[board.board_id].has_stick:
            from patience.hardware.stick import Axis

            self._axes = [Axis("JOYSTICK_X", LEFT, RIGHT), Axis("JOYSTICK_Y", UP, DOWN)]
        self._held = NONE
        self._since = self._wait = 0

    def read(self) -> int:
        """The next press, or NONE. Allocates nothing."""
        events, event = self._keys.events, self._event
        while events.get_into(event):
            if event.pressed:
                return self._press(event.key_number)
            self._release(event.key_number)
        if events.overflowed:  # a release may have been dropped
            events.clear()
            self.stop_repeating()
        for axis in self._axes:
            pushed = axis.read()
            if pushed != axis.pushed:
                self._release(axis.pushed)
                axis.pushed = pushed
                if pushed != NONE:
                    return self._press(pushed)
        if self._held != NONE and since(self._since) >= self._wait:
            self._since, self._wait = now(), _UNDO_REPEAT_MS if self._held == B else _REPEAT_MS
            return self._held
        return NONE

    def stop_repeating(self) -> None:
        self._held = NONE

    def _press(self, button: int) -> int:
        self._held = button if button >= RIGHT or button == B else NONE
        self._since, self._wait = now(), _FIRST_REPEAT_MS
        return button

    def _release(self, button: int) -> None:
        if button == self._held:
            self._held = NONE

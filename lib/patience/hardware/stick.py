"""Reads the PyGamer's analogue stick as if it were four direction buttons."""

from __future__ import annotations

import analogio
import board

from patience.hardware.keys import NONE

# A reading runs from 0 to 65535, and one beyond either threshold is a push.
_LOW_THRESHOLD = 15000
_HIGH_THRESHOLD = 50000
_MIDDLE = 32768


class Axis:
    """One axis of the stick, which stands for one button at its low end and another at its high.

    A push lasts until the stick is half-way back from the threshold to where it rests, so that a
    wobble is not a second push. The caller must store each result of `read` in `direction`.
    """

    def __init__(self, pin_name: str, low_button: int, high_button: int) -> None:
        self._input = analogio.AnalogIn(getattr(board, pin_name))
        self._low_button, self._high_button = low_button, high_button
        # The stick is taken to be at rest now, unless it is clearly being pushed.
        value = self._input.value
        self._rest_value = value if _LOW_THRESHOLD <= value <= _HIGH_THRESHOLD else _MIDDLE
        self.direction = NONE

    def read(self) -> int:
        """Return the button that the stick is pushed towards, or NONE."""
        value = self._input.value
        # Doubling the value compares it with a half-way point, without a division.
        is_still_low = (
            self.direction == self._low_button and 2 * value < _LOW_THRESHOLD + self._rest_value
        )
        if value < _LOW_THRESHOLD or is_still_low:
            return self._low_button
        is_still_high = (
            self.direction == self._high_button and 2 * value > _HIGH_THRESHOLD + self._rest_value
        )
        if value > _HIGH_THRESHOLD or is_still_high:
            return self._high_button
        return NONE

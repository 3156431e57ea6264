"""The PyGamer's stick, as a d-pad."""

from __future__ import annotations

import analogio
import board

from patience.hardware.keys import NONE

_LOW = 15000
_HIGH = 50000
_MIDDLE = 32768


class Axis:
    """A push ends half-way back to where the stick rests, so a wobble is not a second push."""

    def __init__(self, name: str, low: int, high: int) -> None:
        self._source = analogio.AnalogIn(getattr(board, name))
        self._low, self._high = low, high
        value = self._source.value
        self._rest = value if _LOW <= value <= _HIGH else _MIDDLE
        self.pushed = NONE

    def read(self) -> int:
        value = self._source.value
        if value < _LOW or (self.pushed == self._low and 2 * value < _LOW + self._rest):
            return self._low
        if value > _HIGH or (self.pushed == self._high and 2 * value > _HIGH + self._rest):
            return self._high
        return NONE

"""Reads the screen's backlight, whose pin (PA01) is the second output of timer TC2."""

from .addresses import TCS
from .registers import Registers

_TIMER = TCS[2]
_CTRLA, _ENABLE = _TIMER + 0x00, 1 << 1
# CCBUF0 holds the timer's period, and CCBUF1 how much of each period is lit.
_CCBUF0, _CCBUF1 = _TIMER + 0x30, _TIMER + 0x32


def brightness(registers: Registers) -> float:
    """Return the share of the time for which the backlight is lit, from 0 to 1."""
    period = registers.get(_CCBUF0, 2)
    if not (period and registers.get(_CTRLA) & _ENABLE):
        return 0.0
    return min(1.0, registers.get(_CCBUF1, 2) / period)

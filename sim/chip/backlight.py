"""The screen's backlight: TFT_LITE is PA01, the second output of timer TC2."""

from .addresses import TCS
from .registers import Registers

_TIMER = TCS[2]
_CTRLA, _ENABLE = _TIMER + 0x00, 1 << 1
_CCBUF0, _CCBUF1 = _TIMER + 0x30, _TIMER + 0x32  # the period, and how much of it is lit


def brightness(registers: Registers) -> float:
    period = registers.get(_CCBUF0, 2)
    if not (period and registers.get(_CTRLA) & _ENABLE):
        return 0.0
    return min(1.0, registers.get(_CCBUF1, 2) / period)

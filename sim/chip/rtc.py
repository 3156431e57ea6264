"""Models the real-time counter (RTC), which is the firmware's clock and gives it a regular tick.

The count is worked out from the processor's cycles. Registers have the data sheet's names.
"""

from .addresses import RTC
from .cpu import HERTZ, Cpu
from .registers import Registers

IRQ = 11
_INTENCLR, _INTENSET, _INTFLAG = RTC + 0x08, RTC + 0x0A, RTC + 0x0C
_COUNT, _COMP0 = RTC + 0x18, RTC + 0x20
# These are the two interrupts: PER2 is the tick, and CMP0 is the count reaching COMP0.
_PER2, _CMP0 = 1 << 2, 1 << 8
_COUNTS_PER_SECOND, _COUNTS_PER_TICK = 16384, 16
# More than _POLLS reads of the count in a row, each within _POLL_CYCLES of the last, mean that the
# firmware is only waiting for time to pass.
_POLL_CYCLES, _POLLS = 250, 6


def _time_of(count: int) -> int:
    """Return the first cycle at which the counter shows `count`."""
    return -(-count * HERTZ // _COUNTS_PER_SECOND)


class Rtc:
    def __init__(self, cpu: Cpu, registers: Registers) -> None:
        self._cpu, self._registers = cpu, registers
        self._enabled_interrupts = self._flags = self._flagged_count = 0
        self._polled_at = self._polls = 0
        registers.readers |= {_INTFLAG: self._read_flags, _COUNT: self._read_count}
        registers.writers |= {
            _INTENCLR: self._disable,
            _INTENSET: self._enable,
            _INTFLAG: self._clear_flags,
        }

    def is_interrupting(self) -> bool:
        return bool(self._read_flags() & self._enabled_interrupts)

    def next_event(self) -> int:
        """Return the cycle of the next tick, or of the count reaching COMP0 if that is sooner."""
        count = self._count()
        compare = self._registers.get(_COMP0)
        tick = (count // _COUNTS_PER_TICK + 1) * _COUNTS_PER_TICK
        return _time_of(compare if count < compare < tick else tick)

    def _count(self) -> int:
        return self._cpu.meter.now * _COUNTS_PER_SECOND // HERTZ

    def _read_count(self) -> int:
        """Return the count, skipping to the next one if the firmware is only polling it.

        The firmware spends the last millisecond of every sleep in such a loop.
        """
        cpu = self._cpu
        self._polls = self._polls + 1 if cpu.now - self._polled_at < _POLL_CYCLES else 0
        if self._polls > _POLLS:
            cpu.wait(_time_of(self._count() + 1), "spinning")
        self._polled_at = cpu.now
        return self._count()

    def _read_flags(self) -> int:
        """Flag each interrupt that fell due since the last call, and return the flags."""
        count = self._count()
        previous = self._flagged_count
        if count != previous:
            self._flagged_count = count
            if count // _COUNTS_PER_TICK != previous // _COUNTS_PER_TICK:
                self._flags |= _PER2
            if previous < self._registers.get(_COMP0) <= count:
                self._flags |= _CMP0
        return self._flags

    def _clear_flags(self, mask: int) -> None:
        self._flags = self._read_flags() & ~mask

    def _enable(self, mask: int) -> None:
        self._enabled_interrupts |= mask

    def _disable(self, mask: int) -> None:
        self._enabled_interrupts &= ~mask

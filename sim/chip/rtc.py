"""The real-time counter, which is the firmware's clock and its tick."""

from .addresses import RTC
from .cpu import HERTZ, Cpu
from .registers import Registers

IRQ = 11
_INTENCLR, _INTENSET, _INTFLAG = RTC + 0x08, RTC + 0x0A, RTC + 0x0C
_COUNT, _COMP0 = RTC + 0x18, RTC + 0x20
_PER2, _CMP0 = 1 << 2, 1 << 8  # interrupts: the tick, and the count reaching COMP0
_COUNTS_A_SECOND, _COUNTS_A_TICK = 16384, 16
_POLL_CYCLES, _POLLS = 250, 6  # more reads than this, closer together than that, are a spin


def _time_of(count: int) -> int:
    """The first cycle at which the counter shows `count`."""
    return -(-count * HERTZ // _COUNTS_A_SECOND)


class Rtc:
    def __init__(self, cpu: Cpu, registers: Registers) -> None:
        self._cpu, self._registers = cpu, registers
        self._enabled = self._flags = self._seen = 0
        self._polled_at = self._polls = 0
        registers.readers |= {_INTFLAG: self._read_flags, _COUNT: self._read_count}
        registers.writers |= {
            _INTENCLR: self._disable,
            _INTENSET: self._enable,
            _INTFLAG: self._clear_flags,
        }

    def is_interrupting(self) -> bool:
        return bool(self._read_flags() & self._enabled)

    def next_event(self) -> int:
        """When the next tick or match is due, in cycles."""
        count, compare = self._count(), self._registers.get(_COMP0)
        tick = (count // _COUNTS_A_TICK + 1) * _COUNTS_A_TICK
        return _time_of(compare if count < compare < tick else tick)

    def _count(self) -> int:
        return self._cpu.meter.now * _COUNTS_A_SECOND // HERTZ

    def _read_count(self) -> int:
        """A sleep spins through its last millisecond, so skip a loop that only reads the time."""
        cpu = self._cpu
        self._polls = self._polls + 1 if cpu.now - self._polled_at < _POLL_CYCLES else 0
        if self._polls > _POLLS:
            cpu.wait(_time_of(self._count() + 1), "spinning")
        self._polled_at = cpu.now
        return self._count()

    def _read_flags(self) -> int:
        count, seen = self._count(), self._seen
        if count != seen:
            self._seen = count
            if count // _COUNTS_A_TICK != seen // _COUNTS_A_TICK:
                self._flags |= _PER2
            if seen < self._registers.get(_COMP0) <= count:
                self._flags |= _CMP0
        return self._flags

    def _clear_flags(self, mask: int) -> None:
        self._flags = self._read_flags() & ~mask

    def _enable(self, mask: int) -> None:
        self._enabled |= mask

    def _disable(self, mask: int) -> None:
        self._enabled &= ~mask

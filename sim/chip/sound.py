"""The notes that the firmware plays: DMA loops one period of a wave, paced by a timer."""

from dataclasses import dataclass
from functools import partial

from .addresses import TCS
from .cpu import PERIPHERAL_HERTZ, Cpu
from .registers import Registers

_CTRLA, _CTRLBSET, _CC0 = 0x00, 0x05, 0x1C
_PRESCALER_SHIFT, _PRESCALERS = 8, (1, 2, 4, 8, 16, 64, 256, 1024)  # in CTRLA
_CMD_SHIFT, _RETRIGGER = 5, 1  # in CTRLBSET


@dataclass
class Note:
    """Times are in cycles."""

    start: int
    hertz: int
    end: int | None = None  # None while it sounds


class Sound:
    def __init__(self, cpu: Cpu, registers: Registers) -> None:
        self.notes: list[Note] = []
        self._cpu, self._registers = cpu, registers
        self._samples = 0
        for timer in TCS:
            registers.writers[timer + _CTRLBSET] = partial(self._command, timer)

    def load(self, samples: int) -> None:
        """A wave is ready, and will sound when a timer starts."""
        self.stop()
        self._samples = samples

    def stop(self) -> None:
        self._samples = 0
        if self.notes and self.notes[-1].end is None:
            self.notes[-1].end = self._cpu.now

    def _command(self, timer: int, value: int) -> None:
        if value >> _CMD_SHIFT == _RETRIGGER and self._samples:
            choice = (self._registers.get(timer + _CTRLA) >> _PRESCALER_SHIFT) % len(_PRESCALERS)
            period = self._registers.get(timer + _CC0, 2) + 1
            rate = PERIPHERAL_HERTZ / _PRESCALERS[choice] / period
            self.notes.append(Note(self._cpu.now, round(rate / self._samples)))
            self._samples = 0

"""Records the notes that the firmware plays.

The firmware has the DMA controller loop one period of a wave, and a timer paces its samples. So the
pitch is the timer's rate divided by the number of samples.
"""

from dataclasses import dataclass
from functools import partial

from .addresses import TCS
from .cpu import PERIPHERAL_HERTZ, Cpu
from .registers import Registers

# These are offsets within a timer. CC0 holds one less than the timer's period.
_CTRLA, _CTRLBSET, _CC0 = 0x00, 0x05, 0x1C
# Three bits of CTRLA choose the number by which the timer's clock is divided.
_PRESCALER_SHIFT, _PRESCALERS = 8, (1, 2, 4, 8, 16, 64, 256, 1024)
# The top bits of CTRLBSET are a command, and RETRIGGER is the one that starts the timer.
_CMD_SHIFT, _RETRIGGER = 5, 1


@dataclass
class Note:
    """Describes one note. Times are in processor cycles, and `end` is None while it sounds."""

    start: int
    hertz: int
    end: int | None = None


class Sound:
    def __init__(self, cpu: Cpu, registers: Registers) -> None:
        self.notes: list[Note] = []
        self._cpu, self._registers = cpu, registers
        self._samples = 0
        for timer in TCS:
            registers.writers[timer + _CTRLBSET] = partial(self._on_timer_command, timer)

    def load(self, samples: int) -> None:
        """End any note, and get ready for a wave of this many samples to start with a timer."""
        self.stop()
        self._samples = samples

    def stop(self) -> None:
        self._samples = 0
        if self.notes and self.notes[-1].end is None:
            self.notes[-1].end = self._cpu.now

    def _on_timer_command(self, timer: int, value: int) -> None:
        """Begin a note, if this command starts a timer while a wave is waiting."""
        if value >> _CMD_SHIFT == _RETRIGGER and self._samples:
            prescaler_index = (self._registers.get(timer + _CTRLA) >> _PRESCALER_SHIFT) % len(
                _PRESCALERS
            )
            period = self._registers.get(timer + _CC0, 2) + 1
            sample_rate = PERIPHERAL_HERTZ / _PRESCALERS[prescaler_index] / period
            self.notes.append(Note(self._cpu.now, round(sample_rate / self._samples)))
            self._samples = 0

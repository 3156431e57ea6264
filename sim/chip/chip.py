"""The SAMD51's peripherals, wired to what is soldered round it."""

from . import backlight, rtc
from .addresses import SCB
from .buttons import Buttons
from .cpu import Cpu
from .dma import Dma
from .errors import EmulatorError
from .flash_chip import FlashChip
from .nvm import Nvm
from .pins import Pins
from .qspi import Qspi
from .registers import Registers
from .screen import Screen
from .sound import Note, Sound
from .spi import Spi
from .system import System

_ICSR, _VTOR = SCB + 0x04, SCB + 0x08  # the exception being handled, and the table of handlers
_FIRST_IRQ = 16  # after the processor's own exceptions
_RTC_EXCEPTION = _FIRST_IRQ + rtc.IRQ
_VECTOR_SIZE = 4


class Chip:
    def __init__(self, cpu: Cpu, drive: bytearray, seed: int) -> None:
        self.cpu = cpu
        self.screen, self.flash, self.buttons = Screen(), FlashChip(drive), Buttons()
        self._registers = registers = Registers(cpu)
        self.system = System(cpu, registers, seed)
        self._pins = Pins(cpu, registers, self.buttons)
        self._rtc = rtc.Rtc(cpu, registers)
        self._nvm = Nvm(cpu, registers)
        self._sound = Sound(cpu, registers)
        self._qspi = Qspi(cpu, registers, self.flash)
        self._dma = Dma(cpu, registers, Spi(cpu, registers, self._pins, self.screen), self._sound)

    @property
    def notes(self) -> list[Note]:
        return self._sound.notes

    @property
    def is_amplifier_on(self) -> bool:
        return self._pins.is_amplifier_on

    @property
    def backlight(self) -> float:
        """From 0, dark, to 1."""
        return backlight.brightness(self._registers)

    @property
    def nvm_erases(self) -> int:
        return self._nvm.erases

    def run(self, until: int) -> None:
        """Run the firmware. The only interrupt is the RTC's, which is the firmware's tick."""
        cpu, is_interrupting = self.cpu, self._rtc.is_interrupting
        while cpu.now < until and not self.system.wants_reset:
            deadline = min(until, self._rtc.next_event())
            if cpu.is_asleep and not is_interrupting():
                cpu.skip(max(0, deadline - cpu.now), "asleep")
                if not is_interrupting():
                    continue
            cpu.run(cpu.now if is_interrupting() else deadline)
            if not cpu.is_asleep and is_interrupting() and not self.system.wants_reset:
                self._interrupt()
        if self.system.wants_reset:
            raise EmulatorError(f"the firmware reset itself {cpu.whereabouts()}")

    def _interrupt(self) -> None:
        registers = self._registers
        registers.put(_ICSR, _RTC_EXCEPTION, 1)
        self.cpu.call(self.cpu.word(registers.get(_VTOR) + _VECTOR_SIZE * _RTC_EXCEPTION))
        registers.put(_ICSR, 0, 1)

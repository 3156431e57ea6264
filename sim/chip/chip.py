"""Wires the SAMD51 microcontroller's peripherals to the PyBadge's screen, drive and buttons."""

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

# ICSR holds the number of the exception being handled, and VTOR the address of the handlers' table.
_ICSR, _VTOR = SCB + 0x04, SCB + 0x08
# The peripherals' interrupts are numbered after the processor's own exceptions.
_FIRST_IRQ = 16
_RTC_EXCEPTION = _FIRST_IRQ + rtc.IRQ
_VECTOR_SIZE = 4


class Chip:
    """Holds every emulated part around the processor, and delivers its interrupts."""

    def __init__(self, cpu: Cpu, drive: bytearray, seed: int) -> None:
        self.cpu = cpu
        self.screen = Screen()
        self.flash = FlashChip(drive)
        self.buttons = Buttons()
        self._registers = registers = Registers(cpu)
        self.system = System(cpu, registers, seed)
        self._pins = Pins(cpu, registers, self.buttons)
        self._rtc = rtc.Rtc(cpu, registers)
        self._nvm = Nvm(cpu, registers)
        self._sound = Sound(cpu, registers)
        self._qspi = Qspi(cpu, registers, self.flash)
        spi = Spi(cpu, registers, self._pins, self.screen)
        self._dma = Dma(cpu, registers, spi, self._sound)

    @property
    def notes(self) -> list[Note]:
        return self._sound.notes

    @property
    def is_amplifier_on(self) -> bool:
        return self._pins.is_amplifier_on

    @property
    def backlight(self) -> float:
        """Return the backlight's brightness, from 0 for dark to 1."""
        return backlight.brightness(self._registers)

    @property
    def nvm_erases(self) -> int:
        return self._nvm.erases

    def run(self, until: int) -> None:
        """Run the firmware until the cycle `until`. Raise EmulatorError if it resets itself.

        The only interrupt that is modelled is the real-time counter's, which is the firmware's
        tick.
        """
        cpu = self.cpu
        is_interrupting = self._rtc.is_interrupting
        while cpu.now < until and not self.system.wants_reset:
            deadline = min(until, self._rtc.next_event())
            if cpu.is_asleep and not is_interrupting():
                cpu.skip(max(0, deadline - cpu.now), "asleep")
                if not is_interrupting():
                    continue
            # With an interrupt waiting, run only until the firmware is able to take it.
            cpu.run(cpu.now if is_interrupting() else deadline)
            if not cpu.is_asleep and is_interrupting() and not self.system.wants_reset:
                self._interrupt()
        if self.system.wants_reset:
            raise EmulatorError(f"the firmware reset itself {cpu.whereabouts()}")

    def _interrupt(self) -> None:
        """Run the firmware's handler for the real-time counter's interrupt, to its end."""
        registers = self._registers
        registers.put(_ICSR, _RTC_EXCEPTION, 1)
        handler = self.cpu.word(registers.get(_VTOR) + _VECTOR_SIZE * _RTC_EXCEPTION)
        self.cpu.call(handler)
        registers.put(_ICSR, 0, 1)

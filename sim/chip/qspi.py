"""The QSPI controller, which is the way to the drive's flash chip."""

from .addresses import QSPI, QSPI_WINDOW
from .cpu import Cpu
from .flash_chip import DRIVE_SIZE, PAGE_PROGRAM, READS, FlashChip
from .registers import Registers
from .system import SWRST

_CTRLA, _LASTXFER = QSPI + 0x00, 1 << 24
_BAUD = QSPI + 0x09  # the divider's byte of that register
_INTFLAG, _INSTREND = QSPI + 0x1C, 1 << 10
_INSTRADDR, _INSTRCTRL = QSPI + 0x30, QSPI + 0x34
# Clocks on the wire. Reads use four lines, and writes one.
_READ_BYTE, _WRITE_BYTE, _INSTRUCTION = 2, 8, 40


class Qspi:
    def __init__(self, cpu: Cpu, registers: Registers, flash: FlashChip) -> None:
        self._cpu, self._registers, self._flash = cpu, registers, flash
        registers.readers[_INTFLAG] = lambda: _INSTREND
        registers.writers[_CTRLA] = self._control
        cpu.uc.mmio_map(QSPI_WINDOW, DRIVE_SIZE, self._on_read, None, self._on_write, None)

    def _instruction(self) -> int:
        return self._registers.get(_INSTRCTRL, 1)

    def _clock(self, clocks: int) -> None:
        self._cpu.skip(clocks * (self._registers.get(_BAUD, 1) + 1), "flash wire")

    def _on_read(self, _: object, address: int, size: int, __: None) -> int:
        cpu, flash, instruction = self._cpu, self._flash, self._instruction()
        if instruction in READS:
            self._clock(_READ_BYTE * size)
            return int.from_bytes(flash.read(address, size, cpu.now), "little")
        cpu.wait(flash.busy_until, "flash busy")
        answer = flash.answer(instruction, cpu.now)
        return int.from_bytes(answer[address : address + size], "little")

    def _on_write(self, _: object, address: int, size: int, value: int, __: None) -> None:
        if self._instruction() == PAGE_PROGRAM:
            self._clock(_WRITE_BYTE * size)
            self._flash.program(address, value.to_bytes(8, "little")[:size])

    def _control(self, value: int) -> None:
        if value & SWRST:
            self._registers.clear(QSPI)
        if value & _LASTXFER:
            self._clock(_INSTRUCTION)
            self._flash.finish(self._instruction(), self._registers.get(_INSTRADDR), self._cpu.now)

"""Models the QSPI controller, through which the firmware reaches the drive's flash chip.

The firmware puts an instruction for the chip in a register, and then reads or writes its data in a
window of the address space. Registers have the data sheet's names.
"""

from .addresses import QSPI, QSPI_WINDOW
from .cpu import Cpu
from .flash_chip import DRIVE_SIZE, PAGE_PROGRAM, READS, FlashChip
from .registers import Registers
from .system import SWRST

# Setting LASTXFER in CTRLA ends an instruction, and INSTREND in INTFLAG says that it has ended.
_CTRLA, _LASTXFER = QSPI + 0x00, 1 << 24
# This is the byte of the BAUD register that holds the clock's divider.
_BAUD = QSPI + 0x09
_INTFLAG, _INSTREND = QSPI + 0x1C, 1 << 10
_INSTRADDR, _INSTRCTRL = QSPI + 0x30, QSPI + 0x34
# These are the bus clocks that each thing takes. Reads use four data lines, and writes use one.
_READ_BYTE_CLOCKS, _WRITE_BYTE_CLOCKS, _INSTRUCTION_CLOCKS = 2, 8, 40


class Qspi:
    def __init__(self, cpu: Cpu, registers: Registers, flash: FlashChip) -> None:
        self._cpu, self._registers, self._flash = cpu, registers, flash
        registers.readers[_INTFLAG] = lambda: _INSTREND
        registers.writers[_CTRLA] = self._on_control_write
        cpu.uc.mmio_map(QSPI_WINDOW, DRIVE_SIZE, self._on_read, None, self._on_write, None)

    def _instruction(self) -> int:
        return self._registers.get(_INSTRCTRL, 1)

    def _spend_clocks(self, clocks: int) -> None:
        """Let the emulated time pass that this many clocks of the bus take."""
        self._cpu.skip(clocks * (self._registers.get(_BAUD, 1) + 1), "flash wire")

    def _on_read(self, _: object, address: int, size: int, __: None) -> int:
        """Answer a read in the window with the chip's memory, its status or its ID."""
        cpu, flash = self._cpu, self._flash
        instruction = self._instruction()
        if instruction in READS:
            self._spend_clocks(_READ_BYTE_CLOCKS * size)
            return int.from_bytes(flash.read(address, size, cpu.now), "little")
        cpu.wait(flash.busy_until, "flash busy")
        answer = flash.answer(instruction, cpu.now)
        return int.from_bytes(answer[address : address + size], "little")

    def _on_write(self, _: object, address: int, size: int, value: int, __: None) -> None:
        if self._instruction() == PAGE_PROGRAM:
            self._spend_clocks(_WRITE_BYTE_CLOCKS * size)
            self._flash.program(address, value.to_bytes(8, "little")[:size])

    def _on_control_write(self, value: int) -> None:
        if value & SWRST:
            self._registers.clear(QSPI)
        if value & _LASTXFER:
            self._spend_clocks(_INSTRUCTION_CLOCKS)
            self._flash.deselect(
                self._instruction(), self._registers.get(_INSTRADDR), self._cpu.now
            )

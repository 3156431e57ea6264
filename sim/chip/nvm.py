"""Models the controller of the microcontroller's own flash, or non-volatile memory (NVM).

The last block of that flash is what Python sees as `microcontroller.nvm`.
"""

from .addresses import FLASH_SIZE, NVMCTRL
from .cpu import MS, Cpu
from .registers import Registers

# A block is the least that can be erased.
NVM_SIZE = _BLOCK_SIZE = 8192
NVM = slice(FLASH_SIZE - NVM_SIZE, FLASH_SIZE)

# The registers have the data sheet's names. Beside each is the mask or value that goes with it.
_CTRLB, _CMD_MASK = NVMCTRL + 0x04, 0x7F
_ERASE_BLOCK, _WRITE_PAGE = 0x01, 0x03
_PARAM, _1024_PAGES_OF_512 = NVMCTRL + 0x08, 0x00060400
_INTFLAG, _DONE = NVMCTRL + 0x10, 1 << 0
_STATUS, _READY = NVMCTRL + 0x12, 1 << 0
_ADDR = NVMCTRL + 0x14
_RUNLOCK, _ALL_UNLOCKED = NVMCTRL + 0x18, 0xFFFFFFFF
_ERASE_TIME, _WRITE_TIME = 50 * MS, 3 * MS // 2


class Nvm:
    def __init__(self, cpu: Cpu, registers: Registers) -> None:
        self.erases = 0
        self._cpu, self._registers = cpu, registers
        self._busy_until = 0
        registers.readers |= {
            _PARAM: lambda: _1024_PAGES_OF_512,
            _INTFLAG: lambda: _DONE,
            _STATUS: lambda: _READY if cpu.wait(self._busy_until, "nvm") else 0,
            _RUNLOCK: lambda: _ALL_UNLOCKED,
        }
        registers.writers[_CTRLB] = self._on_command

    def _on_command(self, value: int) -> None:
        """Erase a block or write a page, and stay busy for as long as that takes.

        The firmware's stores reach the emulated flash directly, so writing a page only takes time.
        """
        command = value & _CMD_MASK
        if command == _ERASE_BLOCK:
            start = self._registers.get(_ADDR) // _BLOCK_SIZE * _BLOCK_SIZE
            self._cpu.flash[start : start + _BLOCK_SIZE] = b"\xff" * _BLOCK_SIZE
            self.erases += 1
            self._busy_until = self._cpu.now + _ERASE_TIME
        elif command == _WRITE_PAGE:
            self._busy_until = self._cpu.now + _WRITE_TIME

"""The Cortex-M4, its memory and emulated time, which is counted in 120 MHz cycles."""

import ctypes as c
import struct
from collections import Counter
from collections.abc import Callable

import unicorn as u
from unicorn import arm_const as arm
from unicorn.unicorn_py3.unicorn import Uc, UcError, uclib

from . import addresses as at
from .errors import EmulatorError
from .firmware import Firmware
from .meter import PLACES, Block, Meter, library

HERTZ = 120_000_000
MS = HERTZ // 1000
PERIPHERAL_HERTZ = 48_000_000  # the clock of the timers and the SPI

# The bootloader is not run, so its flash is free for `call`.
_RETURN = 0x100  # a WFI there ends each call
SCRATCH = range(0x1000, at.START)  # for arguments
_WFI = b"\x30\xbf"
_THUMB = 1  # set in any address that is jumped to
_EXCEPTION_FRAME, _STACK_ALIGNMENT = 104, 8  # bytes, with the floating-point registers
_EXCEPTION_CYCLES = 24  # entry and return


class Cpu:
    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.waits: Counter[str] = Counter()  # cycles skipped, by reason
        self.is_asleep = False
        self.flash = memoryview(bytearray(firmware.image))
        self.flash[_RETURN : _RETURN + len(_WFI)] = _WFI
        flash_address = c.addressof(c.c_char.from_buffer(self.flash))
        self.uc = uc = Uc(u.UC_ARCH_ARM, u.UC_MODE_THUMB)
        uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        uc.mem_map_ptr(0, at.FLASH_SIZE, u.UC_PROT_ALL, flash_address)
        data = u.UC_PROT_READ | u.UC_PROT_WRITE
        uc.mem_map(at.FUSES, at.FUSES_SIZE, data)
        uc.mem_map(at.RAM, at.RAM_SIZE, data)
        uc.mem_map(at.BACKUP_RAM, at.BACKUP_RAM_SIZE, data)
        self.meter = Meter(
            stop=c.cast(uclib.uc_emu_stop, c.c_void_p),
            read_register=c.cast(uclib.uc_reg_read, c.c_void_p),
            write_register=c.cast(uclib.uc_reg_write, c.c_void_p),
            flash=flash_address,
            blocks=(Block * PLACES)(),
            primask=arm.UC_ARM_REG_PRIMASK,
            epsr=arm.UC_ARM_REG_EPSR,
        )
        self._hook_natively(u.UC_HOOK_BLOCK, library().on_block)
        self._hook_natively(u.UC_HOOK_MEM_READ, library().on_flash_read)
        stack, self.pc = struct.unpack_from("<II", self.flash, at.START)
        uc.reg_write(arm.UC_ARM_REG_SP, stack)

    @property
    def now(self) -> int:
        return self.meter.now

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4), "little")

    def argument(self, index: int) -> int:
        return self._register(arm.UC_ARM_REG_R0 + index)

    def whereabouts(self) -> str:
        """When and where the firmware is, for an error's message."""
        pc = self._register(arm.UC_ARM_REG_PC)
        is_named = self.firmware.symbols and pc < at.FLASH_SIZE
        function = f" in {self.firmware.function_at(pc)}" if is_named else ""
        return f"{self.now // MS} ms after power-on, near {pc:#x}{function}"

    def watch(self, symbol: str, callback: Callable[[], None]) -> None:
        """Observe each entry to a function, if the image names it. The function still runs."""
        address = self.firmware.symbols.get(symbol)
        if address:
            self.uc.hook_add(u.UC_HOOK_CODE, lambda *_: callback(), None, address, address)

    def skip(self, cycles: int, reason: str) -> None:
        self.meter.now += cycles
        self.waits[reason] += cycles

    def wait(self, until: int, reason: str) -> bool:
        """Shorten a polling loop, but stop for the next interrupt. True once `until` has come."""
        meter = self.meter
        if meter.now < until:
            self.skip(max(0, min(until, meter.deadline) - meter.now), reason)
        return meter.now >= until

    def run(self, deadline: int) -> None:
        """Run to a WFI, or to the first moment after the deadline with interrupts unmasked."""
        self.meter.deadline, began = deadline, self.now
        self._start(self.pc)
        self.pc = self._register(arm.UC_ARM_REG_PC)
        # A run that stops before its first instruction has woken, though it is still by the WFI.
        self.is_asleep = self.now > began and self.flash[self.pc - len(_WFI) : self.pc] == _WFI

    def call(self, address: int, *arguments: int, limit: int = 20_000 * MS) -> int:
        """Run a function as an interrupt would, on the same stack, and put the registers back."""
        uc, context = self.uc, self.uc.context_save()
        stack = self._register(arm.UC_ARM_REG_SP) - _EXCEPTION_FRAME
        uc.reg_write(arm.UC_ARM_REG_SP, stack - stack % _STACK_ALIGNMENT)
        uc.reg_write(arm.UC_ARM_REG_LR, _RETURN | _THUMB)
        for index, value in enumerate(arguments):
            uc.reg_write(arm.UC_ARM_REG_R0 + index, value)
        self.meter.deadline = self.now + limit
        self.meter.now += _EXCEPTION_CYCLES
        try:
            self._start(address)
            if self._register(arm.UC_ARM_REG_PC) != _RETURN + len(_WFI):
                raise EmulatorError(
                    f"the firmware did not return from {address:#x}; it was {self.whereabouts()}"
                )
            return self.argument(0)
        finally:
            uc.context_restore(context)

    def take_profile(self) -> Counter[str]:
        """Cycles by function since the last call."""
        cycles: Counter[str] = Counter()
        for address, count in self.meter.take_profile().items():
            cycles[self.firmware.function_at(address)] += count
        return cycles

    def _register(self, number: int) -> int:
        return int(self.uc.reg_read(number))

    def _start(self, address: int) -> None:
        try:
            self.uc.emu_start(address | _THUMB, 0)
        except UcError as error:
            raise EmulatorError(f"the firmware crashed {self.whereabouts()}: {error}") from None

    def _hook_natively(self, kind: int, function: object) -> None:
        """Have Unicorn call the meter for all of flash, without passing through Python."""
        handle, first, last = c.c_size_t(), c.c_uint64(0), c.c_uint64(at.FLASH_SIZE - 1)
        meter = c.byref(self.meter)
        if failure := uclib.uc_hook_add(
            self.uc._uch, c.byref(handle), kind, function, meter, first, last
        ):
            raise UcError(failure)

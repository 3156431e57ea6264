"""Emulates the Cortex-M4 processor and its memory with Unicorn, and keeps the emulated time.

Time is counted in cycles of 120 MHz since power-on. The meter, in meter.c, counts them as code
runs, and stops Unicorn at a deadline. WFI is the instruction that sleeps until an interrupt.
"""

import ctypes
import struct
from collections import Counter
from collections.abc import Callable

import unicorn
from unicorn import arm_const as arm
from unicorn.unicorn_py3.unicorn import Uc, UcError, uclib

from . import addresses
from .errors import EmulatorError
from .firmware import Firmware
from .meter import HALFWORDS, Block, Meter, load_library

HERTZ = 120_000_000
MS = HERTZ // 1000
# This clock drives the timers and the SPI bus.
PERIPHERAL_HERTZ = 48_000_000

# The bootloader is not run, so its flash is free. A function run by `call` returns to a WFI at this
# address, and SCRATCH is room for its arguments.
_RETURN_ADDRESS = 0x100
SCRATCH = range(0x1000, addresses.FIRMWARE_START)
_WFI = b"\x30\xbf"
# This bit, which selects the Thumb instruction set, is set in any address that is jumped to.
_THUMB = 1
# An interrupt pushes this many bytes, the floating-point registers included.
_EXCEPTION_FRAME, _STACK_ALIGNMENT = 104, 8
# Entering an interrupt and returning from it take this long together.
_EXCEPTION_CYCLES = 24


class Cpu:
    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        # These are the cycles that were skipped and not emulated, by the reason given to `skip`.
        self.waits: Counter[str] = Counter()
        self.is_asleep = False
        self.flash = memoryview(bytearray(firmware.image))
        self.flash[_RETURN_ADDRESS : _RETURN_ADDRESS + len(_WFI)] = _WFI
        flash_address = ctypes.addressof(ctypes.c_char.from_buffer(self.flash))
        self.uc = uc = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
        uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        uc.mem_map_ptr(0, addresses.FLASH_SIZE, unicorn.UC_PROT_ALL, flash_address)
        read_write = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        uc.mem_map(addresses.FUSES, addresses.FUSES_SIZE, read_write)
        uc.mem_map(addresses.RAM, addresses.RAM_SIZE, read_write)
        uc.mem_map(addresses.BACKUP_RAM, addresses.BACKUP_RAM_SIZE, read_write)
        self.meter = Meter(
            stop=ctypes.cast(uclib.uc_emu_stop, ctypes.c_void_p),
            read_register=ctypes.cast(uclib.uc_reg_read, ctypes.c_void_p),
            write_register=ctypes.cast(uclib.uc_reg_write, ctypes.c_void_p),
            flash=flash_address,
            blocks=(Block * HALFWORDS)(),
            primask=arm.UC_ARM_REG_PRIMASK,
            epsr=arm.UC_ARM_REG_EPSR,
        )
        self._hook_natively(unicorn.UC_HOOK_BLOCK, load_library().on_block)
        self._hook_natively(unicorn.UC_HOOK_MEM_READ, load_library().on_flash_read)
        # The firmware begins with its initial stack pointer and the address of its first code.
        stack, self.pc = struct.unpack_from("<II", self.flash, addresses.FIRMWARE_START)
        uc.reg_write(arm.UC_ARM_REG_SP, stack)

    @property
    def now(self) -> int:
        return self.meter.now

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def word(self, address: int) -> int:
        """Read the 32-bit number at an address."""
        return int.from_bytes(self.read(address, 4), "little")

    def argument(self, index: int) -> int:
        """Return register r0 to r3, which hold a C function's arguments as it is entered."""
        return self._register(arm.UC_ARM_REG_R0 + index)

    def whereabouts(self) -> str:
        """Return a phrase that says when and where the firmware is, for an error's message."""
        pc = self._register(arm.UC_ARM_REG_PC)
        is_named = self.firmware.symbols and pc < addresses.FLASH_SIZE
        function = f" in {self.firmware.function_at(pc)}" if is_named else ""
        return f"{self.now // MS} ms after power-on, near {pc:#x}{function}"

    def watch(self, symbol: str, callback: Callable[[], None]) -> None:
        """Call `callback` at each entry to a firmware function, which then runs as usual.

        This does nothing if the firmware's file does not name the function.
        """
        address = self.firmware.symbols.get(symbol)
        if address:
            self.uc.hook_add(unicorn.UC_HOOK_CODE, lambda *_: callback(), None, address, address)

    def skip(self, cycles: int, reason: str) -> None:
        """Let time pass without running any code, and count it under `reason` in `waits`."""
        self.meter.now += cycles
        self.waits[reason] += cycles

    def wait(self, until: int, reason: str) -> bool:
        """Skip ahead to the cycle `until`, to shorten a polling loop. Tell whether it has come.

        The skip stops at the current run's deadline, so that no interrupt is late.
        """
        meter = self.meter
        if meter.now < until:
            self.skip(max(0, min(until, meter.deadline) - meter.now), reason)
        return meter.now >= until

    def run(self, deadline: int) -> None:
        """Run to a WFI, or to the first moment after the deadline with interrupts unmasked."""
        self.meter.deadline = deadline
        began = self.now
        self._emulate_from(self.pc)
        self.pc = self._register(arm.UC_ARM_REG_PC)
        # A run that stops before its first instruction has woken, though it is still by the WFI.
        self.is_asleep = self.now > began and self.flash[self.pc - len(_WFI) : self.pc] == _WFI

    def call(self, address: int, *arguments: int, limit: int = 20_000 * MS) -> int:
        """Run the function at an address as an interrupt would, and return its result.

        It uses the current stack, and the registers are put back afterwards. Raises EmulatorError
        if it has not returned within `limit` cycles.
        """
        uc = self.uc
        context = uc.context_save()
        stack = self._register(arm.UC_ARM_REG_SP) - _EXCEPTION_FRAME
        uc.reg_write(arm.UC_ARM_REG_SP, stack - stack % _STACK_ALIGNMENT)
        uc.reg_write(arm.UC_ARM_REG_LR, _RETURN_ADDRESS | _THUMB)
        for index, value in enumerate(arguments):
            uc.reg_write(arm.UC_ARM_REG_R0 + index, value)
        self.meter.deadline = self.now + limit
        self.meter.now += _EXCEPTION_CYCLES
        try:
            self._emulate_from(address)
            if self._register(arm.UC_ARM_REG_PC) != _RETURN_ADDRESS + len(_WFI):
                raise EmulatorError(
                    f"the firmware did not return from {address:#x}; it was {self.whereabouts()}"
                )
            return self.argument(0)
        finally:
            uc.context_restore(context)

    def take_profile(self) -> Counter[str]:
        """Return the cycles spent in each firmware function, and start counting afresh."""
        cycles: Counter[str] = Counter()
        for address, count in self.meter.take_profile().items():
            cycles[self.firmware.function_at(address)] += count
        return cycles

    def _register(self, number: int) -> int:
        return int(self.uc.reg_read(number))

    def _emulate_from(self, address: int) -> None:
        try:
            self.uc.emu_start(address | _THUMB, 0)
        except UcError as error:
            raise EmulatorError(f"the firmware crashed {self.whereabouts()}: {error}") from None

    def _hook_natively(self, kind: int, function: object) -> None:
        """Have Unicorn call the meter for all of flash, without passing through Python."""
        handle = ctypes.c_size_t()
        first, last = ctypes.c_uint64(0), ctypes.c_uint64(addresses.FLASH_SIZE - 1)
        meter = ctypes.byref(self.meter)
        if failure := uclib.uc_hook_add(
            self.uc._uch, ctypes.byref(handle), kind, function, meter, first, last
        ):
            raise UcError(failure)

"""Runs one emulated PyBadge from power-on to power-off, and measures what each press costs.

Times are in processor cycles unless ms are named; `MS` is the cycles in a millisecond. "Symbols"
are the names of the firmware's functions and variables, which an .elf has and a .uf2 lacks.
"""

import ctypes
import re
import struct
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Self

from ..board.models import BUTTONS
from ..errors import UserError
from . import fat
from .addresses import RAM, RAM_SIZE
from .chip import Chip
from .cpu import MS, SCRATCH, Cpu
from .errors import EmulatorError
from .firmware import Firmware
from .flash_chip import DRIVE_SIZE
from .nvm import NVM, NVM_SIZE
from .screen import Paint

_HOLD_TIME = 45 * MS
# `settle` runs in steps, and counts a step as quiet if the processor idled for this share of it.
_SETTLE_STEP = 50 * MS
_MOSTLY_IDLE = 0.8
_TIME_TO_FALL_ASLEEP, _TIME_TO_FORMAT = 500 * MS, 5000 * MS
_TERMINAL_ESCAPES = re.compile(r"\x1b\[\d*[A-Z]|\x1b\].*?\x1b\\|\r")

# The rest describe CircuitPython's internals. This variable points to the name of the Python file
# that is running, and is null while none is.
_RUNNING_FILE = "_current_executing_filename"
_LONGEST_NAME = 32
# A built-in function's object keeps its code's address at one of these offsets, by its kind.
_FIXED_FUNCTION, _VARIADIC_FUNCTION = 4, 8
# A small integer is stored above one tag bit.
_SMALL_INT_SHIFT = 1
# This is a list of one argument, followed by the str that it points to: the str's type, hash and
# length, and the address of its text.
_ONE_STRING_ARGUMENT = struct.Struct("<5I")
_POINTER_SIZE = 4


@dataclass
class Storage:
    """Holds what outlasts the power switch: the drive's image, and `microcontroller.nvm`."""

    drive: bytearray = field(default_factory=lambda: bytearray(b"\xff" * DRIVE_SIZE))
    nvm: bytes = b"\xff" * NVM_SIZE

    @classmethod
    def load(cls, path: Path) -> Self:
        if path.stat().st_size != DRIVE_SIZE + NVM_SIZE:
            raise UserError(f"{path} is not an emulated board's saved state")
        data = path.read_bytes()
        return cls(bytearray(data[:DRIVE_SIZE]), data[DRIVE_SIZE:])

    def save(self, path: Path) -> None:
        path.write_bytes(self.drive + self.nvm)


@dataclass(frozen=True)
class Report:
    """Describes what followed a press or a power-on, until the board settled.

    Attributes:
        label: The button's name, or "power-on".
        first_pixel: The ms from `start` until drawing began, or 0 if nothing was drawn.
        last_pixel: The ms from `start` until drawing ended, or 0 if nothing was drawn.
        instructions: The number of instructions run up to the last write to the screen.
        pixels: The number of pixels sent to the screen.
        busy: The ms for which the processor was not idle, thinking and saving included.
        erased: The number of each sector of the drive that was erased, in order.
        nvm_erases: The number of erases of the microcontroller's own flash.
        notes: The pitch of each note played, in hertz.
        compiled: The number of source files compiled.
        collections: The number of garbage collections.
        memory_errors: The number of MemoryErrors raised, whether or not they were caught.
        paints: Each write to the screen.
        start: The cycle of the power-on, or of the firmware's first scan that saw the press.
    """

    label: str
    first_pixel: float
    last_pixel: float
    instructions: int
    pixels: int
    busy: float
    erased: list[int]
    nvm_erases: int
    notes: list[int]
    compiled: int
    collections: int
    memory_errors: int
    paints: list[Paint]
    start: int


class Board:
    """Emulates a PyBadge that has just been switched on. It writes to `storage.drive` in place.

    Any method that runs the firmware raises EmulatorError if that crashes or resets.
    """

    def __init__(self, firmware: Firmware, storage: Storage, seed: int = 1) -> None:
        self.storage = storage
        self.cpu = cpu = Cpu(firmware)
        cpu.flash[NVM] = storage.nvm
        self.chip = Chip(cpu, storage.drive, seed)
        self._boot_py_block = fat.first_block(storage.drive, "boot.py")
        # The console, the counts of calls and the files' starts stay empty without symbols.
        self.console = bytearray()
        self.calls: Counter[str] = Counter()
        # Each entry is the cycle at which a file such as boot.py began to run, and its name.
        self.file_starts: list[tuple[int, str]] = []
        cpu.watch("serial_write_substring", self._on_console_write)
        # pyexec_file would be the natural function to watch, but the compiler inlines it.
        cpu.watch("parse_compile_execute", self._on_file_start)
        cpu.watch("mp_parse", lambda: self.calls.update(["compile"]))
        cpu.watch("m_malloc_fail", lambda: self.calls.update(["MemoryError"]))
        cpu.watch("gc_collect", lambda: self.calls.update(["collect"]))

    @property
    def boot_py_at(self) -> int | None:
        """Return the cycle at which boot.py was first read, or None. This needs no symbols."""
        block = self._boot_py_block
        return None if block is None else self.chip.flash.first_reads.get(block)

    @property
    def is_running_python(self) -> bool:
        """Tell whether a Python file is running. Without symbols, this is always False."""
        pointer = self.cpu.firmware.symbols.get(_RUNNING_FILE)
        return bool(pointer and self.cpu.word(pointer))

    def run_until_asleep(self) -> bool:
        """Run until the Python program sleeps, and so is safe to inspect. Tell whether it does.

        This gives up after half a second, or at once if no program is running.
        """
        end = self.cpu.now + _TIME_TO_FALL_ASLEEP
        while self.is_running_python and not self.cpu.is_asleep and self.cpu.now < end:
            self.run(MS // 4)
        return self.is_running_python and self.cpu.is_asleep

    def console_text(self) -> str:
        """Return all that was printed since power-on, without the terminal's escape codes."""
        return _TERMINAL_ESCAPES.sub("", self.console.decode(errors="replace"))

    def power_off(self) -> Storage:
        """Return the storage as a power cut at this instant would leave it."""
        self.storage.nvm = bytes(self.cpu.flash[NVM])
        return self.storage

    def run(self, cycles: int) -> None:
        self.chip.run(self.cpu.now + cycles)

    def settle(self, quiet: int, limit: int) -> None:
        """Run until the board has idled and drawn nothing for `quiet` cycles, or for `limit`."""
        cpu = self.cpu
        paints = self.chip.screen.paints
        end = cpu.now + limit
        last_active = cpu.now
        while cpu.now < min(end, last_active + quiet):
            idle_before = self._idle_cycles()
            paints_before = len(paints)
            self.run(_SETTLE_STEP)
            idle = self._idle_cycles() - idle_before
            if len(paints) > paints_before or idle < _MOSTLY_IDLE * _SETTLE_STEP:
                last_active = cpu.now

    def boot(self, quiet: int = 1500 * MS, limit: int = 60_000 * MS) -> Report:
        """Run from power-on until the board settles. `quiet` and `limit` are as for `settle`."""
        return self._measure("power-on", 0, quiet, limit)

    def press(self, button: str, quiet: int = 150 * MS, limit: int = 12_000 * MS) -> Report:
        """Press and release a button, and run until the board settles."""
        return self._measure(button, 1 << BUTTONS.index(button), quiet, limit)

    def free_heap(self) -> int:
        """Return gc.mem_free() after a collection, which is then undone. This needs symbols."""
        collect = self._code_address("gc_collect_obj", _FIXED_FUNCTION)
        mem_free = self._code_address("gc_mem_free_obj", _FIXED_FUNCTION)
        with self._undone_afterwards():
            self.cpu.call(collect)
            return self.cpu.call(mem_free) >> _SMALL_INT_SHIFT

    def execute(self, source: str) -> str:
        """Run Python inside the sleeping program, and return what it prints. This needs symbols.

        An exception is printed too. RAM is then put back, so the program sees no change.
        """
        function = self._code_address("mp_builtin_exec_obj", _VARIADIC_FUNCTION)
        text = f"try:\n exec({source!r}, {{}})\nexcept BaseException as e:\n print(repr(e))"
        arguments = self._write_string_argument(text.encode())
        with self._undone_afterwards():
            start = len(self.console)
            self.cpu.call(function, 1, arguments)
        printed = self.console[start:].decode(errors="replace")
        del self.console[start:]
        return printed.replace("\r", "")

    def _symbol_address(self, name: str) -> int:
        firmware = self.cpu.firmware
        if name not in firmware.symbols:
            raise EmulatorError(f"looking inside needs an .elf that names {name}: {firmware.path}")
        return firmware.symbols[name]

    def _code_address(self, name: str, offset: int) -> int:
        """Return the address of the C code behind the built-in function object of this name."""
        return self.cpu.word(self._symbol_address(name) + offset)

    def _write_string_argument(self, text: bytes) -> int:
        """Build a str in spare flash, and return the address of an argument list that holds it."""
        string = SCRATCH.start + _POINTER_SIZE
        data = SCRATCH.start + _ONE_STRING_ARGUMENT.size
        if data + len(text) not in SCRATCH:
            raise EmulatorError(f"{len(text)} bytes of Python are too many to run inside a program")
        head = _ONE_STRING_ARGUMENT.pack(
            string, self._symbol_address("mp_type_str"), 0, len(text), data
        )
        self.cpu.uc.mem_write(SCRATCH.start, head + text + b"\0")
        return SCRATCH.start

    @contextmanager
    def _undone_afterwards(self) -> Iterator[None]:
        """Wait for the program to sleep, and on leaving restore RAM, the clock and the counts."""
        cpu, meter = self.cpu, self.cpu.meter
        if not self.run_until_asleep():
            raise EmulatorError("only a running Python program that sleeps can be inspected")
        ram = cpu.read(RAM, RAM_SIZE)
        counts = bytes(meter)
        calls = self.calls.copy()
        try:
            yield
        finally:
            cpu.uc.mem_write(RAM, ram)
            ctypes.memmove(ctypes.byref(meter), counts, len(counts))
            self.calls = calls

    def _on_console_write(self) -> None:
        self.console += self.cpu.read(self.cpu.argument(0), self.cpu.argument(1))

    def _on_file_start(self) -> None:
        if self.is_running_python:
            name = self.cpu.read(self.cpu.word(self._symbol_address(_RUNNING_FILE)), _LONGEST_NAME)
            self.file_starts.append((self.cpu.now, name.partition(b"\0")[0].decode()))

    def _idle_cycles(self) -> int:
        """Return the cycles since power-on that were spent asleep or only watching the clock."""
        return self.cpu.waits["asleep"] + self.cpu.waits["spinning"]

    def _measure(self, label: str, held: int, quiet: int, limit: int) -> Report:
        """Hold the buttons whose bits are set in `held`, release them, and report what follows."""
        cpu, chip = self.cpu, self.chip
        chip.buttons.held = held
        pressed_at = cpu.now
        # The measurement starts when the firmware's scan of the buttons first sees the press.
        while held and chip.buttons.seen_at < pressed_at and cpu.now < pressed_at + _HOLD_TIME:
            self.run(MS // 2)
        start = max(pressed_at, chip.buttons.seen_at)
        instructions_before = cpu.meter.instructions
        idle_before = self._idle_cycles()
        calls_before = self.calls.copy()
        paints_before = len(chip.screen.paints)
        erases_before = len(chip.flash.erases)
        nvm_erases_before = chip.nvm_erases
        self.run(_HOLD_TIME)
        chip.buttons.held = 0
        self.settle(quiet, limit)
        paints = chip.screen.paints[paints_before:]
        return Report(
            label=label,
            first_pixel=(paints[0].start - start) / MS if paints else 0,
            last_pixel=(paints[-1].end - start) / MS if paints else 0,
            instructions=paints[-1].instructions - instructions_before if paints else 0,
            pixels=sum(paint.pixels for paint in paints),
            busy=(cpu.now - start - (self._idle_cycles() - idle_before)) / MS,
            erased=[sector for _, sector in chip.flash.erases[erases_before:]],
            nvm_erases=chip.nvm_erases - nvm_erases_before,
            notes=[note.hertz for note in chip.notes if note.start >= start],
            compiled=self.calls["compile"] - calls_before["compile"],
            collections=self.calls["collect"] - calls_before["collect"],
            memory_errors=self.calls["MemoryError"] - calls_before["MemoryError"],
            paints=paints,
            start=start,
        )


def formatted_storage(firmware: Firmware) -> Storage:
    """Return a fresh copy of a new board's storage, once the firmware has formatted the drive."""
    storage = _first_boot(firmware)
    return Storage(storage.drive.copy(), storage.nvm)


@lru_cache(maxsize=2)
def _first_boot(firmware: Firmware) -> Storage:
    board = Board(firmware, Storage())
    board.run(_TIME_TO_FORMAT)
    return board.power_off()

"""One PyBadge, from power-on to power-off."""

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

_HOLD, _STEP = 45 * MS, 50 * MS
_MOSTLY_IDLE = 0.8
_TIME_TO_FALL_ASLEEP, _TIME_TO_FORMAT = 500 * MS, 5000 * MS
_ESCAPES = re.compile(r"\x1b\[\d*[A-Z]|\x1b\].*?\x1b\\|\r")

# The firmware's insides.
_RUNNING_FILE = "_current_executing_filename"  # points to a name while a file runs
_LONGEST_NAME = 32
_FIXED_FUNCTION, _VARIADIC_FUNCTION = 4, 8  # where each kind of object keeps its code's address
_SMALL_INT_SHIFT = 1
_ONE_STRING = struct.Struct("<5I")  # an argument list, then the str: type, hash, length and text


@dataclass
class Storage:
    """What outlasts the power switch."""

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
    """What followed a press or a power-on. Times are in ms, from the scan that saw the press."""

    label: str
    first_pixel: float
    last_pixel: float
    instructions: int  # up to the last pixel
    pixels: int
    busy: float  # all work until the board settled, thinking and saving included
    erased: list[int]  # sectors
    nvm_erases: int
    notes: list[int]  # in hertz
    compiled: int  # source files compiled
    collections: int
    memory_errors: int  # raised, whether or not the program caught them
    paints: list[Paint]
    start: int  # in cycles


class Board:
    """Anything that runs the firmware raises an EmulatorError if it crashes or resets."""

    def __init__(self, firmware: Firmware, storage: Storage, seed: int = 1) -> None:
        self.storage = storage
        self.cpu = cpu = Cpu(firmware)
        cpu.flash[NVM] = storage.nvm
        self.chip = Chip(cpu, storage.drive, seed)
        self._boot_py_block = fat.first_block(storage.drive, "boot.py")
        # These three stay empty without symbols.
        self.console = bytearray()
        self.calls: Counter[str] = Counter()
        self.marks: list[tuple[int, str]] = []  # when boot.py or code.py began, and which
        cpu.watch("serial_write_substring", self._log)
        cpu.watch("parse_compile_execute", self._mark)  # its caller, pyexec_file, is inlined
        cpu.watch("mp_parse", lambda: self.calls.update(["compile"]))
        cpu.watch("m_malloc_fail", lambda: self.calls.update(["MemoryError"]))
        cpu.watch("gc_collect", lambda: self.calls.update(["collect"]))

    @property
    def boot_py_at(self) -> int | None:
        """When the firmware began to read boot.py, in cycles, if it has. Needs no symbols."""
        block = self._boot_py_block
        return None if block is None else self.chip.flash.first_reads.get(block)

    @property
    def is_running_python(self) -> bool:
        """Always false without symbols."""
        pointer = self.cpu.firmware.symbols.get(_RUNNING_FILE)
        return bool(pointer and self.cpu.word(pointer))

    def await_sleep(self) -> bool:
        """Run on, for half a second at most, to where a Python program is safe to inspect."""
        end = self.cpu.now + _TIME_TO_FALL_ASLEEP
        while self.is_running_python and not self.cpu.is_asleep and self.cpu.now < end:
            self.run(MS // 4)
        return self.is_running_python and self.cpu.is_asleep

    def console_text(self) -> str:
        return _ESCAPES.sub("", self.console.decode(errors="replace"))

    def power_off(self) -> Storage:
        self.storage.nvm = bytes(self.cpu.flash[NVM])
        return self.storage

    def run(self, cycles: int) -> None:
        self.chip.run(self.cpu.now + cycles)

    def settle(self, quiet: int, limit: int) -> None:
        """Run until the board has been idle, with nothing drawn, for `quiet` cycles."""
        cpu, paints = self.cpu, self.chip.screen.paints
        end, active = cpu.now + limit, cpu.now
        while cpu.now < min(end, active + quiet):
            idle, count = self._idle(), len(paints)
            self.run(_STEP)
            if len(paints) > count or self._idle() - idle < _MOSTLY_IDLE * _STEP:
                active = cpu.now

    def boot(self, quiet: int = 1500 * MS, limit: int = 60_000 * MS) -> Report:
        return self._measure("power-on", 0, quiet, limit)

    def press(self, button: str, quiet: int = 150 * MS, limit: int = 12_000 * MS) -> Report:
        return self._measure(button, 1 << BUTTONS.index(button), quiet, limit)

    def free_heap(self) -> int:
        """gc.mem_free() after gc.collect(), leaving no trace. Needs symbols."""
        collect = self._function("gc_collect_obj", _FIXED_FUNCTION)
        mem_free = self._function("gc_mem_free_obj", _FIXED_FUNCTION)
        with self._undone():
            self.cpu.call(collect)
            return self.cpu.call(mem_free) >> _SMALL_INT_SHIFT

    def execute(self, source: str) -> str:
        """Run Python in the program, return what it prints, and put RAM back. Needs symbols."""
        function = self._function("mp_builtin_exec_obj", _VARIADIC_FUNCTION)
        text = f"try:\n exec({source!r}, {{}})\nexcept BaseException as e:\n print(repr(e))"
        arguments = self._place_string(text.encode())
        with self._undone():
            start = len(self.console)
            self.cpu.call(function, 1, arguments)
        printed = self.console[start:].decode(errors="replace")
        del self.console[start:]
        return printed.replace("\r", "")

    def _symbol(self, name: str) -> int:
        firmware = self.cpu.firmware
        if name not in firmware.symbols:
            raise EmulatorError(f"looking inside needs an .elf that names {name}: {firmware.path}")
        return firmware.symbols[name]

    def _function(self, name: str, offset: int) -> int:
        return self.cpu.word(self._symbol(name) + offset)

    def _place_string(self, text: bytes) -> int:
        """Put a str where the firmware can see it, and return an argument list that holds it."""
        string, data = SCRATCH.start + 4, SCRATCH.start + _ONE_STRING.size
        if data + len(text) not in SCRATCH:
            raise EmulatorError(f"{len(text)} bytes of Python are too many to run inside a program")
        head = _ONE_STRING.pack(string, self._symbol("mp_type_str"), 0, len(text), data)
        self.cpu.uc.mem_write(SCRATCH.start, head + text + b"\0")
        return SCRATCH.start

    @contextmanager
    def _undone(self) -> Iterator[None]:
        cpu, meter = self.cpu, self.cpu.meter
        if not self.await_sleep():
            raise EmulatorError("only a running Python program that sleeps can be inspected")
        ram, counts, calls = cpu.read(RAM, RAM_SIZE), bytes(meter), self.calls.copy()
        try:
            yield
        finally:
            cpu.uc.mem_write(RAM, ram)
            ctypes.memmove(ctypes.byref(meter), counts, len(counts))
            self.calls = calls

    def _log(self) -> None:
        self.console += self.cpu.read(self.cpu.argument(0), self.cpu.argument(1))

    def _mark(self) -> None:
        if self.is_running_python:
            name = self.cpu.read(self.cpu.word(self._symbol(_RUNNING_FILE)), _LONGEST_NAME)
            self.marks.append((self.cpu.now, name.partition(b"\0")[0].decode()))

    def _idle(self) -> int:
        return self.cpu.waits["asleep"] + self.cpu.waits["spinning"]

    def _measure(self, label: str, held: int, quiet: int, limit: int) -> Report:
        cpu, chip = self.cpu, self.chip
        chip.buttons.held, before = held, cpu.now
        while held and chip.buttons.seen_at < before and cpu.now < before + _HOLD:
            self.run(MS // 2)
        start = max(before, chip.buttons.seen_at)
        instructions, idle, calls = cpu.meter.instructions, self._idle(), self.calls.copy()
        painted, erased = len(chip.screen.paints), len(chip.flash.erases)
        nvm_erases = chip.nvm_erases
        self.run(_HOLD)
        chip.buttons.held = 0
        self.settle(quiet, limit)
        paints = chip.screen.paints[painted:]
        return Report(
            label=label,
            first_pixel=(paints[0].start - start) / MS if paints else 0,
            last_pixel=(paints[-1].end - start) / MS if paints else 0,
            instructions=paints[-1].instructions - instructions if paints else 0,
            pixels=sum(paint.pixels for paint in paints),
            busy=(cpu.now - start - (self._idle() - idle)) / MS,
            erased=[sector for _, sector in chip.flash.erases[erased:]],
            nvm_erases=chip.nvm_erases - nvm_erases,
            notes=[note.hertz for note in chip.notes if note.start >= start],
            compiled=self.calls["compile"] - calls["compile"],
            collections=self.calls["collect"] - calls["collect"],
            memory_errors=self.calls["MemoryError"] - calls["MemoryError"],
            paints=paints,
            start=start,
        )


def formatted(firmware: Firmware) -> Storage:
    """A new board's storage, after the firmware's first boot has formatted the drive."""
    storage = _first_boot(firmware)
    return Storage(storage.drive.copy(), storage.nvm)


@lru_cache(maxsize=2)
def _first_boot(firmware: Firmware) -> Storage:
    board = Board(firmware, Storage())
    board.run(_TIME_TO_FORMAT)
    return board.power_off()

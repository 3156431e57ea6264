"""Compiles the emulator's cycle counter, meter.c, and mirrors its structures for Python."""

import ctypes
import subprocess
import tempfile
from functools import cache
from itertools import compress
from pathlib import Path

from ..errors import UserError
from .addresses import FLASH_SIZE

_CACHE_SETS, _CACHE_WAYS = 64, 4
# An instruction can start at any halfword of the flash.
HALFWORDS = FLASH_SIZE // 2


class Block(ctypes.Structure):
    """Mirrors `block_t`: the bytes, instructions and cycles in a straight run of code."""

    _fields_ = tuple((name, ctypes.c_uint16) for name in ("size", "count", "cycles"))


class Meter(ctypes.Structure):
    """Mirrors `meter_t`, field for field. meter.c says what each field means."""

    now: int
    deadline: int
    instructions: int
    misses: int

    _fields_ = (
        *((name, ctypes.c_uint64) for name in ("now", "deadline", "instructions", "misses")),
        *((name, ctypes.c_void_p) for name in ("stop", "read_register", "write_register", "flash")),
        ("blocks", ctypes.POINTER(Block)),
        *((name, ctypes.c_int) for name in ("primask", "epsr", "fallthrough")),
        ("tags", ctypes.c_uint32 * (_CACHE_SETS * _CACHE_WAYS)),
        ("victim", ctypes.c_uint8 * _CACHE_SETS),
        ("profile", ctypes.c_uint64 * HALFWORDS),
    )

    def clear_cache(self) -> None:
        """Empty the model of the processor's flash cache."""
        ctypes.memset(self.tags, 0, ctypes.sizeof(self.tags))

    def take_profile(self) -> dict[int, int]:
        """Return the cycles spent at each address of the code, and start counting afresh."""
        counts = memoryview(self.profile).cast("B").cast("Q")
        cycles = {2 * halfword: counts[halfword] for halfword in compress(range(HALFWORDS), counts)}
        ctypes.memset(self.profile, 0, ctypes.sizeof(self.profile))
        return cycles


@cache
def load_library() -> ctypes.CDLL:
    """Compile meter.c with `cc`, and load it. Raise UserError if it does not compile."""
    source = Path(__file__).with_name("meter.c")
    # Windows refuses to delete a library that is loaded, so there the folder stays behind.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, "meter.so")
        command = ["cc", "-O2", "-shared", "-fPIC", "-o", str(built), str(source)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise UserError(f"cc could not build the emulator's cycle counter: {cause}")
        return ctypes.CDLL(str(built))

"""The cycle counter's state, and the building of its code, meter.c."""

import ctypes as c
import subprocess
import tempfile
from functools import cache
from itertools import compress
from pathlib import Path

from ..errors import UserError
from .addresses import FLASH_SIZE

_SETS, _WAYS = 64, 4
PLACES = FLASH_SIZE // 2  # where an instruction can start


class Block(c.Structure):
    """What a run of instructions was found to cost."""

    _fields_ = tuple((name, c.c_uint16) for name in ("size", "count", "cycles"))


class Meter(c.Structure):
    """Mirrors `meter_t`."""

    now: int
    deadline: int
    instructions: int
    misses: int

    _fields_ = (
        *((name, c.c_uint64) for name in ("now", "deadline", "instructions", "misses")),
        *((name, c.c_void_p) for name in ("stop", "read_register", "write_register", "flash")),
        ("blocks", c.POINTER(Block)),
        *((name, c.c_int) for name in ("primask", "epsr", "fallthrough")),
        ("tags", c.c_uint32 * (_SETS * _WAYS)),
        ("victim", c.c_uint8 * _SETS),
        ("profile", c.c_uint64 * PLACES),
    )

    def clear_cache(self) -> None:
        c.memset(self.tags, 0, c.sizeof(self.tags))

    def take_profile(self) -> dict[int, int]:
        """Cycles since the last call, by the address of the block that spent them."""
        counts = memoryview(self.profile).cast("B").cast("Q")
        cycles = {2 * place: counts[place] for place in compress(range(PLACES), counts)}
        c.memset(self.profile, 0, c.sizeof(self.profile))
        return cycles


@cache
def library() -> c.CDLL:
    source = Path(__file__).with_name("meter.c")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "meter.so")
        command = ["cc", "-O2", "-shared", "-fPIC", "-o", str(built), str(source)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise UserError(f"cc could not build the emulator's cycle counter: {cause}")
        return c.CDLL(str(built))

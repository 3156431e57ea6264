"""Compiles for CircuitPython with MicroPython's mpy-cross.

For the code that portable.py lets through, the two compilers' files differ only in
their first byte, from CircuitPython 9.0.0 on.
"""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from .portable import BuildError

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"
"""A compiled file's first byte."""

_PINNED = b"MicroPython v1.29.0 "  # as in pyproject.toml
_SMALL_INTS = "-msmall-int-bits=31"


class NoCompilerError(Exception):
    """The message says why this computer cannot compile."""


@cache
def find() -> str:
    """The compiler's path. Raises NoCompilerError."""
    try:
        from mpy_cross import mpy_cross  # type: ignore[import-untyped]

        version = subprocess.run([mpy_cross, "--version"], capture_output=True).stdout
    except (ImportError, OSError, SystemExit) as error:  # it exits if its program is missing
        raise NoCompilerError(f"mpy-cross does not run on this computer ({error})") from None
    if not version.startswith(_PINNED):
        raise NoCompilerError(f"mpy-cross is not {_PINNED.decode().strip()}'s")
    return str(mpy_cross)


def compile_module(path: str, text: bytes, name: str = "") -> bytes:
    """Tracebacks will give `name`, or else `path`."""
    with TemporaryDirectory() as folder:
        source, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(text)
        command = [find(), _SMALL_INTS, "-s", name or path, "-o", str(compiled), str(source)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode:
            line = re.search(r'", line (\d+)', done.stderr)
            reason = done.stderr.strip().rpartition("\n")[2] or "mpy-cross failed"
            raise BuildError(path, int(line[1]) if line else None, reason)
        return CIRCUITPYTHON + compiled.read_bytes()[1:]

"""Compiles for CircuitPython with MicroPython's mpy-cross.

For the code that portable.py lets through, the two compilers' files differ only in
their first byte, from CircuitPython 9.0.0 on.
"""

import re
import subprocess
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import UserError

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"
"""A compiled file's first byte."""

_PINNED = b"MicroPython v1.29.0 "  # as in pyproject.toml
_SMALL_INTS = "-msmall-int-bits=31"


class NoCompilerError(UserError):
    def __init__(self, cause: str) -> None:
        super().__init__(f'{cause}; `pip install ".[build]"` in the clone installs the right one')


class CompileError(Exception):
    """The compiler refused a line. The message is its own."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


@cache
def find() -> str:
    """Return the compiler's path. Raises NoCompilerError."""
    # The package is not imported, as its own search fails in a folder with brackets in its name.
    package = find_spec("mpy_cross")
    programs = sorted(Path(package.origin or "").parent.glob("mpy-cross*")) if package else []
    if not programs:
        raise NoCompilerError("the compiler, mpy-cross, is not installed")
    try:
        version = subprocess.run([programs[0], "--version"], capture_output=True).stdout
    except OSError as error:
        raise NoCompilerError(f"the compiler, mpy-cross, does not run here ({error})") from None
    if not version.startswith(_PINNED):
        raise NoCompilerError(f"the compiler, mpy-cross, is not {_PINNED.decode().strip()}'s")
    return str(programs[0])


def compile_module(text: str, name: str) -> bytes:
    """Compile a text, which tracebacks will call `name`. Raises CompileError."""
    with TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(text.encode())
        # On Windows the compiler cannot open every path, so it is given none.
        command = [find(), _SMALL_INTS, "-s", name, "-o", "module.mpy", "module.py"]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            line = re.search(r'", line (\d+)', done.stderr)
            reason = done.stderr.strip().rpartition("\n")[2] or "mpy-cross failed"
            raise CompileError(int(line[1]) if line else 0, reason)
        return CIRCUITPYTHON + Path(folder, "module.mpy").read_bytes()[1:]

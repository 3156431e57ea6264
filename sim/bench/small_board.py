"""Runs the installed files on a small interpreter: MicroPython, or a desktop CircuitPython."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from ..board.flash import ERASED, Nvm
from ..errors import UserError
from ..shipping.program import program_files

HEAP_KIB = 160
"""About 115 KiB on the 32-bit board."""


class FailedError(Exception):
    """The script did not run to its end. The message is the interpreter's output."""


def find_interpreter() -> str:
    name = os.environ.get("MICROPYTHON") or "micropython"
    found = shutil.which(name)
    if not found:
        raise UserError(
            f"{name} is not installed: get MicroPython's unix port (conda-forge has it),"
            " and put it on PATH or set MICROPYTHON to it"
        )
    return os.path.abspath(found)


class SmallBoard:
    def __init__(self, folder: Path) -> None:
        self.folder, self.interpreter = folder, find_interpreter()
        for path, content in program_files().items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for harness in (Path(__file__).parent / "small").glob("*.py"):
            shutil.copy(harness, folder)

    def wipe(self) -> None:
        """As a new badge, after boot.py."""
        shutil.rmtree(self.folder / "saves", ignore_errors=True)
        (self.folder / "nvm").write_bytes(bytes((ERASED,)) * Nvm.SIZE)
        self.python("runner.py", "boot")

    def python(self, *arguments: str, heap_kib: int = HEAP_KIB, under: tuple[str, ...] = ()) -> str:
        command = [*under, self.interpreter, "-X", f"heapsize={heap_kib}k", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise FailedError((done.stdout + done.stderr)[-2000:])
        return done.stdout

    def play(self, script: str, heap_kib: int = HEAP_KIB) -> list[str]:
        """Run a script, as small/runner.py describes them; returns the lines printed."""
        (self.folder / "script").write_text(script)
        probes = ["probes"] if re.search("[A-Z]", script) else []
        return self.python("runner.py", "code", *probes, heap_kib=heap_kib).splitlines()

    def count(self, script: str) -> list[tuple[str, int]]:
        """Each turn's letter and its instructions. The first turn includes the start."""
        (self.folder / "script").write_text(script)
        counts = self.folder / "callgrind.out"
        valgrind = (
            *("valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}"),
            *("--zero-before=setenv", "--dump-before=unsetenv"),
            *("--combine-dumps=yes", "--dump-line=no"),
        )
        lines = self.python("runner.py", "code", "trace", under=valgrind).splitlines()
        with counts.open() as dumps:
            totals = [int(line.split()[1]) for line in dumps if re.match("totals:", line)]
        letters = [line for line in lines if len(line) == 1]
        return list(zip(letters, totals[:-1], strict=True))  # the last dump is the exit

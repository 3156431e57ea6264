"""Runs the installed files on a small interpreter: MicroPython, or a desktop CircuitPython."""

import ast
import os
import re
import shutil
import subprocess
from pathlib import Path

from ..board.flash import ERASED, Nvm
from ..build import compiler
from ..build.program import INDEX, Files, compiled_files, linked_from
from ..build.trees import spelling
from ..errors import UserError

HEAP_KIB = 180
"""On 64-bit MicroPython, this is stricter than the badge."""

_NOT_THE_PROGRAMS = {"board", "gc", "_heap", "os", "probes", "sys", "stand_ins"}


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


def _attributes(text: str) -> list[ast.Attribute]:
    found = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]
    return [node for node in found if spelling(node.value) not in _NOT_THE_PROGRAMS]


def _end(node: ast.AST) -> tuple[int, int]:
    return vars(node)["end_lineno"], vars(node)["end_col_offset"]


class SmallBoard:
    def __init__(self, folder: Path, files: Files | None = None) -> None:
        self.folder, self.interpreter = folder, find_interpreter()
        files = files or compiled_files()
        folder.mkdir(exist_ok=True)
        self._linked = linked_from(files.get(INDEX, b""))
        is_micropython = "micropython" in self.python("-c", "import sys; print(sys.implementation)")
        for path, content in files.items():
            if is_micropython and path.endswith(".mpy"):
                content = compiler.MICROPYTHON + content[1:]
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for harness in (Path(__file__).parent / "small").glob("*.py"):
            text = harness.read_text(encoding="utf-8")
            self.add(harness.name, text, looks_inside=harness.stem != "stand_ins")

    def add(self, name: str, text: str, looks_inside: bool = True) -> None:
        """Put a file beside the program.

        If it looks inside that, its attributes and its paths such as "patience.navigation.TABLE" are
        changed to the names that the build gave them.
        """
        if looks_inside and self._linked:
            symbols, attributes = self._linked.symbols, self._linked.attributes
            text = re.sub(r'"(\w+\.[\w.]+)"', lambda it: f'"{symbols.get(it[1], it[1])}"', text)
            for node in sorted(_attributes(text), key=_end, reverse=True):
                lines, (row, end) = text.split("\n"), _end(node)
                line, short = lines[row - 1], attributes.get(node.attr, node.attr)
                lines[row - 1] = line[: end - len(node.attr)] + short + line[end:]
                text = "\n".join(lines)
        (self.folder / name).write_text(text, encoding="utf-8")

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
        trace = self.python("runner.py", "code", "trace", under=valgrind)
        lines = trace.splitlines()
        with counts.open() as dumps:
            totals = [int(line.split()[1]) for line in dumps if re.match("totals:", line)]
        letters = [line for line in lines if len(line) == 1]
        return list(zip(letters, totals[:-1], strict=True))  # the last dump is the exit

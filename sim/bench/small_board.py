"""Runs the built game on a small interpreter: a desktop build of MicroPython or CircuitPython.

Unlike the simulator's CPython, these have the board's language limits, and a heap of a set size. A
folder stands in for the board's drive. The harness in small/ is copied there to fake the hardware
and press the keys.
"""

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
"""The default heap. On 64-bit MicroPython, it leaves the game less room than the badge does."""

# In the harness, these names are not the game's objects, so their attributes are never shortened.
_HARNESS_MODULES = {"board", "gc", "_heap", "os", "probes", "sys", "stand_ins"}


class ScriptFailedError(Exception):
    """The interpreter failed or played wrongly. The message is its last output, or the reason."""


def find_interpreter() -> str:
    """Return the path of the program that MICROPYTHON names, or else of `micropython`."""
    name = os.environ.get("MICROPYTHON") or "micropython"
    found = shutil.which(name)
    if not found:
        raise UserError(
            f"{name} is not installed: get MicroPython's unix port (conda-forge has it),"
            " and put it on PATH or set MICROPYTHON to it"
        )
    return os.path.abspath(found)


def _program_attributes(text: str) -> list[ast.Attribute]:
    """Return the attribute accesses in some source that may be on the game's objects."""
    found = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]
    return [node for node in found if spelling(node.value) not in _HARNESS_MODULES]


def _end_position(node: ast.AST) -> tuple[int, int]:
    """Return the line, counted from 1, and the column at which a node ends."""
    return vars(node)["end_lineno"], vars(node)["end_col_offset"]


class SmallBoard:
    """A folder that holds the game and the harness, and the interpreter that runs them.

    `files` is the game's files by path, and defaults to the compiled build.
    """

    def __init__(self, folder: Path, files: Files | None = None) -> None:
        self.folder = folder
        self.interpreter = find_interpreter()
        files = files or compiled_files()
        folder.mkdir(exist_ok=True)
        self._linked = linked_from(files.get(INDEX, b""))
        is_micropython = "micropython" in self.python("-c", "import sys; print(sys.implementation)")
        for path, content in files.items():
            if is_micropython and path.endswith(".mpy"):
                # The two interpreters' compiled files differ only in their first byte.
                content = compiler.MICROPYTHON + content[1:]
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for harness in (Path(__file__).parent / "small").glob("*.py"):
            text = harness.read_text(encoding="utf-8")
            self.add(harness.name, text, looks_inside=harness.stem != "stand_ins")

    def add(self, name: str, text: str, looks_inside: bool = True) -> None:
        """Write a Python file beside the game.

        The build shortens the game's names. If the file `looks_inside` the game, its attributes and
        its quoted paths, such as "patience.navigation.TABLE", are changed to match.
        """
        if looks_inside and self._linked:
            symbols, attributes = self._linked.symbols, self._linked.attributes
            text = re.sub(
                r'"(\w+\.[\w.]+)"', lambda path: f'"{symbols.get(path[1], path[1])}"', text
            )
            # Work backwards, so that no replacement moves those that are still to be made.
            for node in sorted(_program_attributes(text), key=_end_position, reverse=True):
                lines = text.split("\n")
                row, end = _end_position(node)
                line = lines[row - 1]
                short = attributes.get(node.attr, node.attr)
                lines[row - 1] = line[: end - len(node.attr)] + short + line[end:]
                text = "\n".join(lines)
        (self.folder / name).write_text(text, encoding="utf-8")

    def wipe(self) -> None:
        """Delete the saves and run boot.py, which leaves the folder like a new badge."""
        shutil.rmtree(self.folder / "saves", ignore_errors=True)
        (self.folder / "nvm").write_bytes(bytes((ERASED,)) * Nvm.SIZE)
        self.python("runner.py", "boot")

    def python(self, *arguments: str, heap_kib: int = HEAP_KIB, under: tuple[str, ...] = ()) -> str:
        """Run the interpreter in the folder, and return its output. Raise if it fails.

        `under` is a command, such as valgrind's, that runs the interpreter.
        """
        command = [*under, self.interpreter, "-X", f"heapsize={heap_kib}k", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise ScriptFailedError((done.stdout + done.stderr)[-2000:])
        return done.stdout

    def play(self, script: str, heap_kib: int = HEAP_KIB) -> list[str]:
        """Play a string of the commands that small/runner.py defines. Return the lines printed."""
        (self.folder / "script").write_text(script)
        # Capital letters are commands of probes.py, which costs heap and is loaded only for them.
        probes = ["probes"] if re.search("[A-Z]", script) else []
        return self.python("runner.py", "code", *probes, heap_kib=heap_kib).splitlines()

    def count(self, script: str) -> list[tuple[str, int]]:
        """Play commands under valgrind, and return each counted turn's letter and instructions.

        A turn is one pass of the game's loop, and its letter says what it did, as small/runner.py
        explains. The first turn includes starting the game.
        """
        (self.folder / "script").write_text(script)
        counts = self.folder / "callgrind.out"
        # probes.py sets an environment variable as a turn begins, and unsets it as the turn ends.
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
        return list(zip(letters, totals[:-1], strict=True))  # The last total is the exit's.

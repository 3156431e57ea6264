"""Checks the board's source against the import rules, and against what its Python lacks."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from sim import DRIVE
from sim.build.minify import module_name
from sim.build.program import source_files
from tools import build_art

SOURCES = {path: source for path, source in source_files().items() if path.endswith(".py")}

MODULES = {module_name(path): path for path in SOURCES}
# A module may import only from its own layer and from those before it.
LAYERS = (
    "engine assets clock hardware play saves navigation routes loader ui games screens app start"
    " launch main".split()
)


def layer(module):
    """Return the index in LAYERS of a module's layer. boot.py and code.py are above them all."""
    parts = module.split(".")
    if parts[0] in ("boot", "code"):
        return len(LAYERS)
    return LAYERS.index(parts[1]) if parts[0] == "patience" and parts[1:] else 0


# These modules are built into CircuitPython 9 and 10 for the PyBadge and the PyGamer.
PURE = set("__future__ array binascii collections errno io math re struct sys".split())
SYSTEM = set("gc os random time traceback".split())
HARDWARE = set(
    "analogio audiocore audioio bitmaptools board digitalio displayio keypad microcontroller"
    " neopixel_write storage supervisor".split()
)
MAY_TOUCH_HARDWARE = (
    "hardware/",
    "saves/",
    "canvas.py",
    "column.py",
    "room.py",
    "row_sheet.py",
    "clock.py",
    "launch.py",
    "surface.py",
    "self_test.py",
)
# The board's Python lacks these, or the game must not call them.
ABSENT_METHODS = set(
    "capitalize center isalnum ljust removeprefix removesuffix rjust zfill bit_length"
    " bit_count monotonic monotonic_ns release_displays".split()
)


def running_nodes(node):
    """Yield the syntax nodes that run on the board.

    That leaves out annotations, code under TYPE_CHECKING or POINTER, and the `else` of a check for
    `__main__`.
    """
    yield node
    for field, value in ast.iter_fields(node):
        test = ast.unparse(node.test) if isinstance(node, ast.If) else ""
        is_skipped = (test, field) in (
            ("TYPE_CHECKING", "body"),
            ("POINTER", "body"),
            ("__name__ == '__main__'", "orelse"),
        )
        if field not in ("annotation", "returns") and not is_skipped:
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from running_nodes(child)


def faults(path, source):
    """Yield each import, method or construct that a file at this path may not use."""
    if path.startswith("engine/"):
        allowed = PURE | {"engine"}
    elif path.startswith("lib/"):
        allowed = PURE | SYSTEM | {"engine", "patience"}
        allowed |= HARDWARE if any(part in path for part in MAY_TOUCH_HARDWARE) else set()
    else:
        allowed = {"board", "supervisor", "sys", "time"}
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
            yield from (name for name in names if name.split(".")[0] not in allowed)
            yield from (name for name in names if name in ("os.path", "collections.abc"))
        elif isinstance(node, ast.Attribute) and node.attr in ABSENT_METHODS:
            yield node.attr
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "title":
            yield "title"
        elif isinstance(node, ast.Slice) and node.step:
            yield "a slice with a step"
        elif isinstance(node, ast.Name) and node.id == "open" and path.startswith("engine/"):
            yield "a file"


@pytest.mark.parametrize("path", SOURCES)
def test_board_code_uses_only_what_its_place_allows(path):
    assert list(faults(path, SOURCES[path])) == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("engine/x.py", "import time"),
        ("engine/x.py", "from patience.ui import art"),
        ("lib/patience/x.py", "def f():\n    from typing import Any"),
        ("lib/patience/x.py", "import sim"),
        ("lib/patience/screens/x.py", "import keypad"),
        ("lib/patience/hardware/x.py", "import ugame"),
        ("lib/patience/x.py", "'a'.zfill(2)"),
        ("code.py", "import engine"),
    ],
)
def test_the_check_finds_a_planted_fault(path, source):
    assert list(faults(path, source))


def imports_of(path):
    """Yield the modules that a file imports with `from`, even for types or in a function."""
    for node in ast.walk(ast.parse(SOURCES[path])):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                child = f"{node.module}.{alias.name}"
                yield child if child in MODULES else node.module


def test_imports_run_one_way():
    graph = {name: set(imports_of(path)) & set(MODULES) for name, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)
    for name, others in graph.items():
        assert all(layer(other) <= layer(name) for other in others), name


def attributes_in(path):
    return [node for node in ast.walk(ast.parse(SOURCES[path])) if isinstance(node, ast.Attribute)]


def test_one_module_decides_what_counts():
    """Only `counting` may decide, though a new round has defaults and a save is read back."""
    verdicts = {"help_level", "standing", "needs_scoring", "is_seen_level"}
    for name, path in MODULES.items():
        if not re.fullmatch(r"patience\.(play\.(counting|round)|saves\.reading\..*)", name):
            nodes = attributes_in(path)
            assert (
                not {node.attr for node in nodes if isinstance(node.ctx, ast.Store)} & verdicts
            ), name
            assert not {node.attr for node in nodes} & {"add_seen", "record_result", "award"}, name


def test_no_screen_marks_play_as_unsaved_or_a_position_as_winnable():
    for name, path in MODULES.items():
        if layer(name) > LAYERS.index("saves") and name != "patience.start":
            nodes = attributes_in(path)
            stored = {node.attr for node in nodes if isinstance(node.ctx, ast.Store)}
            assert not stored & {"winnable_at", "has_unsaved_play"}, name


def test_only_a_games_own_folders_and_the_rule_sets_name_it():
    for path, source in SOURCES.items():
        if not re.search("scorpion|scoundrel|variants|logo", path):
            nodes = running_nodes(ast.parse(source))
            words = [ast.unparse(node) for node in nodes if isinstance(node, ast.Name | ast.alias)]
            words += re.findall(r'"(\w+)"', source.decode())
            assert not re.search("scorpion|scoundrel", " ".join(words), re.IGNORECASE), path


def test_the_committed_art_is_what_its_sources_build():
    data = DRIVE / "sim/assets"
    built = {
        path.name: path.read_bytes() for end in ("font", "pic") for path in data.glob(f"*.{end}")
    }
    assert built == build_art.build()


def test_pdb_works_from_the_root_although_code_py_hides_a_standard_module():
    script = "import code, pdb; print(code.InteractiveConsole().push('print(6 * 7)'))"
    done = subprocess.run([sys.executable, "-c", script], cwd=DRIVE, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("42\nFalse\n", "")

"""Tests that the pointer's code costs the badge nothing, and that the window keeps to its link."""

import ast
import re

import pytest

from patience.assets import PACK, key_of
from patience.hardware import events
from sim import DRIVE
from sim.board.storage import BoardStorage
from sim.build import program as build
from sim.build.portable import BuildError
from sim.build.program import STAMP, as_text, compiled, source_files, text_files
from tests.sim.hand import Hand
from tests.sim.tiny_programs import output_of_build, program

MODULES_FOR_THE_POINTER = re.compile(r"/(events|targets|pointer|pointing)\.py$")


def without_blocks(source):
    """Return a module with blank lines in place of its POINTER blocks, and without that name."""
    lines = source.decode().split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "POINTER":
            lines[node.lineno - 1 : node.end_lineno] = [""] * (node.end_lineno - node.lineno + 1)
    text = re.sub(r"(?m)^(POINTER = True|from patience import POINTER)$", "", "\n".join(lines))
    return text.replace("import POINTER, ", "import ").encode()


def test_the_badges_build_is_the_same_with_all_the_pointers_code_deleted():
    bare = {
        path: without_blocks(content) if path.endswith(".py") else content
        for path, content in source_files().items()
        if not MODULES_FOR_THE_POINTER.search(path) and "/mouse_" not in path
    }
    assert not [path for path, it in bare.items() if re.search(rb"(?m)^ *if POINTER:", it)]
    assert len(source_files()) - len(bare) >= 9
    for form in (compiled, as_text):
        with_code, without_code = (
            {path: STAMP.sub(b"", content) for path, content in form(files).items()}
            for files in (source_files(), bare)
        )
        assert with_code == without_code
    assert key_of("mouse_scorpion_lesson.txt") not in text_files()[PACK][:1000]


def test_blocks_are_in_the_simulators_build_alone():
    files = program("from patience import POINTER\nprint(1)\nif POINTER:\n    print(2)")
    files["lib/patience/__init__.py"] = b"POINTER = True"
    assert output_of_build(as_text(files)) == ["(1,)"]
    assert output_of_build(as_text(files, has_pointer=True)) == ["(1,)", "(2,)"]


@pytest.mark.parametrize("code", ["if POINTER and x: pass", "if POINTER: pass\nelse: x = 1"])
def test_any_other_use_of_the_name_is_refused(code):
    with pytest.raises(BuildError, match="line 1: write `if POINTER:` alone"):
        as_text(program(code))


def test_the_badges_build_draws_the_same_in_the_simulator_and_ignores_the_pointer(switch_on):
    players = [switch_on(storage=BoardStorage(program=it)) for it in (None, text_files())]
    for button in "a down a a right a down b start down a b b select".split():
        for player in players:
            player.press(button)
        assert players[0].badge.screenshot() == players[1].badge.screenshot()
    hand = Hand(players[1])
    hand.click((11, 26))
    hand.do(events.MENU)
    assert (hand.scene.targets, hand.badge.screenshot()) == ((), players[0].badge.screenshot())


def test_a_simulator_links_the_source_only_once(switch_on, monkeypatch):
    build.simulator_files()
    monkeypatch.setattr(build, "_linked_by_stamp", dict(build._linked_by_stamp))
    build._linked_by_stamp.pop(build._stamp(source_files()), None)
    monkeypatch.setattr(build, "link", None)
    assert switch_on().screen == "title"


def test_the_window_reaches_the_program_only_through_the_desktop_module():
    for path in (DRIVE / "sim/window").glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        assert not attributes & {"app", "module", "table", "screen_name", "pixels"}, path
        imports = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        ours = {name for name in imports if name and name.startswith(("patience", "engine"))}
        assert ours <= {"patience.hardware", "patience.ui", "patience.ui.art"}, path
        assert "typing" not in imports or b"Any" not in path.read_bytes(), path

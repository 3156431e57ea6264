"""The game itself, built."""

import ast
import builtins
import io
import re
from types import ModuleType
from unittest.mock import Mock

import pytest

from engine.variants import RULE_SETS, rule_sets_of
from sim import DRIVE, Game
from sim.board.storage import BoardStorage
from sim.build import __main__ as refresh_command
from sim.build import program
from sim.build.forms import whole_text
from sim.build.names import FIRMWARE_ATTRIBUTES
from sim.build.program import (
    BUILD_FOLDER,
    ENTRY_FILES,
    INDEX,
    REFRESH,
    compiled,
    compiled_files,
    linked_from,
    source_files,
    text_files,
)
from tests.sim.drives import contents

F_STRING = re.compile(rb"""(?<![\w'"])f(?:'[^']*'|"[^"]*")""")


def built_part(files):
    return {path: it for path, it in files.items() if path.startswith(BUILD_FOLDER)}


def test_the_committed_build_is_what_the_source_builds():
    committed, fresh = contents(DRIVE / BUILD_FOLDER), built_part(compiled(source_files()))
    committed = {f"{BUILD_FOLDER}/{name}": it for name, it in committed.items()}
    differing = sorted(it for it in {*committed, *fresh} if committed.get(it) != fresh.get(it))
    assert not differing, f"the build is stale: run `{REFRESH}`, and commit {BUILD_FOLDER}"


def test_refreshing_leaves_exactly_the_new_build(tmp_path, monkeypatch):
    (tmp_path / BUILD_FOLDER).mkdir(parents=True)
    (tmp_path / BUILD_FOLDER / "gone.mpy").write_bytes(b"old")
    monkeypatch.setattr(refresh_command, "DRIVE", tmp_path)
    refresh_command.refresh()
    assert contents(tmp_path) == built_part(compiled_files())


@pytest.mark.parametrize("damage", ["none", "a file missing", "a file cut short", "an edit"])
def test_the_committed_build_is_used_only_if_it_is_whole_and_current(monkeypatch, damage):
    committed, core = built_part(compiled_files()), BUILD_FOLDER + "/core.mpy"
    sources = source_files() | ({"code.py": b"# edited"} if damage == "an edit" else {})
    if damage == "a file missing":
        del committed[core]
    elif damage == "a file cut short":
        committed[core] = committed[core][:-1]
    monkeypatch.setattr(program, "source_files", lambda: sources)
    monkeypatch.setattr(program, "_read_four_things", lambda: committed)
    monkeypatch.setattr(program, "compiled", lambda sources: "rebuilt")
    assert (program.compiled_files.__wrapped__() == "rebuilt") == (damage != "none")


def test_one_command_leads_from_a_tracebacks_line_to_the_source(capsys):
    unit = linked_from(text_files()[INDEX]).units["launch"]
    line = whole_text(unit).splitlines().index("def run():") + 1
    refresh_command.print_source_place(BUILD_FOLDER + "/launch.mpy", line)
    path, number = capsys.readouterr().out.split(", line ")
    assert (DRIVE / path).read_text().splitlines()[int(number) - 1] == "def run() -> None:"


def run_text_unit(name, **built_ins):
    """Run a unit's .py file with some built-ins replaced, and with a collector that only counts."""
    files, collector = text_files(), Mock()
    scope = {"open": lambda path, mode: io.BytesIO(files[path]), **built_ins}
    scope["__builtins__"] = vars(builtins) | {"__import__": lambda *_: collector}
    exec(files[f"{BUILD_FOLDER}/text/{name}.py"], scope)
    return collector.collect.call_count


def pieces_of(name):
    """Return the text and the name of each piece of a unit. A short unit is its own one piece."""
    stem, pieces = f"{BUILD_FOLDER}/text/{name}", []
    if stem + ".txt" not in text_files():
        return [(text_files()[stem + ".py"], stem + ".py")]
    collections = run_text_unit(name, compile=lambda *given: pieces.append(given[:2]) or "")
    assert collections == len(pieces)
    return pieces


def units_of_the_game():
    return linked_from(text_files()[INDEX]).units.keys() - {"prepare"}


def test_no_piece_of_the_text_form_needs_a_large_block_of_memory():
    """If this fails, shorten the function or the statement that fills the piece."""
    for unit in units_of_the_game():
        largest = 2400 if unit in ("launch", "core") else 1400
        for text, name in pieces_of(unit):
            is_streamed = name.endswith(".py")
            assert is_streamed or len(text) <= largest, (name, text.strip()[:80])


def test_the_text_form_gives_the_firmware_its_names_before_the_game_starts():
    given, needed = set(), set()
    run_text_unit("names", hasattr=lambda _, name: given.add(name))
    for unit in units_of_the_game():
        for text, name in pieces_of(unit):
            needed.add(name)
            for node in ast.walk(ast.parse(F_STRING.sub(b"0", text))):
                needed.update(getattr(node, field, None) for field in ("id", "attr", "arg", "name"))
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    needed.add(node.value if len(node.value.encode()) <= 10 else None)
    assert needed - given == {None}
    assert b"import names" in text_files()[f"{BUILD_FOLDER}/text/main.py"]


def test_a_crash_in_the_text_form_is_reported_at_the_sources_lines(switch_on):
    player = switch_on("scoundrel", 1)
    player.table.press = None
    player.badge.press("a")
    assert isinstance(player.badge.errors.pop(), TypeError)
    path, number = player.badge.serial.getvalue().splitlines()[-1].strip().split(", line ")
    assert ".press(" in (DRIVE / path).read_text(encoding="utf-8").splitlines()[int(number) - 1]


def test_the_drive_has_the_engine_as_source_and_ends_with_code_py():
    for files in (compiled_files(), text_files()):
        assert files["engine/notation.py"] == source_files()["engine/notation.py"]
        assert tuple(files)[-2:] == ENTRY_FILES


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda it: it.name)
def test_the_linked_engine_plays_and_solves_as_its_source_does(switch_on, rule_set):
    player = switch_on(storage=BoardStorage(program=compiled_files()))
    player.open(rule_set.game, 5, rule_sets_of(rule_set.game).index(rule_set))
    game, linked = Game(rule_set.game, 5, rule_set.name), player.table.game.copy()
    solver, expected = player.table.referee._solver, game.solve(300)
    solver.start(linked, 300)
    while solver.verdict == "searching":
        solver.step()
    line = solver.line() if solver.verdict == "won" else []
    assert (solver.verdict, [*map(linked.move_name, line)]) == (expected.verdict, [*expected.moves])
    for _ in range(8):
        if game.status == "playing":
            assert list(map(linked.move_name, linked.legal_moves())) == game.legal_moves()
            move = solver.guess(linked)
            game.play(linked.move_name(move))
            linked.play(move)
    assert (linked.status(), linked.score()) == (game.status, game.score)


def firmware_objects(interpreter):
    """What the running program holds, or its modules offer, that is neither ours nor Python's."""
    found, seen = [], set()
    waiting = [*interpreter.modules.values(), *map(interpreter.load, ("board", "microcontroller"))]
    for it in waiting:
        if id(it) in seen or callable(it):
            continue
        seen.add(id(it))
        home = type(it).__module__
        if isinstance(it, (list, tuple, dict)):
            waiting += it.values() if isinstance(it, dict) else it
        elif isinstance(it, ModuleType) or home in linked_from(text_files()[INDEX]).units:
            waiting += [value for name, value in vars(it).items() if not name.startswith("__")]
        elif home not in ("builtins", "array", "sim.board.drive"):
            found.append(it)
            waiting += [value for name, value in vars(it).items() if not name.startswith("_")]
    return found + [interpreter.load("os").uname()]


def test_no_attribute_that_the_game_uses_on_the_firmware_can_be_shortened(switch_on):
    player = switch_on("scoundrel", 1, model="pygamer", storage=BoardStorage(program=text_files()))
    player.play("bare:JS")
    interpreter = player.badge.interpreter
    texts = [text for path, text in source_files().items() if path.endswith(".py")]
    nodes = [node for text in texts for node in ast.walk(ast.parse(text))]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr[0] != "_"}
    of_objects = {name for it in firmware_objects(interpreter) for name in dir(it)}
    assert {"refresh", "get_into", "hidden", "make_transparent", "stop"} <= of_objects
    assert used & of_objects - FIRMWARE_ATTRIBUTES - set(dir(list)) == set()
    assert not FIRMWARE_ATTRIBUTES & linked_from(text_files()[INDEX]).attributes.keys()

"""The game itself, built."""

import ast
import importlib
import inspect
import re
from types import ModuleType

import pytest

from engine.catalogue import GAMES
from engine.variants import RULE_SETS
from sim import DRIVE
from sim.board.simulator import Simulator
from sim.shipping.names import FIRMWARE_ATTRIBUTES
from sim.shipping.program import short_names, simulated_files, source_files
from sim.shipping.trees import statements

RELEASED = (DRIVE / "tests/engine/released.txt").read_text().splitlines()


@pytest.fixture(scope="module")
def load():
    """Imports a module of the built engine, with no help over its names."""
    badge = Simulator()
    badge.switch_on()
    badge.switch_off()
    return badge.interpreter.load


def face(load, line):
    """A released name's arguments, or its value."""
    module, *names = re.match(r"[\w.]+", line)[0].split(".")
    found = load("engine." + module)
    for name in names:
        found = getattr(found, name)
    if not callable(found):
        return found
    arguments = inspect.signature(found).parameters.values() if "(" in line else ()
    return [(it.name, it.kind, it.default) for it in arguments]


def test_the_built_engine_has_every_released_name_and_argument(load):
    for line in RELEASED:
        assert face(load, line) == face(importlib.import_module, line), line


def play(load, rule_set):
    """All that the engine says on the way through a deal, by its public names."""
    catalogue, notation = load("engine.catalogue"), load("engine.notation")
    history = load("engine.history").History(
        lambda: catalogue.new_game(rule_set.game, 5, rule_set.name)
    )
    game, solver = history.game, catalogue.new_solver(rule_set.game)
    said = [solver.solve(game, 40), solver.verdict]
    coach = load("engine.coach").Coach(game, solver)
    said += [coach.verdict, list(coach.plan)]
    for _ in range(8):
        if moves := list(game.legal_moves()):
            said += [[game.move_name(move) for move in moves], notation.position(game)]
            history.play(notation.parse_move(game, game.move_name(solver.guess(game))))
    with pytest.raises(ValueError) as raised:
        notation.parse_move(game, "nonsense")
    return said + [bytes(history.pack()), game.status(), game.score(), str(raised.value)]


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda it: it.name)
def test_the_built_engine_plays_as_its_source_does(load, rule_set):
    assert play(load, rule_set) == play(importlib.import_module, rule_set)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_built_solvers_find_the_same_lines(load, name):
    def solve(catalogue, deal):
        solver = catalogue.new_solver(name)
        verdict = solver.solve(catalogue.new_game(name, deal), 2000)
        return verdict, list(solver.line()) if verdict == "won" else []

    built, source = (
        [solve(it("engine.catalogue"), deal) for deal in range(1, 9)]
        for it in (load, importlib.import_module)
    )
    assert built == source
    assert "won" in dict(built)


def test_the_built_room_has_its_released_attributes(load):
    def ways(load):
        room = load("engine.scoundrel_solver").Room()
        room.explore(load("engine.catalogue").new_game("scoundrel", 1))
        return [(way, room.worth(way)) for way in room.ways[room.first : room.end]]

    assert ways(load) == ways(importlib.import_module) != []


def test_every_statement_begins_on_a_line_where_its_like_began():
    for path, text in simulated_files().items():
        if path.endswith(".py"):
            source = {(it.lineno, type(it)) for it in statements(ast.parse(source_files()[path]))}
            for it in statements(ast.parse(text)):
                was = {type(it), ast.AnnAssign, ast.ImportFrom, ast.Expr}  # what the build rewrites
                assert any((it.lineno, kind) in source for kind in was), (path, it.lineno)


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
        elif isinstance(it, ModuleType) or home.startswith(("patience", "engine")):
            waiting += [value for name, value in vars(it).items() if not name.startswith("__")]
        elif home not in ("builtins", "array", "sim.board.drive"):
            found.append(it)
            waiting += [value for name, value in vars(it).items() if not name.startswith("_")]
    return found + [interpreter.load("os").uname()]


def test_no_attribute_that_the_game_uses_on_the_firmware_can_be_shortened(switch_on):
    player = switch_on("scoundrel", 1, model="pygamer")
    player.play("bare:JS")
    interpreter = player.badge.interpreter
    texts = [text for path, text in source_files().items() if path.endswith(".py")]
    used = {
        name.decode() for text in texts for name in re.findall(rb"[\w)\]]\.([a-zA-Z]\w*)", text)
    }
    of_objects = {name for it in firmware_objects(interpreter) for name in dir(it)}
    assert {"refresh", "get_into", "hidden", "make_transparent", "stop"} <= of_objects
    assert used & of_objects - FIRMWARE_ATTRIBUTES - set(dir(list)) == set()
    assert not FIRMWARE_ATTRIBUTES & short_names(simulated_files()).keys()

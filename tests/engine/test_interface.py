"""Tests what other programs rely on: the released names, the rule sets, and errors for misuse."""

import ast
import copy
import graphlib
import inspect
import re
import shutil
import subprocess
import sys
from array import array
from importlib import import_module
from pathlib import Path

import pytest

from engine import cards, scoundrel
from engine.catalogue import GAMES, deal_game, new_game, new_solver, rule_names, rules_of
from engine.coach import LONGEST_PLAN, Coach
from engine.game import LOST, WON, IllegalMoveError
from engine.history import History
from engine.notation import parse_move, position
from engine.scorpion import Scorpion
from engine.scoundrel_solver import Room
from engine.solver import SEARCHING, UNKNOWN
from engine.variants import RULE_SETS, find_rule_set, rule_sets_of

ROOT = Path(__file__).parents[2]
RELEASED = (Path(__file__).parent / "released.txt").read_text().splitlines()


def resolve(dotted):
    """Return the object at a dotted path within `engine`, such as `cards.shuffle`."""
    module, *names = dotted.split(".")
    found = import_module("engine." + module)
    for name in names:
        found = getattr(found, name)
    return found


def run_python(code, folder=ROOT):
    """Run code in a new interpreter, check that it reports no error, and return its output."""
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize("line", RELEASED)
def test_a_released_name_keeps_its_arguments_or_value(line):
    """Further optional arguments, rule sets and games may follow the released ones."""
    name, arguments, value = re.fullmatch(r"([\w.]+)(\(.*\))?(?: = (.*))?", line).groups()
    found = resolve(name)
    if value:
        value = ast.literal_eval(value)
        assert (found[: len(value)] if isinstance(value, tuple) else found) == value
    elif arguments:
        released = list(inspect.signature(eval(f"lambda {arguments[1:-1]}: 0")).parameters.values())
        current = [
            parameter.replace(annotation=parameter.empty)
            for parameter in inspect.signature(found).parameters.values()
        ]
        assert current[: len(released)] == released
        assert all(
            parameter.default is not parameter.empty for parameter in current[len(released) :]
        )


def test_the_released_attributes_of_instances():
    history, solver, room = History(lambda: Scorpion(5)), new_solver("scorpion"), Room()
    coach = Coach(history.game, solver)
    assert (solver.verdict, coach.verdict, coach.plan) == (UNKNOWN, SEARCHING, array("H"))
    room.explore(new_game("scoundrel", 1))
    assert room.ways[room.first : room.end]
    assert rule_names("scorpion")[:4] == ["Classic", "Wasp", "Two down", "Two-down Wasp"]


def test_the_docs_list_real_names_and_all_the_released_ones():
    rows = re.findall(r"(?m)^\| `engine\.(\w+)` \|(.*)", (ROOT / "docs/python.md").read_text())
    listed = {f"{module}.{name}" for module, row in rows for name in re.findall(r"`(\w+)`", row)}
    for name in listed:
        resolve(name)
    for line in RELEASED:
        module, name = re.match(r"(\w+)\.(\w+)", line).groups()
        is_from_elsewhere = module.endswith("_solver") and line == f"{module}.{name}"
        assert is_from_elsewhere or f"{module}.{name}" in listed


def test_rule_sets_keep_their_ids_and_are_told_apart():
    names = {rule_set.id: rule_set.name for rule_set in RULE_SETS}
    released = ["classic", "wasp", "two-down", "two-down-wasp", "standard"]
    released += ["scorpion-2", "wasp-2", "strict", "frail", "no-retreat"]
    assert [names[rule_set_id] for rule_set_id in range(1, 11)] == released
    assert len(names) == len(RULE_SETS) and set(names) <= set(range(1, 256))
    for rule_set in RULE_SETS:
        assert find_rule_set(rule_set.game.upper(), rule_set.title) is rule_set
        assert find_rule_set(rule_set.game, rule_set.name.replace("-", " ").title()) is rule_set
        assert rule_set.summary.count("\n") == 1
        assert max(map(len, rule_set.summary.splitlines())) <= 32


def test_a_rule_set_is_added_in_one_place(tmp_path):
    shutil.copytree(ROOT / "engine", tmp_path / "engine", ignore=shutil.ignore_patterns("__py*c*"))
    variants = tmp_path / "engine/variants.py"
    added = 'RuleSet(99, "scorpion", "one-down", "One down", (1, "kings"), "One.\\nKings."),'
    variants.write_text(variants.read_text().replace("    ),\n)\n", f"    ),\n{added})\n"))
    code = """
from engine.catalogue import *
game = new_game("scorpion", 5, "one down")
print(rule_names("scorpion")[-1], game.RULE_SETS[-1], game.face_down(0), game.score() < 12)
print(new_solver("scorpion").solve(game))
"""
    assert run_python(code, tmp_path) == "One down (1, 'kings') 1 True\nwon\n"


def test_a_rule_set_is_chosen_by_index_name_or_record():
    for name in GAMES:
        for index, rule_set in enumerate(rule_sets_of(name)):
            expected = position(rules_of(name)(5, *rule_set.options))
            assert position(deal_game(rule_set, 5)) == expected
            assert position(new_game(name, 5, index)) == expected
            assert position(new_game(name.title(), 5, rule_set.title)) == expected


@pytest.mark.parametrize("name", GAMES)
def test_the_board_loads_only_what_it_asks_for(name):
    code = f"""
import sys
from engine.catalogue import new_game, new_solver
for ask in (lambda: new_game({name!r}, 1), lambda: new_solver({name!r})):
    ask()
    print(*sys.modules)
"""
    with_rules, with_solver = (set(line.split()) for line in run_python(code).splitlines())
    assert {module for module in with_rules if module.startswith(f"engine.{name}.")} == {
        f"engine.{name}._layout"
    }
    assert "engine.solver" in with_solver - with_rules
    unwanted = {f"engine.{game}" for game in GAMES if game != name}
    assert not with_solver & (unwanted | {f"engine.{name}_solver", f"engine.{name}._text"})


def test_imports_run_one_way_type_only_ones_included():
    graph = {}
    for path in (ROOT / "engine").rglob("*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        nodes = ast.walk(ast.parse(path.read_text()))
        graph[name] = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "engine.scorpion" in graph["engine.scorpion._deadlock"]
    # This raises CycleError if the imports form a cycle.
    graphlib.TopologicalSorter(graph).prepare()


def test_the_shuffle_is_the_documented_one():
    for deal in [*range(1, cards.LAST_DEAL, 37), cards.LAST_DEAL]:
        expected, found, state = bytearray(range(52)), bytearray(range(52)), deal
        for i in range(51, 0, -1):
            state = (state * 214013 + 2531011) % 2**31
            j = state // 65536 % (i + 1)
            expected[i], expected[j] = expected[j], expected[i]
        cards.shuffle(found, deal)
        assert found == expected


def test_the_shuffle_keeps_to_the_boards_small_integers():
    class RecordArithmetic(ast.NodeTransformer):
        """Wraps every binary operation in a call to `note`, which records its result."""

        def visit_BinOp(self, node):
            return ast.Call(ast.Name("note", ast.Load()), [self.generic_visit(node)], [])

    results = []
    scope = vars(cards) | {"note": lambda value: results.append(value) or value}
    exec(ast.unparse(RecordArithmetic().visit(ast.parse(inspect.getsource(cards.shuffle)))), scope)
    for deal in range(1, cards.LAST_DEAL, 500):
        scope["shuffle"](bytearray(52), deal)
    assert 2**29 < max(results) < 2**30


@pytest.mark.parametrize(
    ("misuse", "choices"),
    [
        (lambda: new_game("chess", 5), "scorpion, scoundrel"),
        (lambda: new_game(None, 5), "scorpion, scoundrel"),
        (lambda: new_solver("cards"), "scorpion, scoundrel"),
        (lambda: rules_of("history"), "scorpion, scoundrel"),
        (lambda: rule_names(""), "scorpion, scoundrel"),
        (lambda: new_game("scorpion", 5, -1), r"0 \(classic\), 1 \(wasp\)"),
        (lambda: new_game("scorpion", 5, 255), r"0 \(classic\)"),
        (lambda: new_game("scorpion", 5, 1.0), r"0 \(classic\)"),
        (lambda: new_game("scorpion", 5, None), r"0 \(classic\)"),
        (lambda: new_game("scoundrel", 5, "wasp"), "standard"),
        (lambda: new_game("scorpion", "5"), "1 to 31999"),
        (lambda: new_game("scorpion", True), "1 to 31999"),
        (lambda: new_game("scoundrel", 5.0), "1 to 31999"),
        (lambda: Scorpion(5, 0), "1, 2 or 3"),
        (lambda: Scorpion(5, 4), "1, 2 or 3"),
        (lambda: Scorpion(5, 3, "queens"), "'kings' or 'any'"),
        (lambda: Scorpion(5, 3, "any", 0), "1 to 7"),
        (lambda: scoundrel.Scoundrel(5, 21), "1 to 20"),
        (lambda: Scorpion(5).column(7), "0 to 6"),
        (lambda: Scorpion(5).column(-1), "0 to 6"),
        (lambda: Scorpion(5).last_card(7), "0 to 6"),
        (lambda: Scorpion(5).face_down(-1), "0 to 6"),
        (lambda: Scorpion(5).is_finished(7), "0 to 6"),
        (lambda: Scorpion(5).play("5H:3"), "parse_move.*5H:3"),
        (lambda: Scorpion(5).play(0), "no such move.*5H:3"),
        (lambda: parse_move(Scorpion(5), 7), "not a move.*5H:3"),
    ],
)
def test_misuse_names_the_choices(misuse, choices):
    with pytest.raises(ValueError, match=choices):
        misuse()


def test_health_is_foreseen_only_for_a_card_that_can_be_played():
    game = new_game("scoundrel", 1)
    for text in ("weapon:JS", "bare:2C", "take:JS"):
        with pytest.raises(IllegalMoveError, match="bare:JS"):
            game.health_after(parse_move(game, text))
    game.play(parse_move(game, "bare:JS"))
    assert game.health_after(scoundrel.AVOID) == 9


@pytest.mark.parametrize("make_copy", [copy.copy, copy.deepcopy, lambda game: game.copy()])
@pytest.mark.parametrize("rule_set", RULE_SETS, ids=repr)
def test_a_copy_is_independent(rule_set, make_copy):
    game = deal_game(rule_set, 5)
    before, other = position(game), make_copy(game)
    assert position(other) == before
    other.play(other.legal_moves()[0])
    assert position(game) == before != position(other)


@pytest.mark.parametrize("name", GAMES)
def test_a_solver_gives_a_line_only_for_a_win_and_may_be_stepped_past_the_end(name):
    solver, game = new_solver(name), new_game(name, 5)
    solver.step()
    for nodes, verdict in ((3, UNKNOWN), (0, WON), (3, UNKNOWN)):
        solver.solve(game, nodes)
        solver.step()
        solver.step()
        assert solver.verdict == verdict
    with pytest.raises(ValueError, match="unknown"):
        solver.line()
    while game.status() != LOST:
        game.play(game.legal_moves()[-1])
    solver.solve(game)
    with pytest.raises(ValueError, match="lost"):
        solver.line()


def test_a_plan_never_doubles_or_outgrows_its_limit():
    game, solver = Scorpion(5), new_solver("scorpion")
    coach = Coach(game, solver)
    for _ in range(500):
        coach.think()
    coach.adopt()
    assert list(reversed(coach.plan)) == list(solver.line())
    lengths = set()
    for _ in range(LONGEST_PLAN):
        coach.undone(1)
        lengths.add(len(coach.plan))
    assert max(lengths) == LONGEST_PLAN == 160
    assert not Coach(game, solver, array("H", [1] * (LONGEST_PLAN + 1))).plan


@pytest.mark.parametrize("value", [0, 3, 60, -1, 255, "7H", None, 7.0, True])
def test_only_a_card_has_a_name(value):
    with pytest.raises(ValueError, match="cards run from 4 to 59"):
        cards.card_name(value)


@pytest.mark.parametrize("method", ["start", "solve", "guess", "may_hint"])
@pytest.mark.parametrize("names", [("scorpion", "scoundrel"), ("scoundrel", "scorpion")])
def test_a_solver_refuses_the_other_game(names, method):
    solver = new_solver(names[0])
    with pytest.raises(ValueError, match=f"this solver plays {names[0].title()}"):
        getattr(solver, method)(new_game(names[1], 1))
    assert solver.verdict == "unknown"

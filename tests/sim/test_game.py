"""Tests `Game`, the interface through which other Python programs play."""

import copy
import dataclasses
import os
import pickle
import re
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from engine.catalogue import deal_game, new_game, new_solver
from engine.coach import Coach
from engine.history import LIMIT
from engine.scoundrel._layout import DRANK
from engine.variants import RULE_SETS
from sim import DRIVE, Game
from sim.exhaustive import solve_exhaustively
from tests.cases import label, load, slow

[EXAMPLE] = re.findall(r"(?s)```python\n(.*?)```", (DRIVE / "docs/python.md").read_text())


def after(name, deal, moves, rules=None):
    """Return a game after these moves, which are separated by spaces."""
    game = Game(name, deal, rules)
    for move in moves.split():
        game.play(move)
    return game


def follow_hints(game):
    """Play hints until the game ends, and return all its moves."""
    while game.status == "playing":
        game.play(game.hint())
    return game.moves


@pytest.mark.parametrize("case", load("scoundrel_games")[:3], ids=label)
def test_a_reference_game_is_played_and_undone(case):
    game = Game("Scoundrel", case["deal"])
    seen = [game.position()]
    for move, expected in zip(case["moves"], case["expect"][1:], strict=True):
        assert move in game.legal_moves()
        game.play(move.upper().replace(":T", " : 10"))
        assert expected.items() <= game.position().items()
        seen.append(game.position())
    assert (game.moves, game.status, game.score) == (
        case["moves"],
        *map(seen[-1].get, ("status", "score")),
    )
    for move, expected in zip(reversed(case["moves"]), reversed(seen[:-1]), strict=True):
        assert (game.undo(), game.position()) == (move, expected)
    with pytest.raises(IndexError, match="no move to undo"):
        game.undo()


def test_undo_goes_back_further_than_the_handhelds():
    game = Game("scorpion", 5, "wasp")
    while all(game.position()["columns"]):
        game.play(game.hint())
    while len(game.moves) <= LIMIT + 10:
        columns = game.position()["columns"]
        gap = columns.index([]) + 1
        game.play(next(f"{pile[0]}:{gap}" for pile in columns[4:] + columns if pile))
    while game.moves:
        game.undo()
    assert game == Game("scorpion", 5, "wasp")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("5H:1", "already in that column"),
        ("avoid", "not a move"),
        ("", "not a move"),
        (7, "not a move"),
    ],
)
def test_a_wrong_move_names_the_reason_and_the_choices_and_changes_nothing(move, reason):
    game = Game("scorpion", 5)
    with pytest.raises(ValueError, match=f"{reason}.*9H:1 5H:3 JC:5 deal"):
        game.play(move)
    assert (game, game.moves) == (Game("scorpion", 5), [])


@pytest.mark.parametrize(
    ("arguments", "choices"),
    [
        (("chess", 5), "scorpion, scoundrel"),
        (("scorpion", 0), "1 to 31999"),
        (("scorpion", "5"), "1 to 31999"),
        (("scorpion", 5, "standard"), "classic, wasp"),
        (("scorpion", 5, ""), "classic, wasp"),
        (("scorpion", 5, -1), "classic, wasp"),
    ],
)
def test_a_wrong_opening_names_the_choices(arguments, choices):
    with pytest.raises(ValueError, match=choices):
        Game(*arguments)


def test_what_it_tells_of_itself_cannot_be_changed():
    game = Game("SCORPION", 5, rules="Two down Wasp")
    assert (game.name, game.deal, game.rules) == ("scorpion", 5, "two-down-wasp")
    assert repr(game) == "Game('scorpion', 5, rules='two-down-wasp')"
    game.play("Deal")
    game.moves.clear()
    assert game.moves == ["deal"]
    assert repr(game) == "<Game('scorpion', 5, rules='two-down-wasp') after 1 move>"
    for name in ("name", "deal", "rules", "status", "score", "moves"):
        with pytest.raises(AttributeError):
            setattr(game, name, getattr(game, name))


def test_str_shows_the_table_and_no_hidden_card():
    lines = str(Game("scorpion", 1)).splitlines()
    assert lines[:2] == [" 1   2   3   4   5   6   7", "##  ##  ##  ##  5D  7H  7C"]
    assert "reserve: ## ## ##" in lines
    lines = str(after("scoundrel", 1, "bare:8S")).splitlines()
    assert lines[:4] == ["room: JS -- TH 9S", "dungeon: 40 cards", "health: 12", "weapon: none"]


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=repr)
@pytest.mark.parametrize("last_deal", [2, slow(5)])
def test_hints_are_the_coachs_also_after_straying_and_undoing(rule_set, last_deal):
    for deal in range(1, last_deal + 1):
        game, position = Game(rule_set.game, deal, rule_set.name), deal_game(rule_set, deal)
        coach = Coach(position, new_solver(rule_set.game))
        while game.status == "playing":
            while not (move := coach.hint()):
                coach.think()
            assert game.hint() == position.move_name(move)
            if len(game.moves) == 6:
                move = position.legal_moves()[-1]
            game.play(position.move_name(move))
            position.play(move)
            coach.played(move)
            if len(game.moves) == 3 and coach.is_sure():
                game.undo()
                assert game.hint() == position.move_name(move)
                game.play(game.hint())
        with pytest.raises(ValueError, match=f"the game is {game.status}"):
            game.hint()


def test_solve_gives_moves_only_for_a_win_and_leaves_the_game_alone():
    game = after("scorpion", 5, "5H:3")
    solution = game.solve()
    assert (solution.verdict, game) == ("won", after("scorpion", 5, "5H:3"))
    assert dataclasses.astuple(game.solve(nodes=3)) == ("unknown", [])
    assert dataclasses.astuple(Game("scorpion", 4).solve()) == ("lost", [])
    with pytest.raises(AttributeError):
        solution.verdict = "lost"
    for move in solution.moves:
        game.play(move)
    assert (game.status, dataclasses.astuple(game.solve())) == ("won", ("won", []))


@pytest.mark.parametrize("nodes", [0, -1, 2.5, "9", None])
def test_a_budget_is_a_positive_number(nodes):
    with pytest.raises(ValueError, match="from 1 up"):
        Game("scorpion", 5).solve(nodes)


@pytest.mark.parametrize(
    "make_copy",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
@pytest.mark.parametrize("name", ["scorpion", "scoundrel"])
def test_a_copy_is_independent_and_has_the_same_past_and_hints(name, make_copy):
    game = Game(name, 5)
    for _ in range(4):
        game.play(game.hint())
    game.undo()
    before, other = (game.position(), game.moves), make_copy(game)
    assert (other, other.moves) == (game, game.moves)
    line = follow_hints(other)
    while other.moves:
        other.undo()
    assert (game.position(), game.moves) == before
    assert follow_hints(game) == line


@pytest.mark.parametrize("make_copy", [copy.copy, copy.deepcopy])
def test_a_copy_keeps_a_plan_that_no_new_search_would_give(make_copy):
    game = after("scorpion", 5, "9H:1")
    game.hint()
    game.undo()
    assert make_copy(game).hint() == "9H:1" != Game("scorpion", 5).hint()


def test_games_are_equal_by_rules_and_position():
    game = after("scorpion", 5, "5H:3 9H:3")
    assert game == after("scorpion", 5, "9H:1 5H:3")
    assert game != after("scorpion", 5, "5H:3")
    assert Game("scorpion", 5).position() == Game("scorpion", 5, "wasp").position()
    assert Game("scorpion", 5) != Game("scorpion", 5, "wasp")
    assert game != game.position()
    with pytest.raises(TypeError):
        hash(game)


def test_a_used_potion_tells_scoundrel_positions_apart():
    """No field of the JSON shows whether this room's potion is drunk."""
    drunk = after("scoundrel", 1, "take:TH")
    sober = drunk.copy()
    sober._position._hero &= ~DRANK
    assert drunk.position() == sober.position()
    assert drunk != sober


def test_importing_it_loads_no_simulator():
    code = "import sim, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=DRIVE, text=True).split()
    assert "sim.game" in loaded
    assert not {"pygame", "displayio", "PIL", "patience", "sim.board"} & set(loaded)


@pytest.fixture
def installed(tmp_path):
    """Provide a function that runs Python with the wheel unpacked, and returns its output.

    It runs in a folder that holds the documented example as example.py.
    """
    with zipfile.ZipFile(next(WheelBuilder(str(DRIVE)).build(directory=str(tmp_path)))) as wheel:
        wheel.extractall(tmp_path / "site")
    (tmp_path / "example.py").write_text(EXAMPLE)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return done.stdout + done.stderr

    return python


def test_the_documented_example_runs_when_installed(installed):
    assert installed("example.py").endswith("deal 5: won, 100 points\n")


def test_a_users_strict_mypy_sees_the_types(installed, tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "example.py").write_text(EXAMPLE + "game.copy().play(5)\n")
    report = installed("-m", "mypy", "--strict", "--disallow-any-unimported", "example.py")
    assert 'has incompatible type "int"; expected "str"' in report
    assert "Found 1 error" in report


def test_with_nodes_to_spare_every_deal_without_retreat_is_settled():
    games = [Game("scoundrel", deal, "no retreat") for deal in range(1, 13)]
    on_the_badge = [game.solve(300).verdict for game in games]
    settled = [game.solve().verdict for game in games]
    assert "unknown" in on_the_badge and set(settled) == {"won", "lost"}
    assert all(verdict in ("unknown", settled[i]) for i, verdict in enumerate(on_the_badge))


def test_the_exhaustive_search_agrees_with_the_solver_and_keeps_to_its_budget():
    solver, verdicts = new_solver("scoundrel"), set()
    for deal in range(1, 16):
        game = new_game("scoundrel", deal, "no-retreat")
        if solver.solve(game) != "unknown":
            assert solve_exhaustively(game, 0) == ("unknown", [])
            verdict, line = solve_exhaustively(game, 100_000)
            for move in line:
                game.play(move)
            assert verdict == solver.verdict and (game.status() == "won") == (verdict == "won")
            verdicts.add(verdict)
    assert verdicts == {"won", "lost"}

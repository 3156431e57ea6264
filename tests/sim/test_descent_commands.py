"""Tests what the `play`, `review` and `stats` commands do with the Descent."""

import json

import pytest

from engine.notation import parse_move
from sim.board.storage import BoardStorage
from sim.cli import main
from sim.commands.play import desktop_game
from tests.handheld.test_descent import RUNS


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Provide a function that runs a command line, away from the user's own saves."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path))

    def run(line, *arguments, status=0):
        assert main([*line.split(), *map(str, arguments)]) == status
        output = capsys.readouterr()
        return output.err if status else output.out

    return run


@pytest.fixture
def play(run, tmp_path):
    """Provide a function that plays Scoundrel with these flags, and returns the position."""

    def play(flags, keys=""):
        return json.loads(
            run("play scoundrel --json " + flags, "--keys", keys, "--data-dir", tmp_path)
        )

    return play


@pytest.fixture
def deeper(switch_on, tmp_path):
    """Provide a player at depth 2 of run 1, whose saves the commands read."""
    player = switch_on(storage=BoardStorage(tmp_path))
    player.turn_off_animations()
    player.descend(1)
    player.win()
    player.choose("Go down")
    player.badge.storage.write_to_folder()
    return player


def test_a_number_opens_that_run_and_only_a_dungeon_has_a_depth(play):
    found = play("--descent 252")
    assert (found["depth"], found["deal"], found["health"]) == (1, RUNS[252][0], 20)
    assert play("--deal 5").keys() == found.keys() - {"depth"}


def test_with_no_number_it_begins_a_run_and_later_resumes_it(play):
    begun = play("--descent", "select a")
    assert begun["depth"] == 1
    assert play("--descent") == begun


def test_a_run_is_resumed_by_its_own_number_and_replaced_by_another(play, deeper):
    assert play("--descent 1") == deeper.position
    assert deeper.position["depth"] == 2 and deeper.position["health"] < 20
    assert play("--descent 31999")["deal"] == RUNS[31999][0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--descent", "play scoundrel --descent"),
        ("scorpion --descent 5", "play scoundrel --descent"),
        ("scoundrel --descent 0", "31999"),
        ("scoundrel --descent 32000", "31999"),
        ("scoundrel --descent -1", "31999"),
        ("scoundrel --descent deep", "a run"),
        ("scoundrel --descent --deal 5", "fixes the deals"),
        ("scoundrel --descent 5 --grade easy", "fixes the deals"),
        ("scoundrel --descent 5 --rules frail", "fixes the deals"),
    ],
)
def test_bad_input_is_refused_in_one_line(run, arguments, cause):
    [line] = run("play " + arguments, "--keys", "", status=2).splitlines()
    assert cause in line


def test_a_dungeon_is_reviewed_from_the_health_that_was_carried_down(run, deeper):
    game = desktop_game(deeper.table.round)
    heading = f"Depth 2 of run 1, deal {RUNS[1][1]} from {game.health()} health: "
    deeper.play_badly()
    deeper.badge.storage.write_to_folder()
    found = json.loads(run("review scoundrel --nodes 3000 --json"))
    assert run("review scoundrel --nodes 1").startswith(heading + " ".join(found["moves"]))
    for move in found["moves"][: found["winnable_at"]] + found["line"]:
        game.play(parse_move(game, move))
    assert game.status() == "won"


def test_stats_gives_the_best_depths(run, deeper):
    assert run("stats").endswith("\nBest depth in the Descent: 2 unaided, none aided\n")

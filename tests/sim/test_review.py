"""Tests the `review` command, which finds the move that lost a game."""

import io
import json

import pytest

from engine.notation import _table_text, parse_move
from engine.variants import rule_sets_of
from patience.play.round import Round
from sim import Game
from sim.board.storage import BoardStorage
from sim.cli import main
from tests.player import DEATH, KNOTTED, winning_line

FRAIL = (
    "avoid take:8D bare:4C take:5H weapon:AC weapon:QS weapon:8S weapon:6S take:8H weapon:6C"
    " weapon:5C take:7D take:3H bare:JC weapon:KS"
).split()


@pytest.fixture
def review(capsys, monkeypatch, tmp_path):
    """Provide a function that runs the command, away from the user's own saves."""
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "default"))

    def review(*arguments, status=0):
        assert main(["review", *map(str, arguments)]) == status
        output = capsys.readouterr()
        if status:
            return output.err
        return json.loads(output.out) if "--json" in arguments else output.out

    return review


@pytest.mark.parametrize(
    ("name", "deal", "rules", "moves", "nodes", "lost_at", "cause"),
    [
        ("scorpion", 8320, "classic", KNOTTED, 4000, 10, "luck"),
        ("scoundrel", 3428, "frail", FRAIL, 900, 14, "seen"),
    ],
)
def test_it_names_the_losing_move_and_a_win(
    review, name, deal, rules, moves, nodes, lost_at, cause
):
    found = review(name, "--deal", deal, "--rules", rules, *moves, "--nodes", nodes, "--json")
    game = Game(name, deal, rules)
    for move in moves[: lost_at - 1] + found.pop("line"):
        game.play(move)
    assert game.status == "won"
    assert found == {"moves": moves, "winnable_at": lost_at - 1, "lost_at": lost_at, "cause": cause}


def test_it_says_the_badges_words_in_ascii(review, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(" ".join(KNOTTED)))
    text = review("scorpion", "--deal", 8320, "-", "--nodes", 3000)
    assert text.isascii()
    assert text.startswith("Move 10 of 12 lost the game.\nYou played: 6H to 7H\nBad luck")


@pytest.mark.parametrize(
    ("deal", "moves", "nodes", "winnable_at", "words"),
    [
        (1, ["deal"], 100, None, "could never be won"),
        (5, ["5H:3"], 3000, 1, "can still be won"),
        (8320, KNOTTED, 1, None, "Not sure"),
    ],
)
def test_it_blames_no_move_without_a_proof(review, deal, moves, nodes, winnable_at, words):
    arguments = "scorpion", "--deal", deal, *moves, "--nodes", nodes
    found = review(*arguments, "--json")
    assert (found["winnable_at"], found["lost_at"], found["cause"]) == (winnable_at, None, None)
    assert words in review(*arguments)


@pytest.mark.parametrize("name", ["scorpion", "scoundrel"])
def test_a_won_game_needs_no_line(review, name):
    moves = winning_line(name, 5)
    found = review(name, "--deal", 5, *moves, "--json")
    assert (found["winnable_at"], found["line"], found["lost_at"]) == (len(moves), [], None)
    assert review(name, "--deal", 5, *moves) == "This game was won.\n"


def test_it_reviews_a_saved_round_and_prints_its_moves(review, switch_on, tmp_path):
    folder = tmp_path / "default"
    player = switch_on("scoundrel", 1, storage=BoardStorage(folder))
    player.play(*DEATH)
    player.badge.storage.write_to_folder()
    typed = review("scoundrel", "--deal", 1, *DEATH)
    for place in ([], ["--data-dir", folder], ["--drive", folder / "CIRCUITPY"]):
        heading = "scoundrel --rules standard --deal 1 bare:JS bare:9S\n"
        assert review("scoundrel", *place) == heading + typed
    assert "no round of scorpion is saved" in review("scorpion", status=2)
    assert "with that deal" in review("scoundrel", "--deal", 2, status=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("scorpion 5H:3", "--deal"),
        ("scorpion --deal 5 5H:3 KS:1", "move 2, KS:1"),
        ("scorpion --deal 5 5H:3 --drive x", "not both"),
        ("scorpion --deal 5 5H:3 --nodes 0", "a budget"),
    ],
)
def test_bad_input_is_refused_with_its_cause(review, arguments, cause):
    assert cause in review(*arguments.split(), status=2)


@pytest.mark.parametrize("nodes", [800, 1000, 1500])
def test_a_small_budget_goes_on_finding_a_win(review, nodes):
    assert review("scorpion", "--deal", 8320, *KNOTTED, "--nodes", nodes, "--json")["line"]


def test_a_deadlock_is_dated_so_that_the_deal_is_not_blamed(review):
    text = review("scorpion", "--deal", 8320, *KNOTTED, "--nodes", 1)
    assert "even from the start.\nBy move 12:\n" in text


@pytest.mark.parametrize("nodes", [100, 300, 600, 1000])
def test_a_deadlock_at_the_end_is_always_proved(review, nodes):
    text = review("scorpion", "--deal", 8320, *KNOTTED, "--nodes", nodes)
    assert "Nothing is proved" not in text


def _there_and_back(game):
    """Return two moves that lead back to the same position, or none."""
    for first in game.legal_moves():
        after = game.copy()
        after.play(first)
        for second in after.legal_moves():
            back = after.copy()
            back.play(second)
            if _table_text(back).splitlines()[1:] == _table_text(game).splitlines()[1:]:
                return [first, second]
    return []


def test_moves_that_cannot_be_replayed_get_no_deal(review, monkeypatch):
    saved = Round(rule_sets_of("scorpion")[0], 5)
    history, line = saved.open(), iter(winning_line("scorpion", 5))
    while not (loop := _there_and_back(history.game)):
        history.play(parse_move(history.game, next(line)))
    for move in loop * 300:
        history.play(move)
    monkeypatch.setattr("sim.commands.review._saved_round", lambda options: saved)
    text = review("scorpion")
    assert text.startswith("Moves ") and "--deal" not in text


def test_missing_or_damaged_saves_get_one_neutral_line(review, tmp_path):
    error = review("scorpion", "--data-dir", tmp_path, status=2)
    assert error.count("\n") == 1 and "neither a save file" in error
    (tmp_path / "patience.sav").write_bytes(b"")
    assert "holds nothing that can be read" in review("scorpion", "--drive", tmp_path, status=2)

"""Checks that the Scorpion expert in tools/ never peeks, repeats itself and plays legally."""

import random
import shutil

import pytest

from engine.catalogue import deal_game
from engine.game import WON
from engine.notation import position
from engine.variants import rule_sets_of
from sim.deal_tables import GRADES, read_grades
from tools import expert
from tools.expert import Expert, play, view_of
from tools.expert.__main__ import main

pytestmark = pytest.mark.skipif(not shutil.which(expert.COMPILER), reason="needs a C compiler")

CLASSIC = rule_sets_of("scorpion")[0]
each_rule_set = pytest.mark.parametrize("rules", rule_sets_of("scorpion"), ids=lambda r: r.name)


def graded(rules, grade, count):
    return [deal for deal, found in read_grades(rules).items() if found == GRADES[grade]][:count]


def with_hidden_cards_permuted(game, rng):
    """Return a copy of a game in which every hidden card has another one's place."""
    hidden = list(game.out_of_sight())
    rng.shuffle(hidden)
    renaming = bytes.maketrans(bytes(hidden), bytes(hidden[1:] + hidden[:1]))
    twin = game.copy()
    twin._last[:] = game._last.translate(renaming)
    for card in range(len(game._under)):
        twin._under[renaming[card]] = renaming[game._under[card]]
        twin._location[renaming[card]] = game._location[card]
    return twin


@each_rule_set
def test_no_move_changes_when_the_hidden_cards_do(rules):
    """At every turn of a game by `play`, its move is also chosen with the hidden cards moved."""
    rng = random.Random(1)
    for deal in graded(rules, "medium", 2):
        game = deal_game(rules, deal)
        twins_player = Expert(seed=0)
        moves = play(rules, deal).moves
        assert moves
        for move in moves:
            twin = with_hidden_cards_permuted(game, rng)
            assert position(twin) != position(game) or len(game.out_of_sight()) <= 1
            assert view_of(rules, twin) == view_of(rules, game)
            assert twins_player.choose(view_of(rules, twin)) == move
            game.play(move)


@each_rule_set
def test_whole_games_agree_until_a_hidden_card_shows(rules, monkeypatch):
    for deal in graded(rules, "medium", 3):
        game = deal_game(rules, deal)
        twin = with_hidden_cards_permuted(game, random.Random(deal))
        games = iter([game.copy(), twin.copy()])
        monkeypatch.setattr(expert, "deal_game", lambda *_, games=games: next(games))
        moves, twins_moves = play(rules, deal).moves, play(rules, deal).moves
        hidden = game.out_of_sight()
        while game.out_of_sight() == hidden:
            assert moves[0] == twins_moves.pop(0)
            game.play(moves.pop(0))


def test_a_game_depends_on_its_seed_and_number_and_on_nothing_else():
    def games(**options):
        return [play(CLASSIC, deal, **options) for deal in graded(CLASSIC, "medium", 5)]

    first = games(seed=1)
    assert games(seed=2) != first
    assert games(seed=1, game_number=1) != first
    assert games(seed=1, shuffles=2) != first
    assert games(seed=1) == first


@each_rule_set
def test_games_replay_to_the_result_claimed_and_most_easy_ones_are_won(rules):
    results = {deal: play(rules, deal) for deal in graded(rules, "easy", 8) + [1, 2, 3, 4]}
    for deal, (moves, is_won) in results.items():
        game = deal_game(rules, deal)
        for move in moves:
            assert move in game.legal_moves()
            game.play(move)
        assert (game.status() == WON) == is_won
    assert sum(results[deal].is_won for deal in graded(rules, "easy", 8)) >= 6


def test_the_command_counts_the_wins(capsys):
    """Classic's deal 1 cannot be won, whatever the player knows."""
    [deal] = graded(CLASSIC, "easy", 1)
    wins = sum(play(CLASSIC, deal, 3, number, 8).is_won for number in range(2))
    main(f"classic 1 {deal} --games 2 --shuffles 8 --seed 3".split())
    lines = ["1: won 0 of 2", f"{deal}: won {wins} of 2", f"classic: won {wins} of 4"]
    assert wins and capsys.readouterr().out.splitlines() == lines


@pytest.mark.parametrize(
    "arguments", ["frail 1", "classic 0", "classic 1 --games 0", "classic 1 --shuffles 0"]
)
def test_the_command_refuses_bad_arguments(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())


def test_the_command_says_if_there_is_no_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="the expert needs a C compiler named cc"):
        main(["classic", "5"])

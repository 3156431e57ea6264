"""Replays the recorded games in tests/reference, and checks the position after every move."""

import pytest

from engine.notation import position
from tests.cases import label, load, moves_of, opening

STEMS = ("scorpion_deals", "scorpion_games", "scorpion_wins", "scoundrel_games")


@pytest.mark.parametrize("case", [case for stem in STEMS for case in load(stem)], ids=label)
def test_reference_game(case):
    game = opening(case)
    # The first position expected is the deal itself, so 0 stands for no move.
    for move, expected in zip([0, *moves_of(case)], case["expect"], strict=True):
        if move:
            game.play(move)
        found = position(game)
        found["legal"].sort()
        if "legal" in expected:
            expected["legal"].sort()
        assert {key: found[key] for key in expected} == expected

"""Tests that the grading's player who presses only A makes the moves that the real table does."""

import pytest

from engine.catalogue import new_game
from engine.notation import position
from tests.cases import slow
from tools.only_a import moves_offered

CASES = [("scorpion", 5, 0), ("scorpion", 1357, 1), ("scoundrel", 2, 0), ("scoundrel", 7, 3)]
MORE_CASES = [(game, deal, deal % 4) for game in ("scorpion", "scoundrel") for deal in range(8, 16)]


@pytest.mark.parametrize(("name", "deal", "rules"), CASES + [slow(*case) for case in MORE_CASES])
def test_each_move_is_the_one_that_a_makes_at_the_table(switch_on, name, deal, rules):
    player = switch_on(name, deal, rules)
    player.turn_off_animations()
    game, history = new_game(name, deal, rules), player.table.referee.history
    for count, move in enumerate(moves_offered(game), 1):
        game.play(move)
        player.press("a")
        if history.moves_made() < count:  # The first press only opened the choice of a card.
            player.press("a")
        assert position(game).items() <= player.position.items()
    assert count > 1

import pytest

from engine.catalogue import new_game
from engine.history import LIMIT, History
from engine.notation import position
from tests.cases import ENDLESS_DEAL, RULE_SETS, random_moves


def played(name, deal, rule_set, most=120):
    history = History(lambda: new_game(name, deal, rule_set))
    seen = [position(history.game)]
    for move in random_moves(history.game, deal, most):
        history.play(move)
        seen.append(position(history.game))
    return history, seen


def reloaded(history, name, deal, rule_set):
    copy = History(lambda: new_game(name, deal, rule_set))
    copy.unpack(history.pack())
    return copy


@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
def test_undo_redo_and_reload_restore_exactly(name, rule_set):
    for deal in range(1, 9):
        history, seen = played(name, deal, rule_set)
        for expected in reversed(seen[:-1]):
            assert history.undo()
            assert position(history.game) == expected
        assert not history.undo()
        for expected in seen[1:]:
            history = reloaded(history, name, deal, rule_set)
            assert history.redo()
            assert position(history.game) == expected
        assert not history.redo()


def test_another_move_discards_the_undone_ones():
    history, _ = played("scoundrel", 1, 0, 3)
    history.undo(3)
    history.play(next(m for m in history.game.legal_moves() if m != history.next_move()))
    assert not history.redo()


def test_past_the_limit_the_oldest_steps_fall_away_and_never_the_position():
    history, seen = played("scorpion", ENDLESS_DEAL, 3, LIMIT + 40)
    history = reloaded(history, "scorpion", ENDLESS_DEAL, 3)
    assert position(history.game) == seen[-1]
    assert (history.moves_made(), history.undoable()) == (LIMIT + 40, LIMIT)
    assert history.undo(LIMIT)
    assert position(history.game) == seen[40]
    assert not history.undo()

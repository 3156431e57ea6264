"""Tests undo and redo, and packing a history into bytes and back."""

import random
import struct

import pytest

from engine.catalogue import new_game
from engine.history import LIMIT, History
from engine.notation import position
from tests.cases import ENDLESS_DEAL, RULE_SETS, random_moves


def random_history(name, deal, rule_set, most=120):
    """Play up to `most` random moves. Return the history, and every position from the deal on."""
    history = History(lambda: new_game(name, deal, rule_set))
    positions = [position(history.game)]
    for move in random_moves(history.game, deal, most):
        history.play(move)
        positions.append(position(history.game))
    return history, positions


def reloaded(history, name, deal, rule_set):
    """Return a new history that is made by packing and unpacking this one."""
    copy = History(lambda: new_game(name, deal, rule_set))
    copy.unpack(history.pack())
    return copy


@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
def test_undo_redo_and_reload_restore_exactly(name, rule_set):
    for deal in range(1, 9):
        history, positions = random_history(name, deal, rule_set)
        for expected in reversed(positions[:-1]):
            assert history.undo()
            assert position(history.game) == expected
        assert not history.undo()
        for expected in positions[1:]:
            history = reloaded(history, name, deal, rule_set)
            assert history.redo()
            assert position(history.game) == expected
        assert not history.redo()


def test_another_move_discards_the_undone_ones():
    history, _ = random_history("scoundrel", 1, 0, 3)
    history.undo(3)
    history.play(next(move for move in history.game.legal_moves() if move != history.next_move()))
    assert not history.redo()


def test_past_the_limit_the_oldest_steps_fall_away_and_never_the_position():
    history, positions = random_history("scorpion", ENDLESS_DEAL, 3, LIMIT + 40)
    history = reloaded(history, "scorpion", ENDLESS_DEAL, 3)
    assert position(history.game) == positions[-1]
    assert (history.moves_made(), history.undoable()) == (LIMIT + 40, LIMIT)
    assert history.undo(LIMIT)
    assert position(history.game) == positions[40]
    assert not history.undo()


@pytest.mark.parametrize("most", [0, 30, LIMIT + 40])
def test_packing_into_a_buffer_writes_its_own_bytes_only(most):
    history, positions = random_history("scorpion", ENDLESS_DEAL, 3, most)
    packed = history.pack()
    assert packed[:8] == struct.pack("<IHH", max(most - LIMIT, 0), *[min(most, LIMIT)] * 2)
    buffer = bytearray(b"\xee" * (len(packed) + 5))
    assert history.pack_into(buffer, 3) == 3 + len(packed)
    assert buffer == b"\xee" * 3 + packed + b"\xee" * 2
    with pytest.raises(ValueError, match="does not fit"):
        history.pack_into(buffer, 6)
    assert buffer == b"\xee" * 3 + packed + b"\xee" * 2
    other, _ = random_history("scorpion", ENDLESS_DEAL, 3, 0)
    other.unpack(memoryview(buffer)[3:-2])
    assert position(other.game) == positions[-1]


def test_unpacking_replaces_the_moves_made_since():
    history, positions = random_history("scorpion", ENDLESS_DEAL, 3, 30)
    packed = history.pack()
    history.undo(30)
    history.play(history.game.legal_moves()[-1])
    history.unpack(packed)
    assert (position(history.game), history.pack()) == (positions[-1], packed)
    with pytest.raises(ValueError, match="forgotten its deal"):
        random_history("scorpion", ENDLESS_DEAL, 3, LIMIT + 1)[0].unpack(packed)


def test_the_count_of_forgotten_moves_stays_within_what_can_be_unpacked():
    rest = random_history("scorpion", ENDLESS_DEAL, 3, LIMIT + 1)[0].pack()[4:]
    history, _ = random_history("scorpion", ENDLESS_DEAL, 3, 0)
    for absurd in (1_000_001, 2**32 - 1):
        with pytest.raises(ValueError, match="counts"):
            history.unpack(struct.pack("<I", absurd) + rest)
    history.unpack(struct.pack("<I", 1_000_000) + rest)
    history.play(history.game.legal_moves()[0])
    assert reloaded(history, "scorpion", ENDLESS_DEAL, 3).moves_made() == 1_000_000 + LIMIT


@pytest.mark.parametrize(
    ("name", "rule_set", "most"),
    [("scoundrel", 0, 5), ("scorpion", 3, 30), ("scorpion", 3, LIMIT + 40)],
)
def test_garbage_is_refused_or_is_a_real_history(name, rule_set, most):
    history, _ = random_history(name, ENDLESS_DEAL, rule_set, most)
    # The long game's moves are left out, so that replaying them cannot be what finds damage to its
    # oldest position.
    if most > LIMIT:
        packed = struct.pack("<IHH", 40, 0, 0) + history.pack()[8 + 2 * LIMIT :]
    else:
        packed = history.pack()

    def unpacked(data):
        history = History(lambda: new_game(name, ENDLESS_DEAL, rule_set))
        history.unpack(memoryview(data))
        return history

    assert unpacked(packed).pack() == packed
    for data in [packed[:length] for length in range(len(packed))] + [packed + b"\0"]:
        with pytest.raises(ValueError):
            unpacked(data)
    rng = random.Random(1)
    for _ in range(1500):
        data = bytearray(packed)
        data[rng.randrange(len(data))] = rng.choice((0, 1, 2, rng.randrange(256)))
        try:
            history = unpacked(data)
        except ValueError:
            continue
        assert history.pack() == data


@pytest.mark.parametrize(("wanted", "reached"), [(2, 2), (4, 4), (5, 5), (0, 0), (-3, 0), (99, 5)])
def test_seek_goes_to_a_move_either_way_or_as_near_as_it_can(wanted, reached):
    history, positions = History(lambda: new_game("scorpion", 5)), []
    for _ in range(5):
        positions.append(position(history.game))
        history.play(history.game.legal_moves()[0])
    positions.append(position(history.game))
    history.undo(2)
    history.seek(wanted)
    assert (history.moves_made(), position(history.game)) == (reached, positions[reached])

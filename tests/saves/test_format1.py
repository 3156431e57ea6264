"""Tests that saves in format 1, from the first release, still open.

The samples were made by playing that release, and never change.
"""

import pytest

from patience import saves
from tests.cases import slow
from tests.player import winning_line
from tests.saves import formats
from tests.saves.rig import NO_FILE, RESTORED, Rig, sample

BLANK = bytes(saves.FILE_SIZE)


def opened(file, nvm=b"", notices=()):
    """Return a rig that has loaded this file and nvm, and has given exactly these notices."""
    rig = Rig()
    rig.store(file, nvm)
    assert rig.reboot() == list(notices)
    return rig


def test_a_forgotten_history_and_a_finished_round_open_whole():
    rig = opened(sample("format1-long"))
    lost, history = rig.profile.rounds["scoundrel"], rig.referee.history
    assert (lost.is_over, lost.standing, rig.tally("standard")[:2]) == (True, 2, [1, 0])
    assert (history.moves_made(), history.undoable()) == (61, 12)
    assert len(rig.profile.current_round().plan) == 81
    assert sum(history.redo() for _ in range(600)) == 500


def test_nvm_alone_opens_whole_with_or_without_a_drive():
    rig = Rig()
    rig.store(BLANK, sample("format1-nvm"))
    assert rig.reboot(is_writable=False) == [NO_FILE]
    rig.change_screen()
    assert rig.stored() == (BLANK, sample("format1-nvm")), "nothing new, so the only copy is spared"
    assert rig.tally("standard") == [1, 1, 1, 1, 1, 8, 50]
    # Format 1 lacks the last two settings, the card back and the table, so they take defaults.
    assert list(rig.profile.settings.data) == [0, 1, 1, 1, 2, 1, 3, 0, 0] + [0, 0]
    assert rig.profile.rounds["scoundrel"].standing == 3
    game_round, state = rig.profile.current_round(), rig.state()
    history = game_round.history
    assert (game_round.rule_set.name, game_round.deal, history.undoable()) == ("two-down", 5, 2)
    assert (history.game.move_name(history.next_move()), len(game_round.plan)) == ("5H:3", 51)
    assert rig.reboot() == [RESTORED]
    rig.store(rig.file, b"")
    assert (rig.reboot(), rig.state()) == ([], state)


@pytest.mark.parametrize("version", [1, 2])
def test_a_round_saved_without_its_time_sets_no_best_time(version):
    """Format 1 kept no time, and nor did the first saves of format 2."""
    rig = opened(sample(f"format{version}"))
    assert all(game_round.is_partly_timed for game_round in rig.profile.all_rounds())
    rig.switch_to("scoundrel")
    rig.save()
    rig.reboot()
    game_round, unaided_wins = rig.profile.current_round(), rig.tally("standard")[2]
    rig.referee.restart()
    game_round.help_level, game_round.seconds = 0, 5
    rig.play(*winning_line("scoundrel", game_round.deal))
    assert rig.tally("standard")[2] == unaided_wins + 1
    assert (rig.profile.best_times.data, rig.profile.recent_times.data) == (b"", bytes(2))
    rig.deal("standard", 40)
    rig.profile.current_round().seconds = 90
    rig.play(*winning_line("scoundrel", 40))
    assert rig.profile.best_times.data == bytes((5, 90, 0))


def test_the_lessons_offered_are_remembered():
    file = bytearray(sample("format1"))
    slot, record = formats.newest(file)
    for bits, ids in ((1, [1]), (2, [5]), (3, [1, 5])):
        formats.write(file, slot, record.with_bytes(11, bytes((bits,))))
        assert list(opened(file).profile.offered_lessons.data) == ids


def test_play_goes_on_wherever_the_newest_record_lies():
    rig = opened(sample("format1"))
    expected = rig.state()
    for last in range(1000, 1032):
        rig.store(formats.renumbered(sample("format1"), last), b"")
        assert (rig.reboot(), rig.state()) == ([], expected)
        for _ in range(3):
            rig.referee.undo()
            rig.change_screen()
            played = rig.state()
            assert (rig.reboot(), rig.state()) == ([], played)


@pytest.mark.parametrize(("lead", "winner"), [(-1, "file"), (0, "file"), (1, "nvm")])
def test_between_the_file_and_nvm_the_higher_sequence_wins(lead, winner):
    sequence = formats.newest(sample("format1"))[1].sequence + lead
    nvm = formats.read(sample("format1-nvm"))._replace(sequence=sequence).sealed()
    rig = opened(sample("format1"), nvm, [RESTORED] * (winner == "nvm"))
    assert rig.profile.current_round().deal == {"file": 7, "nvm": 5}[winner]


@pytest.mark.parametrize(
    "slot",
    [7, *map(slow, (0, 8, 9, 10, 15, 16, 23, 24, 25, 31))],
)
def test_a_cut_in_the_first_save_after_an_upgrade_loses_nothing(slot):
    """These records are long enough to reach into the next slot's sector."""
    last = next(sequence for sequence in range(5000, 5032) if sequence * 7 % 32 == slot)
    rig = opened(formats.renumbered(sample("format1-long"), last))

    def undo():
        rig.referee.undo()
        rig.change_screen()

    assert rig.every_cut(undo, stride=11 if slot == 7 else 2) > 10
    assert formats.newest(rig.file)[1].version == formats.read(rig.nvm).version == 2


def test_a_cut_while_nvm_is_restored_loses_nothing():
    rig = Rig()
    rig.store(BLANK, sample("format1-nvm"))
    assert rig.every_cut(stride=3) > 30
    assert rig.tally("standard")[0] == 1

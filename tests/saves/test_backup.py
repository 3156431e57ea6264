"""Tests the save file against its backup in nvm: which wins, and how often nvm is written.

nvm is the chip's own memory. The one that wins is the one whose state is loaded.
"""

import random

import pytest

from patience import saves
from patience.play import settings
from patience.saves import layout
from patience.saves.slots import Slots
from tests.saves import formats
from tests.saves.rig import DAMAGED, NO_FILE, RESTORED, Rig, sample


@pytest.fixture
def rig():
    """Provide a rig that has played six games and backed them up to nvm.

    Its `copy` is the save file as it was after two games, and `copied` is the state at that time.
    """
    rig = Rig()
    rig.lose(2)
    rig.copy, rig.copied = bytes(rig.file), rig.state()
    rig.lose(4)
    rig.save_writer.back_up()
    return rig


def played(rig):
    return rig.tally("standard")[0]


def test_a_whole_older_file_wins_and_becomes_the_backup(rig):
    rig.store(rig.copy)
    for _ in range(2):
        assert (rig.reboot(), rig.state()) == ([], rig.copied)
    rig.store(bytes(saves.FILE_SIZE))
    assert (rig.reboot(), rig.state()) == ([RESTORED], rig.copied)


def test_it_wins_on_a_read_only_drive_too(rig):
    rig.store(rig.copy)
    assert (rig.reboot(is_writable=False), rig.state()) == ([NO_FILE], rig.copied)


def test_it_wins_in_format_1(rig):
    file = formats.renumbered(sample("format1"), 500)
    rig.store(file, formats.read(rig.nvm)._replace(sequence=900).sealed())
    assert (rig.reboot(), rig.profile.current_round().deal) == ([], 7)


def test_it_goes_on_winning_when_nvm_is_worn_out(rig):
    rig.storage.nvm.is_worn_out = True
    rig.store(rig.copy)
    rig.reboot()
    rig.lose()
    rig.file[formats.start_of(30)] ^= 1
    assert (rig.reboot(), played(rig)) == ([DAMAGED], 3)


@pytest.mark.parametrize("offset", [0, 63, 64, 1003])
def test_one_stuck_cell_of_nvm_is_found_by_reading_back(offset):
    class StuckNvm(bytearray):
        def __setitem__(self, span, content):
            super().__setitem__(span, content)
            super().__setitem__(offset, self[offset] ^ 1)

    assert Slots(None, bytearray(8192), False).write(layout.NVM, 1, 1000)
    assert not Slots(None, StuckNvm(8192), False).write(layout.NVM, 1, 1000)


def test_it_wins_whenever_the_power_is_cut(rig):
    rig.store(rig.copy)
    assert rig.every_cut(stride=2) > 40
    assert rig.state() == rig.copied


@pytest.mark.parametrize("fault", ["read-only", "fails in play"])
def test_nvm_wins_if_it_was_written_while_the_drive_could_not_be(rig, fault):
    rig.reboot(is_writable=fault != "read-only")
    rig.drive.is_faulty = True
    rig.lose()
    rig.drive.is_faulty, state = False, rig.state()
    nvm = bytes(rig.nvm)
    for file in (bytes(rig.file), rig.copy):
        rig.store(file, nvm)
        assert (rig.reboot(), rig.state()) == ([RESTORED], state)
    rig.store(rig.copy)
    assert (rig.reboot(), played(rig)) == ([], 2), "once restored, it is a spare copy again"


def test_a_start_with_a_read_only_drive_and_no_play_does_not_make_nvm_the_only_copy(rig):
    rig.reboot(is_writable=False)
    rig.change_screen()
    rig.store(rig.copy)
    assert (rig.reboot(), played(rig)) == ([], 2)


def flip(file, slot):
    """Return a copy of a file with one bit wrong in the body of this slot's record."""
    file = bytearray(file)
    file[formats.start_of(slot) + 20] ^= 1
    return file


WRECKS = {
    "blank": lambda file: bytes(len(file)),
    "erased": lambda file: b"\xff" * len(file),
    "noise": lambda file: random.Random(1).randbytes(len(file)),
    "newest record": lambda file: flip(file, formats.newest(file)[0]),
    "an old record": lambda file: flip(file, 2),
    "both places": lambda file: flip(flip(file, 8), 24),
}


@pytest.mark.parametrize("wreck", WRECKS)
def test_a_blank_or_damaged_file_never_wins(rig, wreck):
    state = rig.state()
    rig.store(WRECKS[wreck](rig.copy))
    assert (rig.reboot(), rig.state()) == ([RESTORED], state)
    rig.store(rig.file, b"")
    assert (rig.reboot(), rig.state()) == ([], state), "the file is mended"


@pytest.mark.parametrize("size", [0, 1, formats.start_of(9), saves.FILE_SIZE - 1])
def test_a_short_file_that_cannot_be_lengthened_never_wins(rig, size):
    state = rig.state()
    rig.store(rig.copy[:size])
    assert NO_FILE in rig.reboot(is_writable=False)
    assert rig.state() == state


@pytest.mark.parametrize("wreck", ["blank", "an old record", "both places"])
def test_a_cut_while_the_file_is_mended_loses_nothing(rig, wreck):
    rig.store(WRECKS[wreck](rig.copy))
    assert rig.every_cut(stride=5) > 15
    assert played(rig) == 6


def test_a_damaged_file_that_is_ahead_of_nvm_keeps_what_it_can(rig):
    rig.lose(2)
    state = rig.state()
    rig.store(flip(rig.file, 2))
    assert (rig.reboot(), rig.state()) == ([DAMAGED], state)


def test_moves_are_kept_when_only_nvm_has_a_whole_record(rig):
    rig.deal("standard", 2)
    rig.play("avoid")
    state = rig.state()
    rig.store(WRECKS["both places"](rig.file))
    assert (rig.reboot(), rig.state()) == ([DAMAGED], state)


def test_a_lost_file_costs_at_most_four_games_and_no_setting():
    rig, lost = Rig(), []
    rig.change_setting(settings.VOLUME, 4)
    rig.change_screen()
    for games in range(1, 12):
        rig.lose()
        stored = rig.stored()
        rig.store(bytes(saves.FILE_SIZE))
        rig.reboot()
        lost.append(games - played(rig))
        assert rig.profile.setting(settings.VOLUME) == 4
        rig.store(*stored)
        rig.reboot()
    assert max(lost) == 4


def test_a_lost_file_does_not_bring_back_statistics_that_were_reset(rig):
    rig.counting.reset_statistics(rig.profile)
    rig.change_screen()
    rig.store(bytes(saves.FILE_SIZE))
    assert (rig.reboot(), played(rig)) == ([RESTORED], 0)


def test_nvm_lasts_20_years_at_five_games_a_day_and_a_new_setting_a_week():
    rig, days = Rig(), 28
    for day in range(days):
        for _ in range(5):
            rig.reboot()
            rig.change_screen()
            rig.lose()
        if day % 7 == 0:
            rig.change_setting(settings.VOLUME, day // 7)
            rig.change_screen()
    assert days <= rig.flash.erases["nvm"] <= 10_000 / (20 * 365) * days

"""Tests a ruined save file and worn nvm, on the real firmware that FIRMWARE names."""

import struct

import pytest

from patience import saves
from sim.install.install import new_drive

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.bench.emulated import storage_with_files
from sim.chip.board import Board
from sim.chip.nvm import NVM, Nvm
from tests.chip.test_installed import saved_position, simulate

pytestmark = pytest.mark.slow

FIRST_CLUSTER_OFFSET = 26  # A folder's entry has its file's first cluster here.
FREE_CLUSTER = 1900
BELOW_THE_BATTERY = (0, 16, 160, 128)


def first_cluster_at(image, short_name):
    """Return where the drive's image holds the first cluster of the file with this 8.3 name."""
    return image.index(short_name) + FIRST_CLUSTER_OFFSET


@pytest.mark.parametrize("is_worn_out", [False, True])
def test_a_file_that_starts_at_a_free_cluster_is_made_afresh(firmware, monkeypatch, is_worn_out):
    """Restoring from the backup rewrites it too, which shows whether nvm is worn out."""

    def with_a_stuck_cell(nvm, value, on_command=Nvm._on_command):
        on_command(nvm, value)
        if nvm.erases:
            nvm._cpu.flash[NVM.start : NVM.start + 1] = b"\0"

    if is_worn_out:
        monkeypatch.setattr(Nvm, "_on_command", with_a_stuck_cell)
    player = simulate()
    player.open("scoundrel", 1)
    player.play("bare:JS")
    player.change("Deck")
    position, simulated = player.position, player.badge.storage
    player.badge.switch_off()
    storage = storage_with_files(firmware, new_drive())
    storage.nvm = bytes(simulated.nvm.cells)
    at = first_cluster_at(storage.drive, b"PATIENCESAV")
    struct.pack_into("<H", storage.drive, at, FREE_CLUSTER)
    board = Board(firmware, storage)
    board.boot()
    board.press("start")
    simulated.drive.broken_chains[saves.PATH] = 0
    simulated.nvm.is_worn_out = is_worn_out
    player.badge.switch_on()
    player.press("start")
    assert ("worn out" in player.toast) == is_worn_out
    seen, expected = board.chip.screen.image(), player.badge.screenshot()
    assert seen.crop(BELOW_THE_BATTERY) == expected.crop(BELOW_THE_BATTERY)
    player.badge.switch_off()
    assert saved_position(board.power_off()) == position


def test_a_file_that_starts_in_another_is_left_for_a_disk_check(firmware):
    storage = storage_with_files(firmware, new_drive())
    image = storage.drive
    at, other = (first_cluster_at(image, name) for name in (b"PATIENCESAV", b"CORE    MPY"))
    image[at : at + 2] = image[other : other + 2]
    entry = bytes(image[at - FIRST_CLUSTER_OFFSET : at + 2])
    board = Board(firmware, storage)
    board.boot()
    player = simulate()
    player.badge.storage.drive.files[saves.PATH] = bytearray(saves.FILE_SIZE)
    player.badge.storage.drive.broken_chains[saves.PATH] = saves.SLOT_SIZE
    player.badge.switch_on()
    assert "disk check" in player.toast
    assert board.chip.screen.image() == player.badge.screenshot()
    player.badge.switch_off()
    assert entry in board.power_off().drive, "the file was left as it was"

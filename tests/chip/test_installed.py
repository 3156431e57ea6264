"""The installed game on the real firmware that the environment variable FIRMWARE names."""

import runpy

import pytest

from patience import saves
from sim import DRIVE
from sim.board.memory import Memory
from sim.board.models import BUTTONS
from sim.board.simulator import Simulator
from sim.chip.drive import read_files
from sim.shipping.install import new_drive
from sim.shipping.program import source_files
from tests.player import Player
from tests.sim.test_install import OLDER, zipped

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.bench.emulated import with_files
from sim.chip.board import Board
from sim.chip.cpu import MS

pytestmark = pytest.mark.slow

QUIET = 300 * MS
CONSOLE_COLUMNS = 26
RESUMED_DEAL = ("scorpion", 5)

# code.py, but at the game's first rest the heap grows into all the room that the firmware has
# left. Every third piece is kept, so the game has room to play in and the heap cannot shrink.
BALLAST = b"""
import sys, time

class Clock:
    pieces, is_filled = [None] * 200, False

    def sleep(self, seconds):
        if seconds > 0.002 and not self.is_filled:
            self.is_filled = True
            try:
                for i in range(200):
                    self.pieces[i] = bytearray(700)
            except MemoryError:
                for i in range(200):
                    if i % 3:
                        self.pieces[i] = None
            else:
                raise SystemExit
        time.sleep(seconds)

sys.modules["time"] = Clock()
from patience.main import run
run()
"""


def simulate(save_file=None):
    memory = Memory()
    if save_file:
        memory.drive.files[saves.PATH] = bytearray(save_file)
    badge = Simulator(memory=memory)
    badge.switch_on()
    return Player(badge)


def saved_position(storage):
    player = simulate(read_files(storage.drive)[saves.PATH])
    player.badge.switch_off()
    return player.position


def booted(firmware, files):
    board = Board(firmware, with_files(firmware, files))
    board.boot()
    return board


@pytest.fixture(scope="module")
def rehearsal():
    """A drive with a game on it, and the position after each number of presses of A."""
    player = simulate()
    player.open(*RESUMED_DEAL)
    files = {**new_drive(), saves.PATH: bytes(player.badge.memory.drive.files[saves.PATH])}
    player.badge.switch_on()
    positions = [player.position]
    for _ in range(5):
        player.press("a")
        assert player.position not in positions, "choose a deal in which A alone makes five moves"
        positions.append(player.position)
    player.badge.switch_off()
    return files, positions


def test_the_first_boot_erases_sector_0_no_more_than_the_firmware_does(firmware):
    def erases(board):
        return [sector for _, sector in board.chip.flash.erases].count(0)

    idle = booted(firmware, {**new_drive(), "boot.py": b"\n", "code.py": b"\n"})
    board = booted(firmware, new_drive())
    assert erases(board) == erases(idle) > 0
    assert len(board.chip.flash.erases) > len(idle.chip.flash.erases), "it can write its save file"


def test_a_move_erases_one_sector_when_the_heap_has_taken_all_the_room(firmware, rehearsal):
    files, positions = rehearsal
    board = booted(firmware, {**files, "code.py": BALLAST})
    assert [len(board.press("a", QUIET).erased) for _ in range(2)] == [1, 1]
    assert saved_position(board.power_off()) == positions[2]


@pytest.mark.parametrize(("wait_ms", "least_kept"), [(0, 4), (150, 5)])
def test_quick_presses_survive_a_power_cut(firmware, rehearsal, wait_ms, least_kept):
    """A move is shown, and then saved. So a cut can take the last, and no other."""
    files, positions = rehearsal
    board = booted(firmware, files)
    for _ in range(5):
        board.chip.buttons.held = 1 << BUTTONS.index("a")
        board.run(45 * MS)
        board.chip.buttons.held = 0
        board.run(105 * MS)
    board.run(wait_ms * MS)
    assert saved_position(board.power_off()) in positions[least_kept:]


def test_the_amplifier_is_on_only_while_a_note_sounds(firmware, rehearsal):
    board = booted(firmware, rehearsal[0])
    chip, seen = board.chip, []
    assert not chip.is_amplifier_on
    chip.buttons.held = 1 << BUTTONS.index("a")
    for turn in range(300):
        board.run(3 * MS)
        if turn == 15:
            chip.buttons.held = 0
        seen.append((bool(chip.notes) and chip.notes[-1].end is None, chip.is_amplifier_on))
    assert (True, True) in seen and (True, False) not in seen
    assert seen.count((False, True)) <= 2 * len(chip.notes), "but for a moment at either end"
    assert seen[-1] == (False, False)


@pytest.mark.parametrize("older", [OLDER, source_files()], ids=["a release", "today's source"])
def test_the_zip_over_source_shows_which_folders_to_delete(firmware, tmp_path, older):
    """The picture must be the console's, with the first of those words still on it."""
    files = {**older, **zipped(tmp_path), saves.PATH: bytes(saves.FILE_SIZE)}
    words = runpy.run_path(str(DRIVE / "code.py"))["_IN_THE_WAY"]
    assert "engine" in words and "lib/patience" in words
    assert max(map(len, words.splitlines())) < CONSOLE_COLUMNS

    def console(text):
        code = f"import time\nprint({text!r})\ntime.sleep(99)".encode()
        return booted(firmware, {"code.py": code}).chip.screen.image()

    picture = booted(firmware, files).chip.screen.image()
    picture.save(tmp_path / "in_the_way.png")
    assert picture == console(words) != console(words.replace(words.split()[0], "-", 1))

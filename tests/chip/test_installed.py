"""Tests the installed game on the real firmware that the environment variable FIRMWARE names."""

import pytest

from patience import saves
from sim.board.models import BUTTONS
from sim.board.simulator import Simulator
from sim.board.storage import BoardStorage
from sim.build.program import BUILD_FOLDER, copied_by_hand, text_files
from sim.chip.drive import read_files
from sim.install.install import new_drive
from tests.player import Player
from tests.saves.rig import Rig, fill

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.bench.emulated import storage_with_files
from sim.chip.board import Board
from sim.chip.cpu import MS

pytestmark = pytest.mark.slow

QUIET = 300 * MS
RESUMED_DEAL = ("scorpion", 5)

# This stands in for code.py. At the game's first rest, it makes the heap grow into all the room
# that the firmware has left. It keeps every third piece, so the game has room to play in but the
# heap cannot shrink.
HEAP_FILLING_CODE = b"""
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
sys.path[:] = ["lib/patience/linked"]
__import__("main").run()
"""


def simulate(save_file=None):
    """Switch on a simulated badge, with this save file if one is given, and return its player."""
    storage = BoardStorage()
    if save_file:
        storage.drive.files[saves.PATH] = bytearray(save_file)
    badge = Simulator(storage=storage)
    badge.switch_on()
    return Player(badge)


def saved_position(storage):
    """Return the position that the simulator resumes from an emulated board's save file."""
    player = simulate(read_files(storage.drive)[saves.PATH])
    player.badge.switch_off()
    return player.position


def booted(firmware, files):
    board = Board(firmware, storage_with_files(firmware, files))
    board.boot()
    return board


@pytest.fixture(scope="module")
def saved_game():
    """Return a drive's files with a game under way, and the positions after 0 to 5 presses of A."""
    player = simulate()
    player.open(*RESUMED_DEAL)
    files = {**new_drive(), saves.PATH: bytes(player.badge.storage.drive.files[saves.PATH])}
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


def test_a_move_erases_one_sector_when_the_heap_has_taken_all_the_room(firmware, saved_game):
    files, positions = saved_game
    board = booted(firmware, {**files, "code.py": HEAP_FILLING_CODE})
    assert [len(board.press("a", QUIET).erased) for _ in range(2)] == [1, 1]
    assert saved_position(board.power_off()) == positions[2]


@pytest.mark.parametrize(("wait_ms", "least_kept"), [(0, 4), (150, 5)])
def test_quick_presses_survive_a_power_cut(firmware, saved_game, wait_ms, least_kept):
    """A move is shown and then saved, so a power cut can lose the last move but no other."""
    files, positions = saved_game
    board = booted(firmware, files)
    for _ in range(5):
        board.chip.buttons.held = 1 << BUTTONS.index("a")
        board.run(45 * MS)
        board.chip.buttons.held = 0
        board.run(105 * MS)
    board.run(wait_ms * MS)
    assert saved_position(board.power_off()) in positions[least_kept:]


def test_the_amplifier_is_on_only_while_a_note_sounds(firmware, saved_game):
    board = booted(firmware, saved_game[0])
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


CORE = BUILD_FOLDER + "/core.mpy"
LAUNCH = BUILD_FOLDER + "/launch.mpy"
NOT_ALL_HERE = "The game is not all here.\nCopy all of it again."


@pytest.mark.parametrize(
    ("path", "damage", "words"),
    [
        (CORE, lambda content: b"", NOT_ALL_HERE),
        (CORE, lambda content: content[:4096], NOT_ALL_HERE),
        (BUILD_FOLDER + "/prepare.py", lambda content: content[:1000], NOT_ALL_HERE),
        (
            CORE,
            lambda content: content[:-1] + b"x",
            "Two versions of the game\nare mixed.\nCopy all of it again.",
        ),
        (LAUNCH, lambda content: b"C\7" + content[2:], "This game needs\nCircuitPython 9 or 10."),
    ],
    ids=["empty", "cut short", "boot.py's cut short", "mixed", "refused"],
)
def test_a_broken_copy_shows_its_cause_on_the_console(firmware, saved_game, path, damage, words):
    files = saved_game[0]
    board = booted(firmware, files | {path: damage(files[path])})
    printing = f"import time\nprint('\\n' + {words!r} + '\\nYour saves are kept.')\ntime.sleep(99)"
    expected = booted(firmware, {"boot.py": b"\n", "code.py": printing.encode()})
    assert board.chip.screen.image() == expected.chip.screen.image()
    assert read_files(board.power_off().drive)[saves.PATH] == files[saves.PATH]


@pytest.mark.parametrize("form", [copied_by_hand, text_files])
def test_the_largest_save_is_resumed_and_played_on(firmware, form):
    rig = Rig()
    fill(rig)
    player = simulate(rig.stored()[0])
    board = booted(firmware, form() | {saves.PATH: rig.stored()[0]})
    # These presses undo, move, and visit the menu, More, Records, Statistics and the question
    # before a new deal, and then go back.
    for button in "b a start up a down a a start start up up up up up a b b".split():
        player.press(button)
        board.press(button)
    assert board.chip.screen.image() == player.badge.screenshot()
    assert not board.calls["MemoryError"]
    player.badge.switch_off()


@pytest.mark.parametrize("form", [copied_by_hand, text_files])
def test_an_owners_program_can_import_the_engine(firmware, form):
    program = b"""
from engine.catalogue import new_game, new_solver
from engine.notation import parse_move
game = new_game("scorpion", 5)
game.play(parse_move(game, "5H:3"))
print("verdict", new_solver("scorpion").solve(game))
"""
    if not firmware.symbols:
        pytest.skip("reading the console needs an .elf")
    assert "verdict won" in booted(firmware, form() | {"code.py": program}).console_text()

"""Runs tiny programs on the real firmware that the environment variable FIRMWARE names."""

import pytest
from PIL import Image

from sim.chip.__main__ import main
from sim.chip.drive import read_files, write_files
from sim.chip.errors import EmulatorError

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.chip.board import Board, Storage, formatted_storage
from sim.chip.cpu import MS

pytestmark = pytest.mark.slow

BOOT = b"import storage\nstorage.remount('/', readonly=False)\n"
CODE = b"""
import array, time
import audiocore, audioio, board, digitalio, displayio, keypad, microcontroller

display = board.DISPLAY
display.auto_refresh = False
palette = displayio.Palette(1)
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(displayio.Bitmap(160, 128, 1), pixel_shader=palette))
display.refresh()
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
speaker = audioio.AudioOut(board.SPEAKER)
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True)

def b():
    amplifier.switch_to_output(True)
    wave = array.array("H", [0] * 8 + [65535] * 8)
    speaker.play(audiocore.RawSample(wave, sample_rate=440 * 16), loop=True)
    time.sleep(0.1)
    speaker.stop()

def a():
    palette[0] = 0xFF0000
    display.refresh()
    display.brightness = 0.25

def start():
    with open("/saved.txt", "w") as file:
        file.write("kept")
    microcontroller.nvm[0] = 42

def select():
    microcontroller.reset()

def right():
    global ballast
    ballast = bytearray(10000)

ballast = None
print("ready")
while True:
    event = keys.events.get()
    if event and event.pressed:
        (b, a, start, select, right)[event.key_number]()
    time.sleep(0.01)
"""


def switch_on(firmware):
    storage = formatted_storage(firmware)
    write_files(storage.drive, {"boot.py": BOOT, "code.py": CODE})
    board = Board(firmware, storage)
    board.boot()
    return board


@pytest.fixture(scope="module")
def board(firmware):
    return switch_on(firmware)


@pytest.fixture
def symbols(firmware):
    if not firmware.symbols:
        pytest.skip("needs an .elf")


def test_the_firmware_formats_a_blank_drive(firmware):
    # Each call returns a copy, so spoiling this one must not affect the next.
    formatted_storage(firmware).drive.clear()
    assert (
        firmware.version.encode() in read_files(formatted_storage(firmware).drive)["boot_out.txt"]
    )


def test_a_press_draws_and_dims(board):
    assert board.chip.backlight == 1
    report = board.press("a")
    assert report.pixels == 160 * 128 and 14 < report.last_pixel < 150
    assert board.chip.screen.image().getcolors() == [(160 * 128, (255, 0, 0))]
    assert board.chip.backlight == pytest.approx(0.25, abs=0.01)


def test_a_note_has_its_pitch_and_length(board):
    assert not board.chip.is_amplifier_on
    assert board.press("b").notes == [440]
    [note] = board.chip.notes
    assert (note.end - note.start) / MS == pytest.approx(100, abs=3)
    assert board.chip.is_amplifier_on


def test_a_file_and_nvm_are_written(board):
    report = board.press("start")
    assert report.erased and report.nvm_erases == 1
    storage = board.power_off()
    assert (read_files(storage.drive)["saved.txt"], storage.nvm[0]) == (b"kept", 42)


def test_boot_py_begins_after_the_wait_for_safe_mode(board):
    assert 1000 < board.boot_py_at / MS < 2500


def test_the_console_and_the_start_of_each_file_are_recorded(symbols, board):
    assert "code.py output:\nready\n" in board.console_text()
    assert [name for _, name in board.file_starts] == ["boot.py", "code.py"]
    assert 0 < board.boot_py_at - board.file_starts[0][0] < 10 * MS


def test_the_heap_is_measured_without_a_trace(symbols, board):
    free, now = board.free_heap(), board.cpu.now
    assert board.execute("import sys\nsys.path.append('x')\nprint(6 * 7)") == "42\n"
    assert board.execute("import sys\nprint('x' in sys.path)") == "False\n"
    assert board.execute("1 / 0").startswith("ZeroDivisionError")
    assert (board.free_heap(), board.cpu.now) == (free, now)
    board.press("right")
    # The loss is more than the 10,000 bytes asked for, since the heap's own tables grow too.
    assert 10_000 < free - board.free_heap() < 11_000


def test_a_run_repeats_and_a_reset_ends_it(firmware, board):
    again = switch_on(firmware)
    paints = again.chip.screen.paints
    assert paints and paints == board.chip.screen.paints[: len(paints)]
    with pytest.raises(EmulatorError, match="reset itself"):
        again.press("select")


def test_a_reload_frees_the_pins(firmware):
    code = b"""
import analogio, board, microcontroller, supervisor
analogio.AnalogIn(board.A6)
microcontroller.nvm[0] = microcontroller.nvm[0] - 1
if microcontroller.nvm[0] == 254:
    supervisor.reload()
"""
    storage = formatted_storage(firmware)
    write_files(storage.drive, {"code.py": code})
    board = Board(firmware, storage)
    board.boot()
    board.run(3000 * MS)
    assert board.power_off().nvm[0] == 253


def test_the_command_plays_a_script(firmware, tmp_path, capsys):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/code.py").write_bytes(CODE)
    arguments = [firmware.path, tmp_path / "files", "b a shot=red", "--out", tmp_path]
    assert main([*map(str, arguments), "--state", str(tmp_path / "state")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == ["what", "power-on", "b", "a"]
    assert "notes=[440]" in lines[2]
    assert read_files(Storage.load(tmp_path / "state").drive)["code.py"] == CODE
    with Image.open(tmp_path / "red.png") as shot:
        assert shot.getpixel((0, 0)) == (255, 0, 0)
    assert ("ready" in (tmp_path / "console.txt").read_text()) == bool(firmware.symbols)

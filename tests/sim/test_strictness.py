"""Tests that the simulated board refuses what a real board refuses."""

import pytest

from sim.board import bitmaps
from sim.board.display import Display
from sim.board.simulator import Simulator
from sim.board.storage import BoardStorage
from sim.build.program import BUILD_FOLDER, compiled
from tests.sim.tiny_programs import program

REMOUNT = "storage.remount('/', readonly=False, disable_concurrent_write_protection=True)"
SETUP = """
import audioio, bitmaptools, board, displayio, microcontroller, os, storage, time
big, small = displayio.Bitmap(8, 8, 16), displayio.Bitmap(8, 8, 2)
"""


def run(code, boot=""):
    """Run this code as code.py, after SETUP and with `boot` as boot.py, and return the badge."""
    storage = BoardStorage(program={"code.py": (SETUP + code).encode(), "boot.py": boot.encode()})
    storage.drive.files["file"] = bytearray(4 * 4096)
    badge = Simulator(storage=storage)
    badge.switch_on()
    return badge


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("bitmaptools.blit(big, small, -1, 0)", ValueError),
        ("bitmaptools.blit(big, small, 9, 0)", ValueError),
        ("bitmaptools.blit(big, small, 0, 0, x1=4, x2=2)", ValueError),
        ("bitmaptools.blit(small, big, 0, 0)", ValueError),
        ("bitmaptools.fill_region(big, 0, 0, 9, 8, 1)", ValueError),
        ("big[8, 0] = 1", IndexError),
        ("small.fill(2)", ValueError),
        ("displayio.Bitmap(width=1, height=1, value_count=2)", TypeError),
        ("displayio.TileGrid(displayio.Bitmap(257, 1, 2), tile_width=1)", ValueError),
        ("bitmaptools.readinto(big, open('boot.py', 'rb'), 4)", EOFError),
        ("board.DISPLAY.brightness = 1.1", ValueError),
        ("audioio.AudioOut(board.SPEAKER); audioio.AudioOut(board.SPEAKER)", ValueError),
        ("board.JOYSTICK_X", AttributeError),
        ("microcontroller.nvm[0:2] = b'abc'", ValueError),
        ("microcontroller.nvm[0:1] = [1]", ValueError),
        ("open('file', 'r+b')", OSError),
        (REMOUNT, RuntimeError),
        ("time.sleep(-1)", ValueError),
        ("import typing", ImportError),
        ("import sim", ImportError),
        ("format(1)", NameError),
    ],
)
def test_it_raises_where_the_board_does(code, error):
    assert [type(found) for found in run(code).errors] == [error]


def test_the_panel_shows_only_what_was_sent():
    badge = run("""
palette = displayio.Palette(16)
palette[1] = 0xFF0000
group = displayio.Group()
group.append(displayio.TileGrid(big, pixel_shader=palette))
board.DISPLAY.root_group = group
board.DISPLAY.refresh()
big.fill(0)
board.DISPLAY.refresh()
big[1, 2] = big[3, 3] = 1
board.DISPLAY.refresh()
big[5, 5] = 1
""")
    assert badge.parts.panel.pixels_sent == 160 * 128 + 8 * 8 + 3 * 2
    assert [badge.screenshot().getpixel(at) for at in ((1, 2), (5, 5))] == [(255, 0, 0), (0, 0, 0)]


LAYERS = """
palette = displayio.Palette(16)
for index in range(16):
    palette[index] = 0x0F3355 * index & 0xFFFFFF
palette.make_transparent(0)
group = displayio.Group()
for x, y, width, height in ((0, 0, 40, 30), (-3, 5, 21, 9), (7, -2, 13, 35), (150, 120, 17, 17)):
    bitmap = displayio.Bitmap(width, height, 16)
    for at in range(width * height):
        bitmap[at % width, at // width] = (at * at + x) % 7
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y))
board.DISPLAY.root_group = group
board.DISPLAY.refresh()
group[1].x = 12
palette[3] = 0xFFFFFF
board.DISPLAY.refresh()
group[2].y = 6
board.DISPLAY.refresh()
"""


def test_layers_are_drawn_and_sent_as_blinka_itself_would(monkeypatch):
    """The simulator replaces two of Blinka's methods with quicker ones."""
    quick = run(LAYERS)
    monkeypatch.delattr(bitmaps._TileGrid, "_fill_area")
    monkeypatch.delattr(Display, "_refresh_area")
    blinkas = run(LAYERS)
    assert quick.errors == blinkas.errors == []
    assert quick.screenshot() == blinkas.screenshot()
    assert quick.parts.panel.pixels_sent == blinkas.parts.panel.pixels_sent


@pytest.mark.parametrize(
    ("code", "stored", "sectors"),
    [
        ("file.write(b'x' * 512)", False, set()),
        ("file.write(b'x' * 511); os.sync()", False, set()),
        ("file.write(b'x' * 512); os.sync()", True, {("data", 1)}),
        ("file.write(b'x' * 512); file.flush()", True, {("data", 1), "folder"}),
    ],
)
def test_only_whole_synced_blocks_reach_the_flash(code, stored, sectors):
    boot = "import storage; " + REMOUNT
    storage = run(f"file = open('file', 'r+b'); file.seek(4096); {code}", boot).storage
    assert any(storage.drive.files["file"]) == stored
    assert set(storage.flash.erases) == sectors


def imported(files):
    """Return what importing `launch` from these files prints, or the type of its error."""
    badge = Simulator(storage=BoardStorage(program={"code.py": b"import launch"} | files))
    badge.switch_on()
    return type(badge.errors[0]) if badge.errors else badge.serial.getvalue().strip()


def compile_print(word):
    """Return a .mpy file that prints this word."""
    return compiled(program(f"print({word!r})"))[BUILD_FOLDER + "/launch.mpy"]


def test_the_root_outranks_lib_and_a_folder_a_py_file_and_that_its_mpy():
    order = [
        folder + name
        for folder in ("", "lib/")
        for name in ("launch/__init__.py", "launch.py", "launch.mpy")
    ]
    files = {
        path: compile_print(path) if path.endswith(".mpy") else f"print({path!r})".encode()
        for path in reversed(order)
    }
    for path in order:
        assert imported(files) == path
        del files[path]
    assert imported(files) is ImportError


def test_a_folder_with_no_code_still_hides_a_module():
    assert imported({"launch/notes.txt": b"", "launch.py": b"print('found')"}) == ""


@pytest.mark.parametrize("start", [b"M\x06", b"C\x05"], ids=["MicroPython's", "older"])
def test_a_foreign_mpy_is_refused(start):
    ours = compile_print("found")
    assert imported({"launch.mpy": ours}) == "found"
    assert imported({"launch.mpy": start + ours[2:]}) is ValueError

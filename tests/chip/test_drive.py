"""Tests reading, writing and locating files in the image of the emulated drive."""

import subprocess

import pytest

from sim.chip.drive import read_files, write_files
from sim.errors import UserError

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.chip.board import Storage
from sim.chip.fat import first_block

FILES = {
    "code.py": b"print(1)\r\n",
    "lib/a long name/Deep.mpy": bytes(range(256)) * 9,
    "lib/empty.py": b"",
    ".hidden": b"h",
}


@pytest.fixture
def image(emulator_installed, tmp_path):
    path = tmp_path / "volume"
    subprocess.run(["mformat", "-C", "-i", path, "-T", "4096", "-h", "1", "-s", "32"], check=True)
    return bytearray(path.read_bytes())


def test_files_come_back_as_written(image):
    assert read_files(image) == {}
    write_files(image, FILES)
    assert read_files(image) == FILES
    assert len(image) == 2 * 2**20


def test_a_second_write_replaces_and_adds(image):
    changes = {"code.py": b"new", "lib/a long name/Deep.mpy": b"short", "lib/more/b.py": b"b"}
    write_files(image, FILES)
    write_files(image, changes)
    assert read_files(image) == FILES | changes


def test_files_lie_in_the_order_given(image):
    write_files(image, {"z.py": b"first!", "lib/m.py": b"second!", "a.py": b"third!"})
    assert 0 < image.index(b"first!") < image.index(b"second!") < image.index(b"third!")


def test_files_and_folders_have_a_fixed_date(image):
    write_files(image, FILES)
    for name in (b"CODE    PY ", b"LIB        "):
        entry = image[image.index(name) :][:32]
        # These are the times and dates of creation, access and writing. 2150 is 1 January 2020.
        assert entry[14:20] + entry[22:26] == bytes.fromhex("0000 2150 2150 0000 2150")


def test_a_full_drive_is_an_error_and_changes_nothing(image):
    before = image.copy()
    with pytest.raises(UserError, match="(?i)disk full"):
        write_files(image, {"small": b"1", "big": bytes(len(image))})
    assert image == before


def test_a_blank_drive_is_an_error(emulator_installed):
    with pytest.raises(UserError, match="emulated drive"):
        read_files(Storage().drive)


def test_a_files_first_block_is_found(image):
    write_files(image, {**FILES, "boot.py": b"# the start" * 99, "none.py": b""})
    assert first_block(image, "boot.py") * 512 == image.index(b"# the start")
    assert first_block(image, "none.py") is first_block(image, "absent.py") is None
    assert first_block(Storage().drive, "boot.py") is None


def test_boot_py_begins_when_its_block_is_first_read(image, make_board):
    write_files(image, {"code.py": b"later", "boot.py": b"sooner"})
    board = make_board(storage=Storage(image))
    board.chip.flash.read(image.index(b"later"), 4, now=1)
    assert board.boot_py_at is None
    for now in (2, 3):
        board.chip.flash.read(image.index(b"sooner"), 4, now)
    assert board.boot_py_at == 2

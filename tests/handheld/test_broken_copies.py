"""What the player is told when the game's files are missing, cut short, mixed or refused."""

import pytest

from patience import saves
from sim import DRIVE
from sim.board.storage import BoardStorage
from sim.build.program import (
    BUILD_FOLDER,
    INDEX,
    compiled,
    copied_by_hand,
    source_files,
    text_files,
)

NOT_ALL_HERE = "The game is not all here."
MIXED = "Two versions of the game\nare mixed."
CONSOLE_COLUMNS = 26
SAVE = (DRIVE / "tests/samples/format2.sav").read_bytes()


def built_paths(files):
    return [path for path in files if path.startswith(BUILD_FOLDER)]


def without(files, *paths):
    return {path: content for path, content in files.items() if path not in paths}


@pytest.fixture
def console_for(switch_on):
    """Provide a function that starts a badge with these files, and returns what it prints.

    The function checks that the game does not start, that the console is showing and its lines fit,
    and that a save on the drive is untouched.
    """

    def console_for(files):
        storage = BoardStorage(program=files)
        storage.drive.files[saves.PATH] = bytearray(SAVE)
        badge = switch_on(storage=storage).badge
        printed = badge.serial.getvalue()
        assert badge.app is None and badge.parts.display.auto_refresh
        assert (storage.drive.files[saves.PATH], storage.flash.erases.total()) == (SAVE, 0)
        assert "Your saves are kept." in printed
        assert max(map(len, printed.splitlines())) < CONSOLE_COLUMNS
        badge.switch_off()
        return printed

    return console_for


def test_source_without_a_build(console_for):
    files = copied_by_hand()
    assert NOT_ALL_HERE in console_for(without(files, *built_paths(files)))


@pytest.mark.parametrize("form", [copied_by_hand, text_files])
def test_any_built_file_missing_or_cut_short(console_for, form):
    files = form()
    for path in built_paths(files):
        assert NOT_ALL_HERE in console_for(without(files, path)), path
        for size in (0, 7, len(files[path]) // 2, len(files[path]) - 1):
            assert "Copy all of it again." in console_for(files | {path: files[path][:size]}), path


def test_any_file_of_another_build(console_for):
    files, sources = copied_by_hand(), source_files()
    other = compiled(sources | {"assets/achievements.txt": b"Another|version"})
    for path in built_paths(files):
        assert MIXED in console_for(files | {path: other[path]}), path


def test_compiled_files_that_the_firmware_refuses(console_for):
    files = copied_by_hand()
    newer = {path: b"C\7" + content[2:] for path, content in files.items() if path.endswith(".mpy")}
    assert "This game needs\nCircuitPython 9 or 10." in console_for(files | newer)


def test_an_older_code_py_over_this_version(switch_on):
    storage = BoardStorage(
        program=copied_by_hand() | {"code.py": b"from patience.main import run\nrun()"}
    )
    badge = switch_on(storage=storage).badge
    assert NOT_ALL_HERE in badge.serial.getvalue() and badge.app is None


def test_an_index_cut_short_is_not_taken_for_a_whole_one(console_for):
    files = copied_by_hand()
    for size in range(10, 130, 5):
        assert NOT_ALL_HERE in console_for(files | {INDEX: files[INDEX][:size]})

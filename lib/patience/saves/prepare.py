"""Does boot.py's work: makes the drive writable, and makes the save file whole.

This runs at power-on before USB starts, because the drive cannot be remounted after that.

The drive's FAT holds a chain of clusters for each file. A file is ruined if its chain is too short
for its size, as can happen when a computer replaces it while the game has it open.
"""

from __future__ import annotations

import os

import board
import keypad
import storage

from patience.hardware import MODELS
from patience.hardware.buttons import open_keys
from patience.saves import BLOCK, FILE_SIZE, FOLDER, PATH

_STAT_SIZE_INDEX = 6  # The result of `os.stat` has the file's size here.
_NO_SUCH_FILE = 2  # This is the firmware's ENOENT.
_BROKEN_CHAIN = 5  # This is its EIO, which a read raises once it has left the file's chain.
# A file that was cut short or ruined is filled with this byte. Zeros would pass for unused slots,
# and hide the damage from the code that loads the save.
_DAMAGE_FILLER = b"?"


def prepare() -> None:
    """Prepare the drive for saves, unless the board is unknown or a button is held down."""
    if board.board_id not in MODELS:
        return
    if _is_button_held():
        return
    try:
        size = int(os.stat(PATH)[_STAT_SIZE_INDEX])
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            return
        size = 0
    error_at_end = _read_error(size - 1) if size else 0
    is_ruined = error_at_end == _BROKEN_CHAIN
    # The firmware reads nothing of a file whose chain leads to a free cluster. So if the start can
    # be read, the chain ends properly, and may be another file's. Freeing it or writing to it would
    # ruin that file too, so the drive stays read-only, and the game asks for a disk check.
    # It stays so after any other error too, since the file may be whole.
    if error_at_end and not (is_ruined and _read_error(0) == _BROKEN_CHAIN):
        return
    storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
    try:
        _complete_save_file(size, is_ruined)
    except OSError:
        print("Pocket Patience could not make its save file")


def _is_button_held() -> bool:
    """Return whether any button is down.

    Resetting the scanner makes it report each key that is down. CircuitPython 9.1.0 to 9.2.0
    report each key that is up instead, so there a held button shows as a missing report.
    """
    keys = open_keys()  # The firmware frees the scanner's pins when boot.py ends.
    event = keypad.Event()
    keys.events.clear()
    keys.reset()
    released_count = 0
    while keys.events.get_into(event):
        if event.pressed:
            return True
        released_count += 1
    return 0 < released_count < keys.key_count


def _read_error(offset: int) -> int | None:
    """Read the save file's byte at this offset. Return the error's number, or 0 if all is well."""
    try:
        with open(PATH, "rb") as file:
            file.seek(offset)
            file.read(1)
    except OSError as error:
        return error.errno
    return 0


def _complete_save_file(size: int, is_ruined: bool) -> None:
    """Make the save file afresh if it is missing or ruined, or pad it if it is short.

    This rewrites the drive's FAT, where a power cut can wipe the drive. So it is not begun unless
    there is room to finish.
    """
    missing_bytes = FILE_SIZE if is_ruined else FILE_SIZE - size
    if missing_bytes <= 0:
        return
    cluster_size, _, _, free_clusters = os.statvfs("/")[:4]
    if missing_bytes >= cluster_size * (free_clusters - 1):  # The folder may need one cluster.
        return
    if FOLDER not in os.listdir():
        os.mkdir(FOLDER)
    block = _DAMAGE_FILLER * BLOCK if size else bytes(BLOCK)
    with open(PATH, "wb" if is_ruined else "ab") as file:
        file.write(block[: missing_bytes % BLOCK])
        for _ in range(missing_bytes // BLOCK):
            file.write(block)
    os.sync()

"""boot.py's work: make the drive writable, and the save file whole, before USB starts."""

from __future__ import annotations

import os

import board
import keypad
import storage

from patience.hardware import MODELS
from patience.hardware.buttons import open_keys
from patience.saves import BLOCK, FILE_SIZE, FOLDER, PATH

_STAT_SIZE = 6
_LOST = b"?"  # stands in for the lost end of a file, so that it is not taken for a whole one


def prepare() -> None:
    if board.board_id not in MODELS:
        return
    if _is_button_held():
        return
    storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
    try:
        _make_file()
    except OSError:
        print("Pocket Patience could not make its save file")


def _is_button_held() -> bool:
    """A reset reports each key that is down; from 9.1.0 to 9.2.0, each that is up instead."""
    keys, event = open_keys(), keypad.Event()  # the firmware frees its pins when boot.py ends
    keys.events.clear()
    keys.reset()
    released = 0
    while keys.events.get_into(event):
        if event.pressed:
            return True
        released += 1
    return 0 < released < keys.key_count


def _make_file() -> None:
    """For a game copied by hand. It rewrites the FAT, so it is not begun unless it can succeed."""
    try:
        size = int(os.stat(PATH)[_STAT_SIZE])
    except OSError:
        size = 0
    missing = FILE_SIZE - size
    if missing <= 0:
        return
    cluster, _, _, free_clusters = os.statvfs("/")[:4]
    if missing >= cluster * (free_clusters - 1):
        return
    if FOLDER not in os.listdir():
        os.mkdir(FOLDER)
    block = _LOST * BLOCK if size else bytes(BLOCK)
    with open(PATH, "ab") as file:
        file.write(block[: missing % BLOCK])
        for _ in range(missing // BLOCK):
            file.write(block)
    os.sync()

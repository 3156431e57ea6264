"""boot.py's work: make the drive writable, and the save file whole, before USB starts."""

from __future__ import annotations

import os
import time

import board
import storage

from patience.hardware import MODELS
from patience.hardware.buttons import open_keys
from patience.saves import BLOCK, FILE_SIZE, FOLDER, PATH

_SCAN_SECONDS = 0.05
_STAT_SIZE = 6


def prepare() -> None:
    if board.board_id not in MODELS or _is_button_held():
        return
    storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
    try:
        _make_file()
    except OSError:
        print("Pocket Patience could not make its save file")


def _is_button_held() -> bool:
    keys = open_keys()  # the firmware frees its pins when boot.py ends
    keys.reset()  # makes it report the keys that are already down
    time.sleep(_SCAN_SECONDS)
    return len(keys.events) > 0


def _make_file() -> None:
    """Every change here rewrites the FAT, so none is made unless it is needed and can succeed."""
    try:
        missing = FILE_SIZE - int(os.stat(PATH)[_STAT_SIZE])
    except OSError:
        missing = FILE_SIZE
    cluster, _, _, free_clusters = os.statvfs("/")[:4]
    if not 0 < missing < cluster * (free_clusters - 1):
        return
    if FOLDER not in os.listdir():
        os.mkdir(FOLDER)
    with open(PATH, "ab") as file:
        file.write(bytes(missing % BLOCK))
        zeros = bytes(BLOCK)
        for _ in range(missing // BLOCK):
            file.write(zeros)
    os.sync()

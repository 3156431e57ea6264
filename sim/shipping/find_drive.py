"""Finds a CIRCUITPY drive, and checks that it belongs to a board that we support."""

import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from patience.hardware import MODELS

from ..errors import UserError

_OLDEST, _NEWEST = 9, 10  # CircuitPython's major versions
_MOUNTS = ("Volumes", "media", "media/*", "run/media/*", "mnt", "mnt/chromeos/removable")


@dataclass(frozen=True)
class Board:
    name: str
    version: str
    is_newer_than_known: bool  # so it may not load our compiled files

    def __str__(self) -> str:
        return f"{self.name}, CircuitPython {self.version}"


def candidates(root: Path = Path("/")) -> list[Path]:
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    else:
        drives = [drive for mount in _MOUNTS for drive in sorted(root.glob(mount + "/CIRCUITPY*"))]
    return [drive for drive in drives if os.path.isfile(drive / "boot_out.txt")]


def find() -> Path:
    drives = candidates()
    if not drives:
        raise UserError(
            "found no CIRCUITPY drive: plug the badge in with a data cable and switch it on,"
            " or give the drive's path"
        )
    if len(drives) > 1:
        raise UserError(f"found several drives, so name one: {', '.join(map(str, drives))}")
    return drives[0]


def identify(drive: Path) -> Board:
    """Raises UserError if the game cannot run there."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a drive or folder")
    if (drive / "INFO_UF2.TXT").exists():
        raise UserError(f"{drive} is the bootloader's drive: copy CircuitPython's .uf2 to it first")
    if not (drive / "boot_out.txt").is_file():
        raise UserError(f"{drive} has no boot_out.txt, so it is not a CIRCUITPY drive")
    text = (drive / "boot_out.txt").read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython ((\d+)\S*)", text)
    board = re.search(r"Board ID:\s*(\S+)", text)
    if version and int(version[2]) < _OLDEST:
        raise UserError(f"{drive} has CircuitPython {version[1]}; the game needs version 9 or 10")
    if not version or not board:
        raise UserError(f"{drive}'s boot_out.txt names no board or version; reset the badge")
    if board[1] not in MODELS:
        raise UserError(
            f"{drive} belongs to a {board[1]}, not a PyBadge, PyBadge LC, EdgeBadge or PyGamer"
        )
    return Board(board[1], version[1], int(version[2]) > _NEWEST)

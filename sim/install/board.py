"""Which board a drive belongs to, by the boot_out.txt that CircuitPython writes as it starts."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from patience.hardware import MODELS

from ..errors import UserError

_BOOT_OUT, _BOOTLOADER = "boot_out.txt", "info_uf2.txt"
# These are CircuitPython's major versions. Before 9 there is no bitmaptools.blit to draw with.
_OLDEST, _NEWEST = 9, 10
_LONGEST = 4096  # bytes; the lines that matter come first
# What CircuitPython puts on a drive as it erases it. A Mac's memory stick has only the first two.
_AFTER_AN_ERASE = {".fseventsd", ".metadata_never_index", ".trash-1000", "lib"}
_RESET = "eject the drive, press the badge's reset button once, and run this again"


class NotABoardError(UserError):
    """Nothing there is a sign of CircuitPython, or of a board."""


@dataclass(frozen=True)
class Board:
    drive: Path
    name: str  # empty before CircuitPython 7
    version: str
    major_version: int

    def __str__(self) -> str:
        return f"{self.name}, CircuitPython {self.version}"

    @property
    def is_a_badge(self) -> bool:
        return self.name in MODELS

    @property
    def is_newer_than_known(self) -> bool:
        """If so, it may not load our compiled files."""
        return self.major_version > _NEWEST

    @property
    def cluster(self) -> int:
        """The unit of room, in bytes at most, if the firmware formatted the drive."""
        return 2048 if self.name == "pygamer" else 1024

    def check_runs_the_game(self) -> None:
        if self.name and not self.is_a_badge:
            raise UserError(
                f"{self.drive} belongs to a {self.name}, not a PyBadge, PyBadge LC, EdgeBadge or"
                " PyGamer"
            )
        if self.major_version < _OLDEST:
            raise UserError(
                f"{self.drive} has CircuitPython {self.version}; the game needs version 9 or 10,"
                " from https://circuitpython.org/downloads"
            )
        if not self.name:
            raise UserError(f"{self.drive}'s {_BOOT_OUT} names no board: {_RESET}")


def identify(drive: Path) -> Board:
    """Raises UserError if CircuitPython has not signed the drive, and OSError if unreadable."""
    try:
        names = {name.lower(): name for name in os.listdir(drive)}
    except (FileNotFoundError, NotADirectoryError):
        raise NotABoardError(f"{drive} is not a drive or folder") from None
    if _BOOT_OUT not in names:
        raise _why_unsigned(drive, set(names))
    with (drive / names[_BOOT_OUT]).open(encoding="utf-8", errors="replace") as file:
        text = file.read(_LONGEST)
    version = re.search(r"CircuitPython ((\d+)\S*)", text)
    name = re.search(r"Board ID:[ \t]*(\S+)", text)
    if not version:
        raise UserError(f"{drive}'s {_BOOT_OUT} names no board or version: {_RESET}")
    return Board(drive, name[1] if name else "", version[1], int(version[2]))


def _why_unsigned(drive: Path, names: set[str]) -> UserError:
    if _BOOTLOADER in names:
        return UserError(
            f"{drive} is the bootloader's drive: copy CircuitPython's .uf2 to it first, or press"
            " reset once if the badge has CircuitPython already"
        )
    lacks = f"{drive} has no {_BOOT_OUT}"
    if names >= _AFTER_AN_ERASE or (names and drive.name.upper().startswith("CIRCUITPY")):
        return UserError(f"{lacks}, as after an erase or in safe mode: {_RESET}")
    return NotABoardError(
        f"{lacks}, so it is not the top folder of a mounted CIRCUITPY drive. If it is one, and has"
        f" just been erased, {_RESET}"
    )

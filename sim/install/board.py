"""Identifies a drive's board, from the boot_out.txt that CircuitPython writes as it starts."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from patience.hardware import MODELS

from ..errors import UserError

_BOOT_OUT = "boot_out.txt"
_BOOTLOADER_FILE = "info_uf2.txt"
# These are CircuitPython's major versions. Before 9 there is no bitmaptools.blit to draw with.
_OLDEST_VERSION, _NEWEST_VERSION = 9, 10
# The lines of boot_out.txt that matter come first, so no more than this is read.
_CHARACTERS_READ = 4096
# CircuitPython puts these on a drive as it erases it. A Mac's memory stick has only the first two.
_AFTER_AN_ERASE = {".fseventsd", ".metadata_never_index", ".trash-1000", "lib"}
_HOW_TO_RESET = "eject the drive, press the badge's reset button once, and run this again"


class NotABoardError(UserError):
    """The path shows no sign of CircuitPython or of a board's bootloader."""


@dataclass(frozen=True)
class Board:
    """Describes any board that runs CircuitPython. A badge is a board that the game supports."""

    drive: Path
    # The name is CircuitPython's ID for the board. Before version 7 it is empty.
    name: str
    version: str
    major_version: int

    def __str__(self) -> str:
        return f"{self.name}, CircuitPython {self.version}"

    @property
    def is_a_badge(self) -> bool:
        return self.name in MODELS

    @property
    def is_newer_than_known(self) -> bool:
        """Tell whether the firmware is so new that it may refuse the compiled files."""
        return self.major_version > _NEWEST_VERSION

    @property
    def cluster_size(self) -> int:
        """Return the most bytes that a cluster has, if the firmware formatted the drive."""
        return 2048 if self.name == "pygamer" else 1024

    def check_runs_the_game(self) -> None:
        """Raise UserError unless this is a badge with a recent enough CircuitPython."""
        if self.name and not self.is_a_badge:
            raise UserError(
                f"{self.drive} belongs to a {self.name}, not a PyBadge, PyBadge LC, EdgeBadge or"
                " PyGamer"
            )
        if self.major_version < _OLDEST_VERSION:
            raise UserError(
                f"{self.drive} has CircuitPython {self.version}; the game needs version 9 or 10,"
                " from https://circuitpython.org/downloads"
            )
        if not self.name:
            raise UserError(f"{self.drive}'s {_BOOT_OUT} names no board: {_HOW_TO_RESET}")


def identify(drive: Path) -> Board:
    """Return the board that a drive belongs to.

    Raises UserError if the drive has no usable boot_out.txt, and OSError if it cannot be read.
    """
    try:
        names = {name.lower(): name for name in os.listdir(drive)}
    except (FileNotFoundError, NotADirectoryError):
        raise NotABoardError(f"{drive} is not a drive or folder") from None
    if _BOOT_OUT not in names:
        raise _explain_missing_boot_out(drive, set(names))
    with (drive / names[_BOOT_OUT]).open(encoding="utf-8", errors="replace") as file:
        text = file.read(_CHARACTERS_READ)
    version = re.search(r"CircuitPython (?P<full>(?P<major>\d+)\S*)", text)
    name = re.search(r"Board ID:[ \t]*(\S+)", text)
    if not version:
        raise UserError(f"{drive}'s {_BOOT_OUT} names no board or version: {_HOW_TO_RESET}")
    return Board(drive, name[1] if name else "", version["full"], int(version["major"]))


def _explain_missing_boot_out(drive: Path, names: set[str]) -> UserError:
    """Return the error to raise, judging by the lower-case names in the drive's root."""
    if _BOOTLOADER_FILE in names:
        return UserError(
            f"{drive} is the bootloader's drive: copy CircuitPython's .uf2 to it first, or press"
            " reset once if the badge has CircuitPython already"
        )
    problem = f"{drive} has no {_BOOT_OUT}"
    if names >= _AFTER_AN_ERASE or (names and drive.name.upper().startswith("CIRCUITPY")):
        return UserError(f"{problem}, as after an erase or in safe mode: {_HOW_TO_RESET}")
    return NotABoardError(
        f"{problem}, so it is not the top folder of a mounted CIRCUITPY drive. If it is one, and"
        f" has just been erased, {_HOW_TO_RESET}"
    )

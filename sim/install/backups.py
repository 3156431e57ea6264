"""Keeps track of the owner's files that were renamed to make way for the game.

A backup is such a file under its new name: `code.py.backup`, then `code.py.backup2` and so on.
The record is a text file on the drive that lists the installer's backups, to tell them from any
that the owner made. Where the game is on a drive without a record, the names alone are trusted, so
a record is written wherever the names could mislead. It also notes what settings.toml held before
the game came. This module only chooses names and text; its callers change the drive.
"""

import re
from itertools import count

from ..build.program import BUILD_FOLDER, ENTRY_FILES
from . import search_order, settings_file
from .volume import Volume, is_in_our_folders

RECORD = "lib/patience/backups.txt"

_HEADING = "Pocket Patience's `install --remove` puts these back:"
_SETTINGS_WERE_EMPTY = f"an empty {settings_file.PATH}"
_STACK_LINE_IS_OWNERS = f"your own {settings_file.PATH}"
_BACKUP = re.compile(r"(?P<original>.+)\.backup(?P<number>\d{0,6})", re.IGNORECASE)
# Older versions import the game by its name, and newer ones name the build's folder.
_STARTS_THE_GAME = re.compile(
    rb"(?m)^\s*(from|import)\s+patience\.(main|saves\.prepare)\b|[\"']" + BUILD_FOLDER.encode()
)
# Older installers also renamed these modules, which would have hidden their game.
_OLD_CLASHING_MODULES = ("patience", "array", "binascii", "lib/array", "lib/binascii")
# Outside the game's folders, these are the paths whose backups are trusted without a record.
_RENAMED_BY_INSTALLERS = {
    *ENTRY_FILES,
    search_order.RUNS_FIRST,
    *(module + ending for module in _OLD_CLASHING_MODULES for ending in ("", ".py", ".mpy")),
}


def original_of(backup: str) -> str:
    """Return the path that a backup had before it was renamed."""
    return _BACKUP.sub(r"\g<original>", backup)


def starts_the_game(volume: Volume, path: str) -> bool:
    """Tell whether a file in the drive's root is the game's boot.py or code.py, edited or not."""
    return "/" not in path and bool(_STARTS_THE_GAME.search(volume.read(path) or b""))


def _named_like_our_backups(volume: Volume) -> list[str]:
    """List the paths whose names suggest that an installer made them, lowest number first."""
    numbered = []
    for path in volume.paths():
        if match := _BACKUP.fullmatch(path):
            original = match["original"]
            if original in _RENAMED_BY_INSTALLERS or is_in_our_folders(original):
                numbered.append((int(match["number"] or 1), volume.spelling(path)))
    return [path for _, path in sorted(numbered)]


class Backups:
    """Knows the backups on one drive, from its record or else from their names."""

    def __init__(self, volume: Volume, is_game_there: bool) -> None:
        self._volume = volume
        record = volume.read(RECORD) or b""
        lines = record.decode("utf-8-sig", errors="replace").splitlines()
        if _HEADING not in lines:
            lines = []
        listed = list(filter(_BACKUP.fullmatch, lines))

        self.names = list(filter(volume.has, dict.fromkeys(listed)))
        """These are the backups' paths. Among the backups of one file, the oldest comes first."""
        if is_game_there and not lines:
            self.names = _named_like_our_backups(volume)

        our_lines = {_HEADING, *listed, _SETTINGS_WERE_EMPTY, _STACK_LINE_IS_OWNERS}
        self.has_record = bool(lines) and set(lines) <= our_lines
        """This is true if the drive has a record in which the owner has written nothing."""

        self._were_settings_empty = _SETTINGS_WERE_EMPTY in lines
        # A stack line that is on the drive before the game must be the owner's. The record says
        # so to later runs, which find the game there and would otherwise take the line out.
        self._is_stack_line_owners = _STACK_LINE_IS_OWNERS in lines or (
            not is_game_there and settings_file.has_stack_line(volume)
        )

    def wanted_settings(self) -> bytes | None:
        """Return what settings.toml should hold, or None if there should be no such file.

        The line that older versions of the game put there goes, unless the owner had it first.
        """
        content = self._volume.read(settings_file.PATH)
        if content is None or self._is_stack_line_owners:
            return content
        if content == settings_file.OLD_FILE and not self._were_settings_empty:
            return None
        return settings_file.without_stack_line(content)

    def add(self, path: str) -> str:
        """Choose a free name for a backup of `path`, and return it. The caller renames the file."""
        path = self._volume.spelling(path)
        names = (f"{path}.backup{number if number > 1 else ''}" for number in count(1))
        self.names.append(next(name for name in names if not self._volume.has(name)))
        return self.names[-1]

    def record(self) -> bytes | None:
        """Return what the record should hold, or None if the drive needs no record."""
        lines = sorted(self.names, key=lambda name: original_of(name).lower())
        if self._were_settings_empty:
            lines.append(_SETTINGS_WERE_EMPTY)
        if self._is_stack_line_owners:
            lines.append(_STACK_LINE_IS_OWNERS)
        if not (lines or self.has_record or _named_like_our_backups(self._volume)):
            return None
        return "".join(line + "\n" for line in (_HEADING, *lines)).encode()

    def to_put_back(self) -> list[str]:
        """List the latest backup of each file, passing over those that would start the game."""
        usable = (name for name in self.names if not starts_the_game(self._volume, name))
        latest = {original_of(name).lower(): name for name in usable}
        return list(latest.values())

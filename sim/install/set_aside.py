"""Keeps track of the owner's files that were renamed to make way for the game.

A set-aside file is such a file under its new name: `code.py.backup`, then `code.py.backup2` and so
on. The list is a text file on the drive that names them, to tell them from any copies that the
owner made. Where the game is on a drive without a list, the names alone are trusted, so a list is
written wherever the names could mislead.

The list also notes what settings.toml held before the game came. Older versions of the game added
the stack line to that file, which sets the size of Python's stack, and made the file if need be.

This module only chooses names and text; its callers change the drive.
"""

import re
from itertools import count

from ..build.program import BUILD_FOLDER, ENTRY_FILES
from . import damage, search_order, settings_file
from .volume import Volume, is_in_our_folders

# The list keeps the name `backups.txt`, since drives set up by earlier versions have it there.
LIST_PATH = "lib/patience/backups.txt"

_HEADING = "Pocket Patience's `install --remove` puts these back:"
_SETTINGS_WERE_EMPTY = f"an empty {settings_file.PATH}"
_STACK_LINE_IS_OWNERS = f"your own {settings_file.PATH}"
_SET_ASIDE_NAME = re.compile(r"(?P<original>.+)\.backup(?P<number>\d{0,6})", re.IGNORECASE)
# Older versions import the game by its name, and newer ones name the build's folder.
_STARTS_THE_GAME = re.compile(
    rb"(?m)^\s*(from|import)\s+patience\.(main|saves\.prepare)\b|[\"']" + BUILD_FOLDER.encode()
)
# Older installers also renamed these modules, which would have hidden their game.
_OLD_CLASHING_MODULES = ("patience", "array", "binascii", "lib/array", "lib/binascii")
# Outside the game's folders, these are the paths that may have been set aside without a list.
_RENAMED_BY_INSTALLERS = {
    *ENTRY_FILES,
    search_order.RUNS_FIRST,
    *(module + ending for module in _OLD_CLASHING_MODULES for ending in ("", ".py", ".mpy")),
}


def original_of(new_name: str) -> str:
    """Return the path that a set-aside file had before it was renamed."""
    return _SET_ASIDE_NAME.sub(r"\g<original>", new_name)


def starts_the_game(volume: Volume, path: str) -> bool:
    """Tell whether a file in the drive's root is the game's boot.py or code.py, edited or not."""
    return "/" not in path and bool(_STARTS_THE_GAME.search(volume.read(path) or b""))


def _named_as_if_set_aside(volume: Volume) -> list[str]:
    """List the paths whose names suggest that an installer made them, lowest number first."""
    numbered = []
    for path in volume.paths():
        if match := _SET_ASIDE_NAME.fullmatch(path):
            original = match["original"]
            if original in _RENAMED_BY_INSTALLERS or is_in_our_folders(original):
                numbered.append((int(match["number"] or 1), volume.spelling(path)))
    return [path for _, path in sorted(numbered)]


def _lines_of_list(volume: Volume) -> list[str]:
    return (volume.read(LIST_PATH) or b"").decode("utf-8-sig", errors="replace").splitlines()


def _is_list_damaged(volume: Volume) -> bool:
    """Tell whether the list is garbled, or breaks off in a line that an installer would write."""
    content = volume.read(LIST_PATH)
    if content is None:
        return False
    last_line = content.rpartition(b"\n")[2].decode(errors="replace")
    our_lines = (_HEADING, _SETTINGS_WERE_EMPTY, _STACK_LINE_IS_OWNERS)
    is_cut = not content.endswith(b"\n") and any(
        line.startswith(last_line) for line in (*our_lines, *_named_as_if_set_aside(volume))
    )
    return is_cut or damage.is_garbled(content)


def listed_but_in_place(volume: Volume) -> set[str]:
    """Return the lower-case paths of the owner's files that are listed, but have their own names.

    An install that was stopped has yet to rename them, or a removal has already put them back.
    """
    listed = filter(_SET_ASIDE_NAME.fullmatch, _lines_of_list(volume))
    return {original_of(name).lower() for name in listed if not volume.has(name)}


class SetAsideFiles:
    """Knows the set-aside files on one drive, from its list or else from their names."""

    def __init__(self, volume: Volume, is_game_there: bool) -> None:
        self._volume = volume
        lines = _lines_of_list(volume)
        is_damaged = is_game_there and _is_list_damaged(volume)
        if _HEADING not in lines:
            lines = []
        listed = list(filter(_SET_ASIDE_NAME.fullmatch, lines))

        self.names = list(filter(volume.has, dict.fromkeys(listed)))
        """These are the files' new paths. Of those that had one path, the oldest comes first."""
        if is_damaged or (is_game_there and not lines):
            self.names = _named_as_if_set_aside(volume)

        our_lines = {_HEADING, *listed, _SETTINGS_WERE_EMPTY, _STACK_LINE_IS_OWNERS}
        self.has_list = is_damaged or (bool(lines) and set(lines) <= our_lines)
        """This is true if the drive has a list in which the owner has written nothing."""

        self._were_settings_empty = _SETTINGS_WERE_EMPTY in lines
        # A stack line that is on the drive before the game must be the owner's. The list says
        # so to later runs, which find the game there and would otherwise take the line out.
        self._is_stack_line_owners = _STACK_LINE_IS_OWNERS in lines or (
            not is_game_there and settings_file.has_stack_line(volume)
        )

    def wanted_settings(self) -> bytes | None:
        """Return what settings.toml should hold, or None if there should be no such file.

        The stack line goes, unless the owner had it first. If it is all that the file holds, an
        older version made the file, which goes too unless the list says that it was there, empty.
        """
        content = self._volume.read(settings_file.PATH)
        if content is None or self._is_stack_line_owners:
            return content
        if content == settings_file.ONLY_STACK_LINE and not self._were_settings_empty:
            return None
        return settings_file.without_stack_line(content)

    def add(self, path: str) -> str:
        """Choose and return a free name to set `path` aside under. The caller renames the file."""
        path = self._volume.spelling(path)
        names = (f"{path}.backup{number if number > 1 else ''}" for number in count(1))
        self.names.append(next(name for name in names if not self._volume.has(name)))
        return self.names[-1]

    def list_text(self) -> bytes | None:
        """Return what the list should hold, or None if the drive needs no list."""
        lines = sorted(self.names, key=lambda name: original_of(name).lower())
        if self._were_settings_empty:
            lines.append(_SETTINGS_WERE_EMPTY)
        if self._is_stack_line_owners:
            lines.append(_STACK_LINE_IS_OWNERS)
        if not (lines or self.has_list or _named_as_if_set_aside(self._volume)):
            return None
        return "".join(line + "\n" for line in (_HEADING, *lines)).encode()

    def to_put_back(self) -> list[str]:
        """List the latest file set aside from each path, but none that would start the game."""
        usable = (name for name in self.names if not starts_the_game(self._volume, name))
        latest = {original_of(name).lower(): name for name in usable}
        return list(latest.values())

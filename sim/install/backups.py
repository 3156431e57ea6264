"""Sets the owner's files aside for the game, and puts them back.

A record on the drive tells these backups from any that the owner made. Installs that left
no record are trusted by the names alone, so one is written wherever names could mislead.
"""

import re
from itertools import count

from ..build.program import BUILD_FOLDER, ENTRY_FILES
from . import search_order, settings_file
from .volume import Volume, is_in_our_folders

RECORD = "lib/patience/backups.txt"

_HEADING = "Pocket Patience's `install --remove` puts these back:"
_BACKUP = re.compile(r"(.+)\.backup(\d{0,6})", re.IGNORECASE)
_SETTINGS_LINES = {
    b"": f"an empty {settings_file.PATH}",
    settings_file.OURS: f"your own {settings_file.PATH}",
}
# Older versions import the game by its name, and newer ones name the build's folder.
_STARTS_THE_GAME = re.compile(
    rb"(?m)^\s*(from|import)\s+patience\.(main|saves\.prepare)\b|[\"']" + BUILD_FOLDER.encode()
)
# Older installers also set aside these modules, which would have hidden their game.
_OLD_RIVALS = ("patience", "array", "binascii", "lib/array", "lib/binascii")
_SET_ASIDE = {*ENTRY_FILES, search_order.RUNS_FIRST}
_SET_ASIDE |= {module + ending for module in _OLD_RIVALS for ending in ("", ".py", ".mpy")}


def original_of(backup: str) -> str:
    return _BACKUP.sub(r"\1", backup)


def starts_the_game(volume: Volume, path: str) -> bool:
    """True of our boot.py and code.py, edited or not."""
    return "/" not in path and bool(_STARTS_THE_GAME.search(volume.read(path) or b""))


def _named_like_ours(volume: Volume) -> list[str]:
    """The oldest first."""
    found = [
        (int(name[2] or 1), volume.spelling(path))
        for path in volume.paths()
        if (name := _BACKUP.fullmatch(path))
        and (name[1] in _SET_ASIDE or is_in_our_folders(name[1]))
    ]
    return [path for _, path in sorted(found)]


class Backups:
    def __init__(self, volume: Volume, is_game_there: bool) -> None:
        self._volume = volume
        record = volume.read(RECORD) or b""
        lines = record.decode("utf-8-sig", errors="replace").splitlines()
        self.names: list[str] = []
        """Of those of one file, the oldest is first."""
        self.settings: bytes | None = None
        """What an older installer found in settings.toml, if it could later pass for ours."""
        self.has_record = False
        """False too if the owner has written in it."""
        if _HEADING in lines:
            listed = list(filter(_BACKUP.fullmatch, lines))
            self.names = list(filter(volume.has, dict.fromkeys(listed)))
            self.settings = next(
                (it for it, line in _SETTINGS_LINES.items() if line in lines), None
            )
            self.has_record = set(lines) <= {_HEADING, *listed, *_SETTINGS_LINES.values()}
        elif is_game_there:
            self.names = _named_like_ours(volume)

    def add(self, path: str) -> str:
        """Chooses a free name for a backup, and gives it. The caller does the renaming."""
        path = self._volume.spelling(path)
        names = (f"{path}.backup{number if number > 1 else ''}" for number in count(1))
        self.names.append(next(name for name in names if not self._volume.has(name)))
        return self.names[-1]

    def record(self) -> bytes | None:
        """None if the drive needs none."""
        lines = sorted(self.names, key=lambda name: original_of(name).lower())
        if self.settings is not None:
            lines.append(_SETTINGS_LINES[self.settings])
        if not (lines or self.has_record or _named_like_ours(self._volume)):
            return None
        return "".join(line + "\n" for line in (_HEADING, *lines)).encode()

    def to_put_back(self) -> list[str]:
        """The latest backup of each name, but none that would start a game that is gone."""
        usable = (name for name in self.names if not starts_the_game(self._volume, name))
        return list({original_of(name).lower(): name for name in usable}.values())

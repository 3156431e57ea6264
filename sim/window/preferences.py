"""Stores the window's settings between runs, in a JSON file in the simulator's data folder.

The file lies beside the simulated badge's drive, never on it. The window shows either the badge's
face (a drawing of the board, with the screen in it) or the screen alone, and has a size for each.
"""

import json
from contextlib import suppress
from pathlib import Path

Size = tuple[int, int]

_FILE_NAME = "window.json"
_LARGEST_MEASURE = 100_000


def _parse_pair(value: object) -> tuple[int, int] | None:
    """Return a JSON value as two integers, or None unless it is two that could measure a window."""
    match value:
        case [int(first), int(second)] if max(abs(first), abs(second)) < _LARGEST_MEASURE:
            return first, second
    return None


def _parse_size(value: object) -> Size | None:
    size = _parse_pair(value)
    return size if size and min(size) > 0 else None


class Preferences:
    """The window's settings. Any that cannot be read is left at its default."""

    def __init__(self, folder: Path | None) -> None:
        """Read the settings from a folder. With no folder, nothing is read or ever saved."""
        self._path = folder / _FILE_NAME if folder else None
        saved = self._read()
        self.is_full_screen = saved.get("full_screen") is True
        self.is_maximised = saved.get("maximised") is True
        self.is_screen_alone = saved.get("screen_alone") is True
        self.is_muted = saved.get("muted") is True
        self.position = _parse_pair(saved.get("position"))
        # These are the sizes of the displays on which the window had that position.
        desktops = saved.get("desktops")
        self.desktops = [*map(_parse_size, desktops)] if isinstance(desktops, list) else []
        self._sizes = {key: _parse_size(saved.get(key)) for key in ("face_size", "screen_size")}

    @property
    def size(self) -> Size | None:
        """The window's remembered size, for whichever of the face and the screen alone shows."""
        return self._sizes[self._size_key]

    @size.setter
    def size(self, size: Size) -> None:
        self._sizes[self._size_key] = size

    def save(self) -> None:
        """Write the settings. A failure is ignored, since it is no reason to stop a game."""
        settings = {
            "full_screen": self.is_full_screen,
            "maximised": self.is_maximised,
            "position": self.position,
            "desktops": self.desktops,
            "screen_alone": self.is_screen_alone,
            "muted": self.is_muted,
        }
        if self._path:
            with suppress(OSError):
                self._path.write_text(json.dumps(settings | self._sizes) + "\n")

    @property
    def _size_key(self) -> str:
        return "screen_size" if self.is_screen_alone else "face_size"

    def _read(self) -> dict[str, object]:
        try:
            saved = json.loads(self._path.read_bytes()) if self._path else {}
        except (OSError, ValueError, RecursionError):
            return {}
        return saved if isinstance(saved, dict) else {}

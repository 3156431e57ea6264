"""Stores the window's settings between runs, in a JSON file in the simulator's data folder.

The file lies beside the simulated badge's drive, never on it. The window shows either the badge's
face (a drawing of the board, with the screen in it) or the screen alone, and has a size for each.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

Size = tuple[int, int]

_FILE_NAME = "window.json"


def _parse_size(value: Any) -> Size | None:
    """Return a JSON value as a width and a height, or None unless it is two positive integers."""
    match value:
        case [int(width), int(height)] if width > 0 and height > 0:
            return width, height
    return None


class Preferences:
    """The window's settings. Any that cannot be read is left at its default."""

    def __init__(self, folder: Path | None) -> None:
        """Read the settings from a folder. With no folder, nothing is read or ever saved."""
        self._path = folder / _FILE_NAME if folder else None
        saved = self._read()
        self.is_full_screen = saved.get("full_screen") is True
        self.is_screen_alone = saved.get("screen_alone") is True
        self.is_muted = saved.get("muted") is True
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
        switches = {
            "full_screen": self.is_full_screen,
            "screen_alone": self.is_screen_alone,
            "muted": self.is_muted,
        }
        if self._path:
            with suppress(OSError):
                self._path.write_text(json.dumps(switches | self._sizes) + "\n")

    @property
    def _size_key(self) -> str:
        return "screen_size" if self.is_screen_alone else "face_size"

    def _read(self) -> dict[str, Any]:
        try:
            saved = json.loads(self._path.read_bytes()) if self._path else {}
        except (OSError, ValueError, RecursionError):
            return {}
        return saved if isinstance(saved, dict) else {}

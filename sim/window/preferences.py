"""What the window remembers. The file lies beside the badge's drive, never on it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

Size = tuple[int, int]

_FILE = "window.json"


def _size(value: Any) -> Size | None:
    match value:
        case [int(width), int(height)] if width > 0 and height > 0:
            return width, height
    return None


class Preferences:
    """Whatever cannot be read is left at its default. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / _FILE if folder else None
        kept = self._read()
        self.is_full_screen = kept.get("full_screen") is True
        self.is_screen_alone = kept.get("screen_alone") is True
        self.is_muted = kept.get("muted") is True
        self._sizes = {name: _size(kept.get(name)) for name in ("face_size", "screen_size")}

    @property
    def size(self) -> Size | None:
        """The window's, as the player left it. The face and the screen alone have one each."""
        return self._sizes["screen_size" if self.is_screen_alone else "face_size"]

    @size.setter
    def size(self, size: Size) -> None:
        self._sizes["screen_size" if self.is_screen_alone else "face_size"] = size

    def keep(self) -> None:
        choices = {
            "full_screen": self.is_full_screen,
            "screen_alone": self.is_screen_alone,
            "muted": self.is_muted,
        }
        if self._path:
            with suppress(OSError):  # a forgotten size is no reason to stop a game
                self._path.write_text(json.dumps(choices | self._sizes) + "\n")

    def _read(self) -> dict[str, Any]:
        try:
            kept = json.loads(self._path.read_bytes()) if self._path else {}
        except (OSError, ValueError, RecursionError):
            return {}
        return kept if isinstance(kept, dict) else {}

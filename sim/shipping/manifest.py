"""Tells our files on a drive from the owner's, by their content.

A manifest has a line a file: its digest, then its path. Each install leaves one on
the drive. released.txt is one for the releases' source, which may have been copied by hand.
"""

import hashlib
from pathlib import Path

from .program import ENTRY_FILES, OUR_FOLDERS, Files, source_files

PATH = "lib/patience/installed.txt"
RELEASED = Path(__file__).with_name("released.txt")

_DIGITS = 16


def _digest(content: bytes) -> str:
    """A checkout on Windows may have changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:_DIGITS]


def write(files: Files) -> bytes:
    return "".join(f"{_digest(content)} {path}\n" for path, content in files.items()).encode()


class Ours:
    def __init__(self, on_the_drive: bytes) -> None:
        released = RELEASED.read_bytes()
        text = b"\n".join((released, write(source_files()), on_the_drive)).decode(errors="replace")
        self._known = {tuple(line.split(" ", 1)) for line in text.splitlines() if " " in line}

    def paths(self) -> list[str]:
        """Where a version of the game may have put a file."""
        folders = tuple(folder + "/" for folder in OUR_FOLDERS)
        paths = {path for _, path in self._known if ".." not in path}
        return sorted(path for path in paths if path.startswith(folders) or path in ENTRY_FILES)

    def includes(self, path: str, content: bytes) -> bool:
        return path == PATH or (_digest(content), path) in self._known

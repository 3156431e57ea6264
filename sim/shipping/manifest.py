"""Tells our files on a drive from the owner's, by their content.

A manifest has a line a file: its digest, then its path. Each install leaves one on
the drive. released.txt is one for each release's source, which may have been copied by hand.
"""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from .compiler import NoCompilerError
from .program import ENTRY_FILES, Files, compiled_files, source_files
from .volume import Volume, folders_of, is_in_our_folders

PATH = "lib/patience/installed.txt"
RELEASED = Path(__file__).with_name("released.txt")

_DIGITS = 16
_LINE = re.compile(rf"([0-9a-f]{{{_DIGITS}}}) (\S+)")


def _digest(content: bytes) -> str:
    """A checkout on Windows may have changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:_DIGITS]


def write(files: Files) -> bytes:
    return "".join(f"{_digest(content)} {path}\n" for path, content in files.items()).encode()


def _lines(manifest: bytes) -> list[str]:
    return manifest.decode("utf-8-sig", errors="replace").lower().splitlines()


def _is_our_place(path: str) -> bool:
    return path in ENTRY_FILES or is_in_our_folders(path)


def _is_only_a_manifest(content: bytes) -> bool:
    """Version 1.0 listed bare paths."""
    return all(
        _LINE.fullmatch(line) or (" " not in line and _is_our_place(line))
        for line in _lines(content)
    )


class Ours:
    """What any version of the game has put on this drive, and nobody has changed since."""

    def __init__(self, volume: Volume) -> None:
        self._volume = volume
        self._digests: dict[str, set[str]] = {}
        listed = volume.read(PATH)
        for manifest in (RELEASED.read_bytes(), write(source_files()), listed or b""):
            self._learn(manifest)
        compiled = (it for it in volume.paths() if it.endswith(".mpy") and is_in_our_folders(it))
        if not all(map(self._is_ours, compiled)):  # its list may be lost
            with suppress(NoCompilerError):
                self._learn(write(compiled_files()))

        self.files = sorted(filter(self._is_ours, self._digests), key=lambda it: it != "code.py")
        """code.py is first: once that is gone, half a game cannot start."""
        self.has_list = listed is not None and _is_only_a_manifest(listed)
        folders = {folder for path in self._digests for folder in folders_of(path)} - {"lib"}
        self.folders = sorted(filter(volume.has_folder, folders), reverse=True)
        """Each comes before the one that holds it. They may hold the owner's files too."""

    def _learn(self, manifest: bytes) -> None:
        for line in _lines(manifest):
            if (found := _LINE.fullmatch(line)) and _is_our_place(found[2]):
                self._digests.setdefault(found[2], set()).add(found[1])

    def _is_ours(self, path: str) -> bool:
        content = self._volume.read(path)
        return content is not None and _digest(content) in self._digests.get(path, ())

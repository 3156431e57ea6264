"""Tells our files on a drive from the owner's, by their content.

A manifest has a line a file: its digest, then its path. Each install leaves one on the drive.
released.txt is one for all the releases, since a copy by hand leaves none and a zip replaces it.
A built file of any version is also known by the stamp at its end.
"""

import hashlib
import re
from pathlib import Path

from ..build.program import BUILD_FOLDER, ENTRY_FILES, INDEX, Files, source_files
from .volume import Volume, folders_of, is_in_our_folders, sidecar_of

PATH = "lib/patience/installed.txt"
RELEASED = Path(__file__).with_name("released.txt")

_DIGITS = 16
_LINE = re.compile(rf"([0-9a-f]{{{_DIGITS}}}) (\S+)")
_STAMP = re.compile(rb"#[0-9a-f]{12}\Z")
_OLD_DATA = "lib/patience/data/"  # Only the releases before the linked build have this folder.
_BYTECODE = re.compile(r"(.+)/__pycache__/(\w+)\.[^/]+\.pyc")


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
        self._indexed = _lines(volume.read(INDEX) or b"")
        known = {*self._digests, *filter(self._is_built, volume.inside(BUILD_FOLDER))}

        self.files = sorted(filter(self._is_ours, known), key=lambda it: (it != "code.py", it))
        """code.py is first: once that is gone, half a game cannot start."""
        self.has_list = listed is not None and _is_only_a_manifest(listed)
        self.old_release_marker = [it for it in self.files if it.startswith(_OLD_DATA)][-1:]
        """One file, or none, that shows a release which wanted a line in settings.toml."""

        bytecode = [
            path
            for path in filter(volume.has_file, volume.paths())
            if (found := _BYTECODE.fullmatch(path)) and f"{found[1]}/{found[2]}.py" in known
        ]
        folders = {folder for path in (*known, INDEX, *bytecode) for folder in folders_of(path)}
        folders |= {f"{folder}/__pycache__" for folder in folders} & {*volume.paths()}
        folders -= {"lib", "lib/__pycache__"}
        gone = sorted(path for path in (*known, *folders) if not volume.has(path))
        self.litter = [*bytecode, *filter(volume.has_file, map(sidecar_of, gone))]
        """A desktop Python's caches of our files, and a Mac's sidecars of those that are gone."""
        self.folders = sorted(filter(volume.has_folder, folders), reverse=True)
        """Each comes before the one that holds it. They may hold the owner's files too."""

    def _learn(self, manifest: bytes) -> None:
        for line in _lines(manifest):
            if (found := _LINE.fullmatch(line)) and _is_our_place(found[2]):
                self._digests.setdefault(found[2], set()).add(found[1])

    def _is_ours(self, path: str) -> bool:
        content = self._volume.read(path)
        if content is None:
            return False
        return _digest(content) in self._digests.get(path, ()) or self._is_built(path)

    def _is_built(self, path: str) -> bool:
        """Tell whether a file came from a build of any version, even in a copy cut short."""
        folders = folders_of(path)
        if BUILD_FOLDER not in folders:
            return False
        if folders[0] != BUILD_FOLDER and path in self._digests:
            return False  # An edit to the text form keeps the stamp, so only its digest can tell.
        is_binary = path in self._indexed and path.endswith((".mpy", ".bin"))
        return is_binary or bool(_STAMP.search(self._volume.read(path) or b""))

"""Tells the game's files on a drive ("ours") from the owner's, by their content.

A manifest has one line for each file: its digest, then its path. Each install leaves a manifest on
the drive. released.txt is a manifest of all the releases, needed because a copy by hand leaves
none and a zip overwrites the last one. A built file of any version is also known by the stamp that
the build puts at its end. A file of ours that has been damaged is still ours, but one that the
owner has edited is theirs.
"""

import hashlib
import re
from pathlib import Path, PurePosixPath

from ..build.program import (
    BUILD_FOLDER,
    ENTRY_FILES,
    INDEX,
    STAMP,
    Files,
    files_listed,
    source_files,
    text_files,
)
from ..errors import UserError
from . import damage, set_aside
from .volume import Volume, folders_of, is_in_our_folders, sidecar_of

PATH = "lib/patience/installed.txt"
RELEASED = Path(__file__).with_name("released.txt")

_DIGEST_DIGITS = 16
_LINE = re.compile(rf"(?P<digest>[0-9a-f]{{{_DIGEST_DIGITS}}}) (?P<path>\S+)")
_START_OF_LINE = re.compile(rf"[0-9a-f]{{1,{_DIGEST_DIGITS}}}|[0-9a-f]{{{_DIGEST_DIGITS}}} ")
_PART_OF_LINE = re.compile(r"([0-9a-f]* )?\S*")
_BYTECODE = re.compile(r"(?P<folder>.+)/__pycache__/(?P<module>\w+)\.[^/]+\.pyc")


def _digest(content: bytes) -> str:
    """Return a digest that ignores line ends, which a checkout on Windows may have changed."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:_DIGEST_DIGITS]


def text_of(files: Files) -> bytes:
    """Return the text of a manifest of these files. Nothing is written to the drive."""
    return "".join(f"{_digest(content)} {path}\n" for path, content in files.items()).encode()


def _lower_case_lines(manifest: bytes) -> list[str]:
    return manifest.decode("utf-8-sig", errors="replace").lower().splitlines()


def _could_be_ours(path: str) -> bool:
    return path in ENTRY_FILES or is_in_our_folders(path)


def _is_only_a_manifest(content: bytes) -> bool:
    """Tell whether an installer could have written every line. Version 1.0 listed bare paths."""
    lines = _lower_case_lines(content)
    if lines and not content.endswith(b"\n") and _START_OF_LINE.fullmatch(lines[-1]):
        lines.pop()  # The manifest was cut short.
    return all(
        _LINE.fullmatch(line) or (" " not in line and _could_be_ours(line)) for line in lines
    )


def _is_garbled_manifest(content: bytes) -> bool:
    """Tell whether a file is garbled, and all that can be read of it could be a manifest's."""
    lines = [line for run in damage.readable_runs(content) for line in run.splitlines()]
    return damage.is_garbled(content) and all(map(_PART_OF_LINE.fullmatch, lines))


def _todays_build() -> Files:
    """Return this version's build as text, or nothing if its source has been edited into error."""
    try:
        return text_files()
    except UserError:
        return {}


def _todays_text(path: str) -> bytes | None:
    """Return what this version has in a text file, or None if it has no such file."""
    return (_todays_build() if BUILD_FOLDER in folders_of(path) else source_files()).get(path)


def _is_in_todays_build(path: str) -> bool:
    """Tell whether a path is in either form of this version's build, without using a compiler."""
    file = PurePosixPath(path)
    if str(file.parent) == BUILD_FOLDER and file.suffix == ".mpy":
        return any(
            BUILD_FOLDER in built and built.endswith(f"/{file.stem}.py")
            for built in _todays_build()
        )
    return path in _todays_build()


class GameFiles:
    """Finds what any version of the game has put on a drive, and nobody has edited since.

    All its paths are in lower case.
    """

    def __init__(self, volume: Volume) -> None:
        self._volume = volume
        self._digests_by_path: dict[str, set[str]] = {}
        drive_manifest = volume.read(PATH)
        for manifest in (RELEASED.read_bytes(), text_of(source_files()), drive_manifest or b""):
            self._add_digests(manifest)
        self._in_build_index = {path.lower() for path in files_listed(volume.read(INDEX) or b"")}
        # The game has used each of these paths, though not all of them need be on this drive.
        known = {*self._digests_by_path, *filter(self._is_built, volume.inside(BUILD_FOLDER))}

        whole = set(filter(self._is_ours, known))
        self.has_manifest = drive_manifest is not None and (
            _is_only_a_manifest(drive_manifest)
            or (bool(whole) and _is_garbled_manifest(drive_manifest))
        )
        """This is true if the drive has a manifest in which the owner has written nothing."""
        # Anyone may have an engine or a code.py. So outside the build's folder, a file is taken for
        # a damaged one of ours only if the game is there.
        suspects = {*filter(_is_in_todays_build, {*volume.inside(BUILD_FOLDER)} - whole)}
        if whole or self.has_manifest:
            suspects |= known
        suspects -= whole | set_aside.listed_but_in_place(volume)
        listed = {line.rpartition(" ")[2] for line in _lower_case_lines(drive_manifest or b"")}
        damaged = {
            path
            for path in suspects
            if (content := volume.read(path)) is not None
            and damage.is_damaged(path, content, _todays_text, is_in_manifest=path in listed)
        }
        known |= damaged

        self.files = sorted(whole | damaged, key=lambda path: (path != "code.py", path))
        """These are in the order to delete them: without code.py, half a game cannot start."""
        self.is_game_there = bool(self.files) or self.has_manifest

        bytecode = self._bytecode_of(known)
        folders = {folder for path in (*known, INDEX, *bytecode) for folder in folders_of(path)}
        folders |= {f"{folder}/__pycache__" for folder in folders} & {*volume.paths()}
        folders -= {"lib", "lib/__pycache__"}
        absent = sorted(path for path in (*known, *folders) if not volume.has(path))
        self.litter = [*bytecode, *filter(volume.has_file, map(sidecar_of, absent))]
        """These are Python's caches of our files, and a Mac's `._` files for any that are gone."""
        self.folders = sorted(filter(volume.has_folder, folders), reverse=True)
        """Each folder comes before the one that holds it. They may hold the owner's files too."""

    def _add_digests(self, manifest: bytes) -> None:
        for line in _lower_case_lines(manifest):
            if (match := _LINE.fullmatch(line)) and _could_be_ours(match["path"]):
                self._digests_by_path.setdefault(match["path"], set()).add(match["digest"])

    def _bytecode_of(self, sources: set[str]) -> list[str]:
        """List the .pyc files on the drive that a desktop Python made from these source files."""
        return [
            path
            for path in filter(self._volume.has_file, self._volume.paths())
            if (match := _BYTECODE.fullmatch(path))
            and f"{match['folder']}/{match['module']}.py" in sources
        ]

    def _is_ours(self, path: str) -> bool:
        content = self._volume.read(path)
        if content is None:
            return False
        return _digest(content) in self._digests_by_path.get(path, ()) or self._is_built(path)

    def _is_built(self, path: str) -> bool:
        """Tell whether a file came from a build of any version, even in a copy cut short."""
        folders = folders_of(path)
        if BUILD_FOLDER not in folders or set_aside.original_of(path) != path:
            return False
        # The build's text form lies in a subfolder. An edit to such a file keeps its stamp, so
        # where a digest is known, only that can tell.
        if folders[0] != BUILD_FOLDER and path in self._digests_by_path:
            return False
        # So can a comparison, for a text that has this version's stamp.
        content = self._volume.read(path) or b""
        stamp = STAMP.search(content)
        original = _todays_text(path) if stamp and path.endswith(".py") else None
        if stamp and original and original.endswith(stamp[0]):
            return _digest(content) == _digest(original)
        # Nobody edits a binary file, so one that the build's index lists needs no stamp.
        is_listed_binary = path in self._in_build_index and path.endswith(damage.BINARY_ENDINGS)
        return is_listed_binary or bool(stamp)

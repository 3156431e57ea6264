"""Puts the game on a CIRCUITPY drive, or in a zip file."""

import os
import re
import shutil
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from patience import VERSION, saves

from ..errors import UserError
from . import find_drive
from .program import ENTRY_FILES, OUR_FOLDERS, program_files

_MANIFEST = "lib/patience/installed.txt"  # tells the next version which files are ours
_OUR_ENTRY = b'"""Pocket Patience.'
_OUTRANKS_CODE_PY = "code.txt"
_SETTINGS = "settings.toml"
_STACK_KEY, _STACK_BYTES = b"CIRCUITPY_PYSTACK_SIZE", 4096
_CLUSTER = 1024
_FOLDER_ROOM = 24 * _CLUSTER


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _settings(owners: bytes) -> bytes:
    """The owner's lines, with a Python stack that is large enough."""
    ours = b"%s = %d" % (_STACK_KEY, _STACK_BYTES)
    root = re.split(rb"(?m)^\s*\[", owners)[0]  # CircuitPython reads no further than a table
    found = re.search(rb"(?m)^[ \t]*%s[ \t]*=[ \t]*(\w*)" % _STACK_KEY, root)
    if not found:
        return ours + (b"\r\n" if b"\r\n" in owners else b"\n") + owners
    with suppress(ValueError):
        if int(found[1], 0) >= _STACK_BYTES:
            return owners
    return owners[: found.start()] + ours + b"  # was: " + owners[found.start() :].lstrip()


def _files(owners_settings: bytes = b"") -> dict[str, bytes]:
    manifest = "".join(path + "\n" for path in program_files()).encode()
    return {_MANIFEST: manifest, _SETTINGS: _settings(owners_settings), **program_files()}


def _on_disk(size: int) -> int:
    return size + -size % _CLUSTER


def _check_space(drive: Path, changes: dict[str, bytes], replaced: dict[str, bytes]) -> None:
    needed = _FOLDER_ROOM
    for path, content in changes.items():
        needed += max(0, _on_disk(len(content)) - _on_disk(len(replaced.get(path, b""))))
    needed += 0 if (drive / saves.PATH).exists() else saves.FILE_SIZE
    free = shutil.disk_usage(drive).free
    if changes and free < needed:
        raise UserError(f"{drive} has {free // 1024} KB free; the game needs {needed // 1024} KB")


def _back_up(path: Path) -> None:
    names = (f"{path.name}.backup{number if number > 1 else ''}" for number in count(1))
    backup = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    path.rename(backup)
    print(f"Kept your {path.name} as {backup.name}.")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def install(drive: Path) -> None:
    board = find_drive.identify(drive)
    files = _files(_read(drive / _SETTINGS) or b"")
    present = {path: _read(drive / path) for path in (*files, _OUTRANKS_CODE_PY)}
    listed = (present[_MANIFEST] or b"").decode(errors="replace").split()
    changes = {path: content for path, content in files.items() if present[path] != content}
    in_the_way = [
        path
        for path, content in present.items()
        if content not in (None, files.get(path))
        and path not in (_MANIFEST, _SETTINGS)
        and not (_OUR_ENTRY in (content or b"") if path in ENTRY_FILES else path in listed)
    ]
    replaced = {path: old for path, old in present.items() if old and path not in in_the_way}
    _check_space(drive, changes, replaced)
    for path in in_the_way:
        _back_up(drive / path)
    for path in set(listed) - set(files):
        if path.startswith(OUR_FOLDERS) and ".." not in path:
            (drive / path).unlink(missing_ok=True)
    for path, content in changes.items():
        _write(drive / path, content)
    for path, content in files.items():
        if _read(drive / path) != content:
            raise UserError(f"{drive / path} did not read back as written; install again")
    state = "is now" if changes else "was already"
    print(f"Pocket Patience {VERSION} {state} on {drive} ({board}).")
    print("Next: eject the drive, then press the badge's reset button, so that it can save.")


def write_zip(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in _files().items():
            archive.writestr(name, content)
    print(f"Wrote {path}. Unzip it, and drag its contents onto CIRCUITPY, code.py last.")
    print(f"If the drive has a {_SETTINGS}, keep it and add this one's line. Eject, then reset.")

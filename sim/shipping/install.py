"""Puts the game on a CIRCUITPY drive, or in a zip file."""

import os
import re
import shutil
import sys
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from patience import VERSION, saves

from ..errors import UserError
from . import find_drive, manifest
from .compiler import NoCompilerError
from .program import OUR_FOLDERS, Files, compiled_files, source_files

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


def _program(wants_source: bool) -> Files:
    if not wants_source:
        try:
            return compiled_files()
        except NoCompilerError as error:
            _warn(str(error))
    return source_files()


def _warn(cause: str) -> None:
    print(f"Warning: {cause}, so the game goes on as source, which is slower.", file=sys.stderr)


def _files(program: Files, owners_settings: bytes = b"") -> dict[str, bytes]:
    files = {_SETTINGS: _settings(owners_settings), **program}
    files[manifest.PATH] = manifest.write(program)
    files["code.py"] = files.pop("code.py")  # still last
    return files


def _on_disk(files: Files) -> int:
    return sum(len(content) + -len(content) % _CLUSTER for content in files.values())


def _check_space(drive: Path, changes: Files, old: Files) -> None:
    needed = _FOLDER_ROOM + _on_disk(changes) - _on_disk(old)
    needed += 0 if (drive / saves.PATH).exists() else saves.FILE_SIZE
    free = shutil.disk_usage(drive).free
    if needed > _FOLDER_ROOM and free < needed:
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


def _remove(drive: Path, path: str) -> None:
    """Its folder goes too if that leaves it empty."""
    (drive / path).unlink()
    for folder in Path(path).parents[:-1]:
        if folder.name != "lib" and not any((drive / folder).iterdir()):
            (drive / folder).rmdir()


def _make_save_file(drive: Path) -> None:
    """Made here, it spares the badge's first boot from rewriting the FAT."""
    path = drive / saves.PATH
    if not path.exists():
        draft = path.with_suffix(".new")
        _write(draft, bytes(saves.FILE_SIZE))
        draft.rename(path)


def install(drive: Path, wants_source: bool = False) -> None:
    board = find_drive.identify(drive)
    if board.is_newer_than_known and not wants_source:
        _warn(f"CircuitPython {board.version} is newer than we have tested")
    program = _program(wants_source or board.is_newer_than_known)
    files = _files(program, _read(drive / _SETTINGS) or b"")
    ours = manifest.Ours(_read(drive / manifest.PATH) or b"")
    modules = [path.rpartition(".")[0] for path in files if path.endswith((".py", ".mpy"))]
    places = [*files, *(module + ".py" for module in modules), _OUTRANKS_CODE_PY, *ours.paths()]
    found = {path: _read(drive / path) for path in places}
    present = {path: content for path, content in found.items() if content is not None}
    changes = {path: content for path, content in files.items() if present.get(path) != content}
    others = {path: content for path, content in present.items() if content != files.get(path)}
    old = {path: content for path, content in others.items() if ours.includes(path, content)}
    _check_space(drive, changes, old)
    for path in others:
        if path not in old and path != _SETTINGS:
            _back_up(drive / path)
    for path in old:
        if path not in files:
            _remove(drive, path)
    for module in modules:
        if "/" in module and (drive / module).is_dir():  # it would hide the module
            _back_up(drive / module)
    _make_save_file(drive)
    for path, content in changes.items():
        _write(drive / path, content)
    for path, content in files.items():
        if _read(drive / path) != content:
            raise UserError(f"{drive / path} did not read back as written; install again")
    state = "is now" if changes else "was already"
    print(f"Pocket Patience {VERSION} {state} on {drive} ({board}).")
    print("Next: eject the drive, then press the badge's reset button, so that it can save.")


def new_drive(wants_source: bool = False) -> Files:
    """What an install leaves on an empty drive, in the order written."""
    return {saves.PATH: bytes(saves.FILE_SIZE), **_files(_program(wants_source))}


def write_zip(path: Path, wants_source: bool = False) -> None:
    """It holds no save file, which would replace the owner's."""
    files = _files(_program(wants_source))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    print(f"Wrote {path}. Unzip it, and drag its contents onto CIRCUITPY, code.py last.")
    print(f"To upgrade, first delete the drive's folders {' and '.join(OUR_FOLDERS)}.")
    print(f"If the drive has a {_SETTINGS}, keep it and add this one's line. Eject, then reset.")

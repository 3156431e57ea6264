"""Puts the game on a CIRCUITPY drive, or in a zip file."""

import io
import zipfile
from pathlib import Path

from patience import VERSION, saves

from .. import streams
from ..build.program import ENTRY_FILES, Files, compiled_files, text_files
from . import backups, manifest, search_order, settings_file, trouble
from .board import identify
from .plan import Plan
from .progress import say, shown
from .volume import Volume, folders_of, is_in_our_folders

_FILE_COST = 8192  # a file's entries in the FAT and its folder take about as long as so many bytes


def _program(wants_source: bool) -> Files:
    return text_files() if wants_source else compiled_files()


def install(drive: Path, wants_source: bool = False) -> None:
    with trouble.while_looking(drive):
        board = identify(drive)
    board.check_runs_the_game()
    if board.is_newer_than_known and not wants_source:
        streams.complain(
            f"Warning: CircuitPython {board.version} is newer than we have tested, so the game goes"
            " on as text, which loads more slowly."
        )
    program = _program(wants_source or board.is_newer_than_known)
    with trouble.while_looking(drive):
        volume = Volume(drive)
        plan = Plan(volume, program)
        plan.check(board.cluster)
    with trouble.while_changing(drive):
        _carry_out(plan, volume)
    for note in search_order.hidden(volume) + settings_file.warnings(plan.settings):
        say(note)
    state = "is now" if plan.files or plan.stale or plan.renames else "was already"
    say(f"Pocket Patience {VERSION} {state} on {drive} ({board}).")
    say("Next: eject the drive, then press the badge's reset button, so that it can save.")


def _carry_out(plan: Plan, volume: Volume) -> None:
    """It may stop anywhere, and the next run, of any version, still knows whose each file is.

    Old files go while the old list names them, and the lists are written before what they name.
    The owner's own program is set aside last, so it runs until the game is there to replace it.
    """
    renames = dict(plan.renames)

    def set_aside(*paths: str) -> None:
        for path in filter(renames.__contains__, paths):
            _set_aside(volume, path, renames.pop(path))

    def write_list(path: str) -> None:
        if path in plan.lists:
            set_aside(path)
            volume.write(path, plan.lists[path])

    first = (it for it in plan.stale if volume.has_file(it) and it not in plan.stale_last)
    for path in shown("Deleting old files", dict.fromkeys(first, 1)):
        volume.delete(path)
    settings_file.update(volume, plan.settings)  # It waits until now for room on a full drive.
    write_list(backups.RECORD)
    for path in (*plan.stale_last, *filter(volume.has_folder, plan.stale)):
        volume.delete(path)
    write_list(manifest.PATH)
    set_aside(*filter(is_in_our_folders, renames))
    work = {path: _FILE_COST + len(content) for path, content in plan.files.items()}
    for path in shown("Writing the game", work):
        set_aside(*(renames if path in ENTRY_FILES else (*folders_of(path), path)))
        volume.write(path, plan.files[path])
    set_aside(*renames)
    volume.sync()
    for path, content in (plan.lists | plan.files).items():
        if path != saves.PATH:  # the badge may be using it by now
            volume.check_written(path, content)


def _set_aside(volume: Volume, path: str, backup: str) -> None:
    if path in ENTRY_FILES and backups.starts_the_game(volume, path):
        reason = f"What you changed no longer runs, until you copy it to the new {path}."
    else:
        reason = "It was in the game's way; `install --remove` puts it back."
    name = volume.spelling(path)
    volume.rename(path, backup)
    say(f"Kept your {name} as {backup}. {reason}")


def _files(program: Files) -> Files:
    return {manifest.PATH: manifest.write(program), **program}


def new_drive(wants_source: bool = False) -> Files:
    """What an install leaves on an empty drive, in the order written."""
    files = _files(_program(wants_source))
    return {manifest.PATH: files[manifest.PATH], saves.PATH: bytes(saves.FILE_SIZE), **files}


def write_zip(path: Path, wants_source: bool = False) -> None:
    """It holds no save file, which would replace the owner's."""
    zipped, files = io.BytesIO(), _files(_program(wants_source))
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    path.write_bytes(zipped.getvalue())
    say(f"Wrote {path}. Unzip it, and rename any boot.py, code.py or code.txt of your own.")
    say("Drag the folder patience, from lib, into CIRCUITPY's lib.")
    say("Then drag boot.py, engine and, last, code.py onto CIRCUITPY. Eject it, and press reset.")

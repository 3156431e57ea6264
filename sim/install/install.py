"""Puts the game on a CIRCUITPY drive, or in a zip file.

`wants_source` asks for the build as text, which any firmware can load, instead of compiled files.
"""

import io
import zipfile
from pathlib import Path

from patience import VERSION, saves

from .. import streams
from ..build.program import ENTRY_FILES, Files, compiled_files, text_files
from . import drive_errors, manifest, search_order, set_aside, settings_file
from .board import identify
from .plan import Plan
from .progress import say, with_progress
from .volume import Volume, folders_of, is_in_our_folders

# Writing a file's entries in the FAT and in its folder takes about as long as this many bytes.
_FILE_COST = 8192


def _program_files(wants_source: bool) -> Files:
    return text_files() if wants_source else compiled_files()


def install(drive: Path, wants_source: bool = False) -> None:
    """Install or upgrade the game on a drive, and tell the owner what was done.

    Raises UserError, with the cause and the cure, if the board or the drive will not do.
    """
    with drive_errors.while_reading(drive):
        board = identify(drive)
    board.check_runs_the_game()
    if board.is_newer_than_known and not wants_source:
        streams.print_error(
            f"Warning: CircuitPython {board.version} is newer than we have tested, so the game goes"
            " on as text, which loads more slowly."
        )
    program = _program_files(wants_source or board.is_newer_than_known)
    with drive_errors.while_reading(drive):
        volume = Volume(drive)
        plan = Plan(volume, program)
        plan.check(board.cluster_size)
    with drive_errors.while_changing(drive):
        _carry_out(plan, volume)
    for note in search_order.notes_on_hidden_files(volume) + settings_file.warnings(plan.settings):
        say(note)
    state = "is now" if plan.files or plan.stale or plan.renames else "was already"
    say(f"Pocket Patience {VERSION} {state} on {drive} ({board}).")
    say("Next: eject the drive, then press the badge's reset button, so that it can save.")


def _carry_out(plan: Plan, volume: Volume) -> None:
    """Make the plan's changes, in an order that is safe to stop at any point.

    The next run, of any version, must still know whose each file is. So old files go while the old
    manifest names them, and the list of set-aside files and the new manifest are written before
    what they name. The owner's own program is renamed last, so that it runs until the game is there
    to replace it.
    """
    pending_renames = dict(plan.renames)

    def make_way(*paths: str) -> None:
        """Rename those of these paths that the plan sets aside, unless that is done already."""
        for path in paths:
            if path in pending_renames:
                _set_aside(volume, path, pending_renames.pop(path))

    def write_list(path: str) -> None:
        if path in plan.lists:
            make_way(path)
            volume.write(path, plan.lists[path])

    stale_first = [path for path in plan.stale if volume.has_file(path) and path != plan.last_trace]
    stale_last = [path for path in plan.stale if path not in stale_first]
    for path in with_progress("Deleting old files", dict.fromkeys(stale_first, 1)):
        volume.delete(path)
    # These two writes wait for the room that the old files leave. Both depend on whether the game
    # was on the drive, so its last trace stays until they are done, for a second run to find.
    settings_file.update(volume, plan.settings)
    write_list(set_aside.LIST_PATH)
    for path in stale_last:
        volume.delete(path)
    write_list(manifest.PATH)

    make_way(*filter(is_in_our_folders, pending_renames))
    work = {path: _FILE_COST + len(content) for path, content in plan.files.items()}
    for path in with_progress("Writing the game", work):
        if path in ENTRY_FILES:
            make_way(*pending_renames)
        else:
            make_way(*folders_of(path), path)
        volume.write(path, plan.files[path])
    make_way(*pending_renames)

    volume.sync()
    for path, content in (plan.lists | plan.files).items():
        # The badge may already be writing to the save file.
        if path != saves.PATH:
            volume.check_written(path, content)


def _set_aside(volume: Volume, path: str, new_name: str) -> None:
    """Rename one of the owner's files or folders, and tell the owner why."""
    if path in ENTRY_FILES and set_aside.starts_the_game(volume, path):
        reason = f"What you changed no longer runs, until you copy it to the new {path}."
    else:
        reason = "It was in the game's way; `install --remove` puts it back."
    name = volume.spelling(path)
    volume.rename(path, new_name)
    say(f"Kept your {name} as {new_name}. {reason}")


def _with_manifest(program: Files) -> Files:
    return {manifest.PATH: manifest.text_of(program), **program}


def new_drive(wants_source: bool = False) -> Files:
    """Return the files that an install leaves on an empty drive, in the order written."""
    files = _with_manifest(_program_files(wants_source))
    return {manifest.PATH: files[manifest.PATH], saves.PATH: bytes(saves.FILE_SIZE), **files}


def write_zip(path: Path, wants_source: bool = False) -> None:
    """Write the game to a zip file. It holds no save file, which would replace the owner's."""
    zipped = io.BytesIO()
    files = _with_manifest(_program_files(wants_source))
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    path.write_bytes(zipped.getvalue())
    say(f"Wrote {path}. Unzip it, and rename any boot.py, code.py or code.txt of your own.")
    say("Drag the folder patience, from lib, into CIRCUITPY's lib.")
    say("Then drag boot.py, engine and, last, code.py onto CIRCUITPY. Eject it, and press reset.")

"""Takes the game off a drive. The saves stay, and the owner's files get their names back.

A backup is a file of the owner's that the installer renamed, such as `code.py.backup`. The manifest
lists the installed files, and the record lists the backups.
"""

from pathlib import Path

from patience import saves

from ..build.program import ENTRY_FILES, OUR_FOLDERS
from . import drive_errors, manifest, settings_file
from .backups import RECORD, Backups, original_of, starts_the_game
from .board import identify
from .progress import say, with_progress
from .volume import TEMPORARY_FILE, Volume


def remove(drive: Path) -> None:
    """Remove any version of the game. If this is stopped, running it again finishes the job."""
    with drive_errors.while_reading(drive):
        # Any board will do, but this refuses a clone of the source, which has the same files.
        identify(drive)
        volume = Volume(drive)
        ours = manifest.GameFiles(volume)
        backups = Backups(volume, ours.is_game_there)
        settings = backups.wanted_settings()
        files = [*ours.files, *ours.litter, *filter(volume.has_file, [TEMPORARY_FILE])]
        traces = _last_traces(ours, backups)
        if traces:
            changed = [*files, *traces, *backups.names]
            if settings != volume.read(settings_file.PATH):
                changed.append(settings_file.PATH)
            volume.check_may_change(changed)
    with drive_errors.while_changing(drive):
        work = {path: 1 for path in files if path not in traces}
        for path in with_progress("Deleting the game", work):
            volume.delete(path)
        if not traces:
            # A removal that was stopped at its very end may have left empty folders.
            for folder in ours.folders:
                if folder.startswith("lib/"):
                    volume.delete(folder)
            say(f"Pocket Patience is not on {drive}.")
            return
        settings_file.update(volume, settings)
        _delete_empty_folders(volume, ours)
        _put_back(volume, backups, traces)
        for path in traces:
            volume.delete(path)
            # A backup may have been waiting for that file's name.
            _put_back(volume, backups, traces)
        _delete_empty_folders(volume, ours)
        volume.sync()
        _say_what_is_left(volume, backups)
    say(f"Pocket Patience is off {drive}. Next: eject the drive, then press reset.")


def _last_traces(ours: manifest.GameFiles, backups: Backups) -> list[str]:
    """List the files to delete last, in order. The list is empty if there is nothing to remove.

    While one of them is on the drive, the next run knows that there is a removal to finish.
    """
    # A copy made by hand has no manifest, so one of the game's files stands in for it.
    traces = [manifest.PATH] if ours.has_manifest else ours.files[-1:]
    if backups.has_record:
        traces.append(RECORD)
    return traces


def _delete_empty_folders(volume: Volume, ours: manifest.GameFiles) -> None:
    # Rewriting settings.toml may have made lib/patience, to hold the temporary file.
    for folder in filter(volume.has_folder, (*ours.folders, *OUR_FOLDERS)):
        volume.delete(folder)


def _put_back(volume: Volume, backups: Backups, traces: list[str]) -> None:
    """Give each file's latest backup its original name, where that name is free."""
    for backup in filter(volume.has, backups.to_put_back()):
        path = original_of(backup)
        # Unless it is one of the traces, a boot.py or code.py of the game's that is still here has
        # been edited by the owner, so it becomes a backup itself.
        if starts_the_game(volume, path) and path.lower() not in traces:
            volume.rename(path, backups.add(path))
        if not volume.has(path):
            volume.rename(backup, path)
            say(f"Put back your {path}.")


def _say_what_is_left(volume: Volume, backups: Backups) -> None:
    for backup in filter(volume.has, backups.names):
        if starts_the_game(volume, backup):
            say(f"Kept {backup}, which is the game's {original_of(backup)} with your changes.")
        else:
            say(f"Kept your {backup} under that name, as {original_of(backup)} is taken.")
    for path in ENTRY_FILES:
        if starts_the_game(volume, path):
            say(
                f"Kept {volume.spelling(path)}, as you have changed it. It fails without the game,"
                " so delete it, or its lines that start the game."
            )
    for folder in filter(volume.has_folder, OUR_FOLDERS):
        say(f"Kept the folder {volume.spelling(folder)}, for the files in it that are not ours.")
    if volume.has_file(saves.PATH):
        say(f"Kept your saves, in {saves.PATH}.")

"""Takes the game off a drive. The saves stay, and the owner's files get their names back.

A set-aside file is one of the owner's that the installer renamed, such as `code.py.backup`. They
have a list on the drive, and the manifest lists the installed files.
"""

from pathlib import Path

from patience import saves

from ..build.program import ENTRY_FILES, OUR_FOLDERS
from . import drive_errors, manifest, settings_file
from .board import identify
from .progress import say, with_progress
from .set_aside import LIST_PATH, SetAsideFiles, original_of, starts_the_game
from .volume import TEMPORARY_FILE, Volume


def remove(drive: Path) -> None:
    """Remove any version of the game. If this is stopped, running it again finishes the job."""
    with drive_errors.while_reading(drive):
        # Any board will do, but this refuses a clone of the source, which has the same files.
        identify(drive)
        volume = Volume(drive)
        ours = manifest.GameFiles(volume)
        set_aside = SetAsideFiles(volume, ours.is_game_there)
        settings = set_aside.wanted_settings()
        files = [*ours.files, *ours.litter, *filter(volume.has_file, [TEMPORARY_FILE])]
        traces = _last_traces(ours, set_aside)
        if traces:
            changed = [*files, *traces, *set_aside.names]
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
        _put_back(volume, set_aside, traces)
        for path in traces:
            volume.delete(path)
            # A set-aside file may have been waiting for that file's name.
            _put_back(volume, set_aside, traces)
        _delete_empty_folders(volume, ours)
        volume.sync()
        _say_what_is_left(volume, set_aside)
    say(f"Pocket Patience is off {drive}. Next: eject the drive, then press reset.")


def _last_traces(ours: manifest.GameFiles, set_aside: SetAsideFiles) -> list[str]:
    """List the files to delete last, in order. The list is empty if there is nothing to remove.

    While one of them is on the drive, the next run knows that there is a removal to finish.
    """
    # A copy made by hand has no manifest, so one of the game's files stands in for it.
    traces = [manifest.PATH] if ours.has_manifest else ours.files[-1:]
    if set_aside.has_list:
        traces.append(LIST_PATH)
    return traces


def _delete_empty_folders(volume: Volume, ours: manifest.GameFiles) -> None:
    # Rewriting settings.toml may have made lib/patience, to hold the temporary file.
    for folder in filter(volume.has_folder, (*ours.folders, *OUR_FOLDERS)):
        volume.delete(folder)


def _put_back(volume: Volume, set_aside: SetAsideFiles, traces: list[str]) -> None:
    """Give the latest file set aside from each path its original name, where that is free."""
    for new_name in filter(volume.has, set_aside.to_put_back()):
        path = original_of(new_name)
        # Unless it is one of the traces, a boot.py or code.py of the game's that is still here has
        # been edited by the owner, so it is set aside in its turn.
        if starts_the_game(volume, path) and path.lower() not in traces:
            volume.rename(path, set_aside.add(path))
        if not volume.has(path):
            volume.rename(new_name, path)
            say(f"Put back your {path}.")


def _say_what_is_left(volume: Volume, set_aside: SetAsideFiles) -> None:
    for new_name in filter(volume.has, set_aside.names):
        if starts_the_game(volume, new_name):
            say(f"Kept {new_name}, which is the game's {original_of(new_name)} with your changes.")
        else:
            say(f"Kept your {new_name} under that name, as {original_of(new_name)} is taken.")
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

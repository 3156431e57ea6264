"""Takes the game off a drive. The saves stay, and the owner's files go back."""

from pathlib import Path

from patience import saves

from ..build.program import ENTRY_FILES, OUR_FOLDERS
from . import manifest, settings_file, trouble
from .backups import RECORD, Backups, original_of, starts_the_game
from .board import identify
from .progress import say, shown
from .volume import DRAFT, Volume


def remove(drive: Path) -> None:
    with trouble.while_looking(drive):
        identify(drive)  # any board will do, but a clone of the source will not
        volume = Volume(drive)
        ours = manifest.Ours(volume)
        backups = Backups(volume, bool(ours.files) or ours.has_list)
        files = [*ours.files, *ours.litter, *filter(volume.has_file, [DRAFT])]
        # These go last: while one is there, the next run knows that there is a job to finish.
        last = [manifest.PATH] * ours.has_list + [RECORD] * backups.has_record
        last = ours.old_release_marker + last or ours.files[-1:]  # A copy by hand has no list.
        settings = settings_file.without_our_line(volume, ours, backups.settings)
        if last:
            is_changed = settings != volume.read(settings_file.PATH)
            changed = [*files, *last, *backups.names] + [settings_file.PATH] * is_changed
            volume.check_may_change(changed)
    with trouble.while_changing(drive):
        for path in shown("Deleting the game", {path: 1 for path in files if path not in last}):
            volume.delete(path)
        if not last:
            for folder in ours.folders:  # any that a run stopped at its very end left empty
                if folder.startswith("lib/"):
                    volume.delete(folder)
            say(f"Pocket Patience is not on {drive}.")
            return
        settings_file.update(volume, settings)
        _delete_empty_folders(volume, ours)
        _put_back(volume, backups, last)
        for path in last:
            volume.delete(path)
        _put_back(volume, backups, [])  # any whose name was held until now
        _delete_empty_folders(volume, ours)
        volume.sync()
        _say_what_is_left(volume, backups)
    say(f"Pocket Patience is off {drive}. Next: eject the drive, then press reset.")


def _delete_empty_folders(volume: Volume, ours: manifest.Ours) -> None:
    for folder in filter(volume.has_folder, ours.folders):
        volume.delete(folder)


def _put_back(volume: Volume, backups: Backups, held: list[str]) -> None:
    for backup in filter(volume.has, backups.to_put_back()):
        path = original_of(backup)
        if starts_the_game(volume, path) and path.lower() not in held:  # edited, so it is kept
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

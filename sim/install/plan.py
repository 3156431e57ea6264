"""All that an install will do to a drive, and whether it can, worked out before it begins."""

import os
import shutil
import sys

from patience import saves

from ..build.program import Files
from ..errors import UserError
from . import manifest, search_order, settings_file, trouble
from .backups import RECORD, Backups
from .volume import DRAFT, Volume, folders_of, is_mac_metadata, sidecar_of

_ENTRY_BYTES = 96  # of a folder, for a file with a long name
_SIDECAR_BYTES = 4096
_FAT_CLUSTERS = range(512, 32768 + 1)


class Plan:
    """In the order done: delete, update settings.toml, write `lists`, rename, and write `files`."""

    def __init__(self, volume: Volume, program: Files) -> None:
        self._volume = volume
        for folder in filter(volume.has_file, folders_of(DRAFT)):
            raise UserError(
                f"{volume.place(folder)} is a file, where the game needs a folder: rename it"
            )
        ours = manifest.Ours(volume)
        backups = Backups(volume, bool(ours.files) or ours.has_list)

        self.files = {path: it for path, it in program.items() if volume.read(path) != it}
        kept = {path.lower() for path in program.keys() - self.files.keys()}
        self.stale = [path for path in ours.files if path not in kept]
        self.stale += [*ours.litter, *filter(volume.has_file, [DRAFT])]
        if self.files and "code.py" in kept:  # the board restarts at each write
            self.stale.insert(0, "code.py")
            self.files["code.py"] = program["code.py"]
        self.settings = settings_file.without_our_line(volume, ours, backups.settings)
        self.stale_last = ours.old_release_marker
        """This waits for settings.toml and the record, so that a second run decides them alike."""
        if not volume.has_file(saves.PATH):  # made here, it spares the badge rewriting the FAT
            self.files = {saves.PATH: bytes(saves.FILE_SIZE), **self.files}

        self._folders = {
            folder.lower() for path in (*program, saves.PATH) for folder in folders_of(path)
        }
        for folder in ours.folders:
            left = set(volume.inside(folder)) - set(self.stale)
            if folder not in self._folders and all(map(is_mac_metadata, left)):
                self.stale.append(folder)

        taken = list(filter(volume.has, self.files))
        taken += filter(volume.has_file, sorted(self._folders))
        taken += filter(volume.has_file, [search_order.RUNS_FIRST])
        for path, is_ours in ((manifest.PATH, ours.has_list), (RECORD, backups.has_record)):
            if volume.has(path) and not is_ours:
                taken.append(path)
        owners = (path for path in dict.fromkeys(taken) if path.lower() not in self.stale)
        self.renames = {path: backups.add(path) for path in owners}

        lists = {RECORD: backups.record(), manifest.PATH: manifest.write(program)}
        self.lists = {path: it for path, it in lists.items() if it and volume.read(path) != it}

    def check(self, cluster: int) -> None:
        """Raises OSError or UserError if the drive cannot take it. `cluster` is a guess."""
        changed = [*self.stale, *self.lists, *self.renames, *self.files]
        if self.settings != self._volume.read(settings_file.PATH):
            changed.append(settings_file.PATH)
        if changed:
            self._volume.check_may_change(changed)
        if self.lists or self.files:
            root = self._volume.root
            if sys.platform != "win32" and os.statvfs(root).f_frsize in _FAT_CLUSTERS:
                cluster = os.statvfs(root).f_frsize
            needed, free = self._room_needed(cluster), shutil.disk_usage(root).free
            if free < needed:
                raise UserError(
                    f"{root} has {free // 1024} KB of space free, and the game needs"
                    f" {-(-needed // 1024)} KB: {trouble.FREE_SPACE}. Nothing was changed."
                )

    def _room_needed(self, cluster: int) -> int:
        volume = self._volume
        added = [len(content) for content in (*self.lists.values(), *self.files.values())]
        added += [cluster for folder in self._folders if not volume.has_folder(folder)]
        if sys.platform == "darwin":  # A Mac may give each new file and folder a sidecar.
            added += [_SIDECAR_BYTES] * len(added)
        added.append(_ENTRY_BYTES * len(added))
        if saves.PATH not in self.files:  # the badge lengthens an older version's
            added.append(max(0, saves.FILE_SIZE - volume.size(saves.PATH)))
        freed = map(volume.size, {*self.stale, *map(sidecar_of, self.stale)})
        return sum(n + -n % cluster for n in added) - sum(n + -n % cluster for n in freed)

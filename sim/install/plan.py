"""Works out all that an install will do to a drive, and whether it can, before it begins."""

import os
import shutil
import sys

from patience import saves

from ..build.program import Files
from ..errors import UserError
from . import drive_errors, manifest, search_order, settings_file
from .set_aside import LIST_PATH, SetAsideFiles
from .volume import TEMPORARY_FILE, Volume, folders_of, is_mac_metadata, sidecar_of

# A file with a long name takes about this much of its folder's table of entries.
_ENTRY_BYTES = 96
# A sidecar is the hidden `._` file that a Mac may write beside each file and folder.
_SIDECAR_BYTES = 4096
_FAT_CLUSTER_SIZES = range(512, 32768 + 1)


def _round_up(size: int, unit: int) -> int:
    return size + -size % unit


class Plan:
    """Lists the changes that would put `program` on a drive, and makes none of them.

    Attributes:
        stale: The game's old files, and then the folders that they leave empty, to be deleted.
        last_trace: One of the game's files, or None if the drive has none. While it is there, a
            later run can tell that the game was on the drive.
        settings: What settings.toml should hold, or None if there should be no such file.
        lists: The new content of the list of set-aside files and of the manifest, if it differs.
        renames: The new name for each of the owner's files and folders that is in the way.
        files: The content of each file to write, in the order to write them.
    """

    def __init__(self, volume: Volume, program: Files) -> None:
        self._volume = volume
        # The list of set-aside files goes in these folders, so a file there cannot be set aside.
        for folder in filter(volume.has_file, folders_of(TEMPORARY_FILE)):
            raise UserError(
                f"{volume.full_path(folder)} is a file, where the game needs a folder: rename it"
            )
        ours = manifest.GameFiles(volume)
        set_aside = SetAsideFiles(volume, ours.is_game_there)
        self.settings = set_aside.wanted_settings()
        self.last_trace = ours.files[-1] if ours.files else None
        self._needed_folders = {
            folder.lower() for path in (*program, saves.PATH) for folder in folders_of(path)
        }

        self.files = {path: new for path, new in program.items() if volume.read(path) != new}
        up_to_date = {path.lower() for path in program.keys() - self.files.keys()}
        self.stale = [path for path in ours.files if path not in up_to_date]
        self.stale += [*ours.litter, *filter(volume.has_file, [TEMPORARY_FILE])]
        # The board restarts at each write, so code.py must be absent while the game is incomplete.
        if self.files and "code.py" in up_to_date:
            self.stale.insert(0, "code.py")
            self.files["code.py"] = program["code.py"]
        # Making the save file here saves the badge from rewriting the FAT, which a power cut
        # could spoil.
        if not volume.has_file(saves.PATH):
            self.files = {saves.PATH: bytes(saves.FILE_SIZE), **self.files}

        for folder in ours.folders:
            remaining = set(volume.inside(folder)) - set(self.stale)
            if folder not in self._needed_folders and all(map(is_mac_metadata, remaining)):
                self.stale.append(folder)

        self.renames = {path: set_aside.add(path) for path in self._in_the_way(ours, set_aside)}

        lists = {LIST_PATH: set_aside.list_text(), manifest.PATH: manifest.text_of(program)}
        self.lists = {path: new for path, new in lists.items() if new and volume.read(path) != new}

    def _in_the_way(self, ours: manifest.GameFiles, set_aside: SetAsideFiles) -> list[str]:
        """List the owner's files and folders that hold a path the game needs, or would hide it."""
        volume = self._volume
        taken = list(filter(volume.has, self.files))
        taken += filter(volume.has_file, sorted(self._needed_folders))
        taken += filter(volume.has_file, [search_order.RUNS_FIRST])
        for path, is_ours in ((manifest.PATH, ours.has_manifest), (LIST_PATH, set_aside.has_list)):
            if volume.has(path) and not is_ours:
                taken.append(path)
        return [path for path in dict.fromkeys(taken) if path.lower() not in self.stale]

    def check(self, cluster_size: int) -> None:
        """Raise OSError if the drive may not be changed, or UserError if it has too little room.

        `cluster_size` is a guess in bytes, used where the system reports no size that FAT allows.
        """
        changed = [*self.stale, *self.lists, *self.renames, *self.files]
        if self.settings != self._volume.read(settings_file.PATH):
            changed.append(settings_file.PATH)
        if changed:
            self._volume.check_may_change(changed)
        if self.lists or self.files:
            root = self._volume.root
            if sys.platform != "win32" and os.statvfs(root).f_frsize in _FAT_CLUSTER_SIZES:
                cluster_size = os.statvfs(root).f_frsize
            needed = self._bytes_needed(cluster_size)
            free = shutil.disk_usage(root).free
            if free < needed:
                raise UserError(
                    f"{root} has {free // 1024} KB of space free, and the game needs"
                    f" {_round_up(needed, 1024) // 1024} KB: {drive_errors.HOW_TO_FREE_SPACE}."
                    " Nothing was changed."
                )

    def _bytes_needed(self, cluster_size: int) -> int:
        """Estimate the room that the new files take, less the room that the stale ones free."""
        volume = self._volume
        added = [len(content) for content in (*self.lists.values(), *self.files.values())]
        added += [cluster_size for folder in self._needed_folders if not volume.has_folder(folder)]
        if sys.platform == "darwin":
            added += [_SIDECAR_BYTES] * len(added)
        added.append(_ENTRY_BYTES * len(added))
        # The badge lengthens the shorter save file of an older version.
        if saves.PATH not in self.files:
            added.append(max(0, saves.FILE_SIZE - volume.size(saves.PATH)))
        freed = map(volume.size, {*self.stale, *map(sidecar_of, self.stale)})
        bytes_added = sum(_round_up(size, cluster_size) for size in added)
        bytes_freed = sum(_round_up(size, cluster_size) for size in freed)
        return bytes_added - bytes_freed

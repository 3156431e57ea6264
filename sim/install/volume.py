"""Reads and changes the badge's drive as the board sees it, ignoring the letter case of names.

"Our folders" are the game's: engine and lib/patience. A sidecar is the hidden `._` file that a Mac
may write beside a file or folder.
"""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath

import psutil

from patience import saves

from ..build.program import OUR_FOLDERS
from ..errors import UserError
from ..files_in_use import retry_while_in_use

TEMPORARY_FILE = "lib/patience/writing.tmp"
"""Each file is written here and then renamed, so a name never holds half a file."""

_SCANNED_FOLDERS = ("lib", saves.FOLDER, *OUR_FOLDERS)
_SIDECAR_PREFIX = "._"


def folders_of(path: str) -> list[str]:
    """List the folders above a path, innermost first, without the drive's root."""
    return [str(folder) for folder in PurePosixPath(path).parents[:-1]]


def is_in_our_folders(path: str) -> bool:
    return any(folder in OUR_FOLDERS for folder in folders_of(path.lower()))


def sidecar_of(path: str) -> str:
    """Return the path of the hidden file in which a Mac keeps a file's or folder's attributes."""
    folder, slash, name = path.rpartition("/")
    return folder + slash + _SIDECAR_PREFIX + name


def is_mac_metadata(path: str) -> bool:
    """Tell whether a file only describes its folder or a neighbour, and is useless without them."""
    name = path.rpartition("/")[2].lower()
    return name.startswith(_SIDECAR_PREFIX) or name == ".ds_store"


def _is_read_only(root: Path) -> bool:
    if sys.platform == "win32":
        return any(
            Path(mount.mountpoint) == root.resolve()
            and {"ro", "readonly"} & {*mount.opts.split(",")}
            for mount in psutil.disk_partitions(all=False)
        )
    return bool(os.statvfs(root).f_flag & os.ST_RDONLY)


class Volume:
    """Gives access to one drive, by paths that are relative and have forward slashes.

    The drive is scanned once, and only where the game has business: the root, lib, the saves'
    folder, and our folders to any depth. Later changes are seen only if they go through this
    object.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        # These three hold paths in lower case. `_spellings` gives each path as the drive spells it,
        # and `_contents` holds the files that have been read or written.
        self._spellings: dict[str, str] = {}
        self._folders: set[str] = set()
        self._contents: dict[str, bytes] = {}
        self._scan("")

    def _scan(self, folder: str) -> None:
        """Note what is in a folder, which is "" for the root and otherwise ends with a slash."""
        for name in sorted(os.listdir(self.root / folder)):
            path = folder + name
            key = path.lower()
            self._spellings[key] = path
            if (self.root / path).is_dir():
                self._folders.add(key)
                if key in _SCANNED_FOLDERS or is_in_our_folders(key):
                    self._scan(path + "/")

    def paths(self) -> list[str]:
        """List every file and folder that is known, in lower case."""
        return list(self._spellings)

    def inside(self, folder: str) -> list[str]:
        """List what a folder holds, to any depth, in lower case."""
        return [path for path in self._spellings if path.startswith(folder.lower() + "/")]

    def has(self, path: str) -> bool:
        return path.lower() in self._spellings

    def has_folder(self, path: str) -> bool:
        return path.lower() in self._folders

    def has_file(self, path: str) -> bool:
        return self.has(path) and not self.has_folder(path)

    def spelling(self, path: str) -> str:
        """Return a path in the drive's own letter case, for as much of it as exists."""
        if self.has(path):
            return self._spellings[path.lower()]
        folder, slash, name = path.rpartition("/")
        return self.spelling(folder) + slash + name if folder else path

    def full_path(self, path: str) -> Path:
        """Return the path by which this computer reaches a file or folder on the drive."""
        return self.root / self.spelling(path)

    def size(self, path: str) -> int:
        """Return a file's size in bytes, or 0 if there is no such file."""
        return self.full_path(path).stat().st_size if self.has_file(path) else 0

    def read(self, path: str) -> bytes | None:
        """Return a file's content, or None if there is no such file."""
        if not self.has_file(path):
            return None
        if path.lower() not in self._contents:
            self._contents[path.lower()] = retry_while_in_use(self.full_path(path).read_bytes)
        return self._contents[path.lower()]

    def check_may_change(self, paths: list[str]) -> None:
        """Raise the OSError that changing these paths would, if the system can tell beforehand."""
        if _is_read_only(self.root):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS), self.root)
        targets = set(map(self._nearest_folder, paths))
        # On systems other than Linux, a file that is marked read-only cannot be deleted.
        if sys.platform != "linux":
            targets |= {self.full_path(path) for path in paths if self.has_file(path)}
        for target in sorted(targets):
            if not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES), target)

    def _nearest_folder(self, path: str) -> Path:
        """Return the innermost folder above a path that exists already."""
        for folder in filter(self.has_folder, folders_of(path)):
            return self.full_path(folder)
        return self.root

    def write(self, path: str, content: bytes) -> None:
        """Write a file whole or not at all, making its folders and replacing any old file."""
        for folder in (*reversed(folders_of(TEMPORARY_FILE)), *reversed(folders_of(path))):
            if not self.has_folder(folder):
                self.full_path(folder).mkdir()
                self._spellings[folder.lower()] = self.spelling(folder)
                self._folders.add(folder.lower())
        temporary = self.full_path(TEMPORARY_FILE)
        try:
            with retry_while_in_use(lambda: temporary.open("wb")) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            self._check_copy(temporary, path, content)
            retry_while_in_use(temporary.replace, self.full_path(path))
        except (OSError, UserError):
            if os.path.isdir(self.root) and not shutil.disk_usage(self.root).free:
                # Some drivers give a full drive another error, or none.
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), self.root) from None
            raise
        finally:
            with suppress(OSError):
                temporary.unlink()
        self._spellings[path.lower()] = self.spelling(path)
        self._contents[path.lower()] = content

    def check_written(self, path: str, content: bytes) -> None:
        """Read a file afresh, and raise UserError unless it has this content."""
        self._check_copy(self.full_path(path), path, content)

    def _check_copy(self, copy: Path, path: str, content: bytes) -> None:
        """Raise a UserError that names `path`, unless the file `copy` has this content."""
        if retry_while_in_use(copy.read_bytes) != content:
            raise UserError(
                f"{self.full_path(path)} did not read back as written; eject the drive, press"
                " reset, and run this again"
            )

    def rename(self, path: str, new_path: str) -> None:
        """Rename a file or folder, and its sidecar. Raise OSError if the new name is taken.

        What a renamed folder holds is no longer known to this object.
        """
        if os.path.lexists(self.full_path(new_path)):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST), self.full_path(new_path))
        retry_while_in_use(self.full_path(path).rename, self.full_path(new_path))
        self._spellings[new_path.lower()] = self.spelling(new_path)
        if self.has_folder(path):
            self._folders.add(new_path.lower())
        for old_path in (*self.inside(path), path):
            self._forget(old_path)
        sidecar, new_sidecar = sidecar_of(path), sidecar_of(new_path)
        # On a Mac, the system has moved the sidecar already.
        if self.full_path(sidecar).is_file() and not os.path.lexists(self.full_path(new_sidecar)):
            self.rename(sidecar, new_sidecar)

    def delete(self, path: str) -> None:
        """Delete a file or a folder, and its sidecar.

        A folder that holds anything but a Mac's metadata is left alone, without an error.
        """
        metadata = [sidecar_of(path)]
        if self.has_folder(path):
            metadata += [f"{path}/{name}" for name in os.listdir(self.full_path(path))]
            if not all(is_mac_metadata(file) and not self.has_folder(file) for file in metadata):
                return
        for file in metadata:
            # A Mac deletes a sidecar with its file, so some may be gone by now.
            if self.full_path(file).is_file():
                retry_while_in_use(self.full_path(file).unlink)
            self._forget(file)
        if self.has_folder(path):
            retry_while_in_use(self.full_path(path).rmdir)
        else:
            retry_while_in_use(lambda: self.full_path(path).unlink(missing_ok=True))
        self._forget(path)

    def _forget(self, path: str) -> None:
        self._spellings.pop(path.lower(), None)
        self._folders.discard(path.lower())
        self._contents.pop(path.lower(), None)

    def sync(self) -> None:
        """Flush the folders to the drive, where the system can. `write` flushes each file."""
        for folder in ("", *sorted(self._folders)):
            with suppress(OSError):
                handle = os.open(self.full_path(folder), os.O_RDONLY)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)

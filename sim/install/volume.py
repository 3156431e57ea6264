"""The badge's drive as the board sees it: a name means the same in any letter case."""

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

DRAFT = "lib/patience/writing.tmp"
"""Each file is written here and then renamed, so a name never holds half a file."""

_LISTED = ("lib", saves.FOLDER)
_SIDECAR = "._"


def folders_of(path: str) -> list[str]:
    """The innermost first."""
    return [str(folder) for folder in PurePosixPath(path).parents[:-1]]


def is_in_our_folders(path: str) -> bool:
    return any(folder in OUR_FOLDERS for folder in folders_of(path.lower()))


def sidecar_of(path: str) -> str:
    """Return the path of the hidden file in which a Mac keeps a file's or folder's attributes."""
    folder, slash, name = path.rpartition("/")
    return folder + slash + _SIDECAR + name


def is_mac_metadata(path: str) -> bool:
    """Tell whether a file only describes its folder or a neighbour, and is useless without them."""
    name = path.rpartition("/")[2].lower()
    return name.startswith(_SIDECAR) or name == ".ds_store"


def _is_read_only(root: Path) -> bool:
    if sys.platform == "win32":
        return any(
            Path(mount.mountpoint) == root.resolve()
            and {"ro", "readonly"} & {*mount.opts.split(",")}
            for mount in psutil.disk_partitions(all=False)
        )
    return bool(os.statvfs(root).f_flag & os.ST_RDONLY)


class Volume:
    """It lists only where the game has business. Paths are relative, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._spellings: dict[str, str] = {}  # by the path in lower case
        self._folders: set[str] = set()
        self._contents: dict[str, bytes] = {}
        self._list("")

    def _list(self, folder: str) -> None:
        for name in sorted(os.listdir(self.root / folder)):
            path = folder + name
            key = path.lower()
            self._spellings[key] = path
            if (self.root / path).is_dir():
                self._folders.add(key)
                if key in (*_LISTED, *OUR_FOLDERS) or is_in_our_folders(key):
                    self._list(path + "/")

    def paths(self) -> list[str]:
        """Files and folders, in lower case."""
        return list(self._spellings)

    def inside(self, folder: str) -> list[str]:
        return [path for path in self._spellings if path.startswith(folder.lower() + "/")]

    def has(self, path: str) -> bool:
        return path.lower() in self._spellings

    def has_folder(self, path: str) -> bool:
        return path.lower() in self._folders

    def has_file(self, path: str) -> bool:
        return self.has(path) and not self.has_folder(path)

    def spelling(self, path: str) -> str:
        """With the drive's own letter case, as far as the path exists."""
        folder, slash, name = path.rpartition("/")
        return (
            self._spellings.get(path.lower()) or (folder and self.spelling(folder)) + slash + name
        )

    def place(self, path: str) -> Path:
        return self.root / self.spelling(path)

    def size(self, path: str) -> int:
        return self.place(path).stat().st_size if self.has_file(path) else 0

    def read(self, path: str) -> bytes | None:
        if not self.has_file(path):
            return None
        if path.lower() not in self._contents:
            self._contents[path.lower()] = self.place(path).read_bytes()
        return self._contents[path.lower()]

    def check_may_change(self, paths: list[str]) -> None:
        """Raises the OSError that a change would, where the system can tell beforehand."""
        if _is_read_only(self.root):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS), self.root)
        places = {
            next((self.place(it) for it in folders_of(path) if self.has_folder(it)), self.root)
            for path in paths
        }
        if sys.platform != "linux":  # elsewhere, a locked file cannot be deleted
            places |= {self.place(path) for path in paths if self.has_file(path)}
        for place in sorted(places):
            if not os.access(place, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES), place)

    def write(self, path: str, content: bytes) -> None:
        """Replaces any file of that name."""
        for folder in (*reversed(folders_of(DRAFT)), *reversed(folders_of(path))):
            if not self.has_folder(folder):
                self.place(folder).mkdir()
                self._spellings[folder.lower()] = self.spelling(folder)
                self._folders.add(folder.lower())
        draft = self.place(DRAFT)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            self._check_copy(draft, path, content)
            draft.replace(self.place(path))
        except (OSError, UserError):
            if os.path.isdir(self.root) and not shutil.disk_usage(self.root).free:
                # Some drivers give a full drive another error, or none.
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), self.root) from None
            raise
        finally:
            with suppress(OSError):
                draft.unlink()
        self._spellings[path.lower()] = self.spelling(path)
        self._contents[path.lower()] = content

    def check_written(self, path: str, content: bytes) -> None:
        self._check_copy(self.place(path), path, content)

    def _check_copy(self, copy: Path, path: str, content: bytes) -> None:
        if copy.read_bytes() != content:
            raise UserError(
                f"{self.place(path)} did not read back as written; eject the drive, press reset,"
                " and run this again"
            )

    def rename(self, path: str, new_path: str) -> None:
        """Rename a file or folder and its sidecar, never over anything. Forget what it holds."""
        if os.path.lexists(self.place(new_path)):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST), self.place(new_path))
        self.place(path).rename(self.place(new_path))
        self._spellings[new_path.lower()] = self.spelling(new_path)
        if self.has_folder(path):
            self._folders.add(new_path.lower())
        for gone in (*self.inside(path), path):
            self._forget(gone)
        sidecar, new_sidecar = sidecar_of(path), sidecar_of(new_path)
        # A Mac has moved the sidecar already.
        if self.place(sidecar).is_file() and not os.path.lexists(self.place(new_sidecar)):
            self.rename(sidecar, new_sidecar)

    def delete(self, path: str) -> None:
        """Delete a file with its sidecar, or a folder if it holds no more than a Mac's metadata."""
        metadata = [sidecar_of(path)]
        if self.has_folder(path):
            metadata += [f"{path}/{name}" for name in os.listdir(self.place(path))]
            if not all(is_mac_metadata(it) and not self.has_folder(it) for it in metadata):
                return
        for file in metadata:
            # A Mac deletes a sidecar with its file, so some may be gone by now.
            if self.place(file).is_file():
                self.place(file).unlink()
            self._forget(file)
        if self.has_folder(path):
            self.place(path).rmdir()
        else:
            self.place(path).unlink(missing_ok=True)
        self._forget(path)

    def _forget(self, path: str) -> None:
        self._spellings.pop(path.lower(), None)
        self._folders.discard(path.lower())
        self._contents.pop(path.lower(), None)

    def sync(self) -> None:
        """Files are synced as they are written. This does the folders, where a system can."""
        for folder in ("", *sorted(self._folders)):
            with suppress(OSError):
                handle = os.open(self.place(folder), os.O_RDONLY)
                try:
                    os.fsync(handle)
                finally:
                    os.close(handle)

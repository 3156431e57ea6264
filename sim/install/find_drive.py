"""Finds the badge among the mounted drives, by what is on them."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from ..errors import UserError
from . import trouble
from .board import Board, NotABoardError, identify

# A look at one of these may wait on a network, or mount something.
_REMOTE = re.compile(r"nfs|cifs|smb|afp|afs|dav|ssh|rclone|gvfs|ceph|gluster|autofs", re.IGNORECASE)
# How systems name a mount that may be the badge's, which is FAT. WSL and ChromeOS pass it on.
_MAY_BE_FAT = re.compile(r"fat|msdos|fuseblk|drvfs|9p", re.IGNORECASE)
_THE_COMPUTERS_OWN = ("/boot", "/efi")  # FAT too, and often for root alone
_CHROMEOS = "chromeos"  # one mount, with each drive that is shared as a folder of removable/
_FAIL_CRITICAL_ERRORS = 1


@contextmanager
def _no_dialogs() -> Iterator[None]:
    """Windows would ask for a disk for each empty card reader."""
    if sys.platform == "win32":
        from ctypes import windll

        before = windll.kernel32.SetErrorMode(_FAIL_CRITICAL_ERRORS)
        try:
            yield
        finally:
            windll.kernel32.SetErrorMode(before)
    else:
        yield


def _mounts() -> dict[Path, str]:
    """The file system of each. Windows gives none for an empty drive."""
    return {
        Path(mount.mountpoint): mount.fstype
        for mount in psutil.disk_partitions(all=True)  # or WSL's and ChromeOS's would be left out
        if mount.fstype
        and not _REMOTE.search(mount.fstype)
        and not {"cdrom", "remote"} & set(mount.opts.split(","))
    }


def candidates() -> list[Path]:
    """Everywhere that a badge might be, each drive once."""
    places = []
    for mount in _mounts():
        places.append(mount)
        if _CHROMEOS in mount.parts[-2:]:
            with suppress(OSError):
                places += sorted(
                    (mount / "removable" if mount.name == _CHROMEOS else mount).iterdir()
                )
    drives: dict[object, Path] = {}
    for place in places:
        try:
            status = os.stat(place)
            drives.setdefault((status.st_dev, status.st_ino) if status.st_ino else place, place)
        except OSError:
            drives[place] = place
    return list(drives.values())


def find() -> Path:
    """The one badge, or else the one board. Raises UserError with the likeliest cause."""
    boards: list[Board] = []
    near_misses: list[str] = []
    unreadable: dict[Path, OSError] = {}
    with _no_dialogs():
        for drive in candidates():
            try:
                boards.append(identify(drive))
            except NotABoardError:
                pass
            except UserError as error:
                near_misses.append(str(error))
            except OSError as error:
                unreadable[drive] = error
        if badges := [board for board in boards if board.is_a_badge]:
            return _only_one(badges)
        if causes := near_misses + _why_unreadable(unreadable):
            raise UserError(". Also, ".join(causes))
        if boards:
            return _only_one(boards)
        raise UserError(f"found no CIRCUITPY drive, by that name or any other: {_advice()}")


def _only_one(boards: list[Board]) -> Path:
    if len(boards) > 1:
        listed = ", ".join(f"{board.drive} ({board})" for board in boards)
        raise UserError(f"found several drives, so name one: {listed}")
    return boards[0].drive


def _why_unreadable(errors: dict[Path, OSError]) -> list[str]:
    """Every computer has mounts that its user may not read, and most cannot be a badge."""
    mounts = _mounts() if errors else {}
    return [
        f"cannot read {drive}, which may be the badge; {trouble.explain(drive, error)}"
        for drive, error in errors.items()
        if (_MAY_BE_FAT.search(mounts.get(drive, "fat")) or "CIRCUITPY" in drive.name)
        and not any(map(drive.is_relative_to, _THE_COMPUTERS_OWN))
    ]


def _advice() -> str:
    mounts = psutil.disk_partitions(all=True)
    if any("drvfs" in mount.fstype + mount.opts for mount in mounts):
        return (
            "WSL does not mount one that is plugged in later. If Windows shows it as D:, run"
            " `sudo mkdir -p /mnt/d && sudo mount -t drvfs D: /mnt/d`"
        )
    if any(_CHROMEOS in Path(mount.mountpoint).parts for mount in mounts):
        return 'in the Files app of ChromeOS, right-click the drive and choose "Share with Linux"'
    return (
        "if your file manager shows it, open it there to mount it, or give its path. If not, see"
        " that the badge is plugged in and switched on, and has CircuitPython"
    )

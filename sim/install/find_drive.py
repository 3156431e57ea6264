"""Finds the badge among the mounted drives, by what is on them.

A board is anything that runs CircuitPython, and a badge is a board that the game supports.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from ..errors import UserError
from . import drive_errors
from .board import Board, NotABoardError, identify

# Listing one of these file systems may wait on a network, or mount something.
_REMOTE = re.compile(r"nfs|cifs|smb|afp|afs|dav|ssh|rclone|gvfs|ceph|gluster|autofs", re.IGNORECASE)
# The badge's drive is FAT, which systems call by these names. WSL and ChromeOS use the last two.
_MAY_BE_FAT = re.compile(r"fat|msdos|fuseblk|drvfs|9p", re.IGNORECASE)
# The computer's own boot partitions are FAT too, and often only root may read them.
_BOOT_PARTITIONS = ("/boot", "/efi")
# ChromeOS has one mount of this name, with each shared drive as a folder in its removable/.
_CHROMEOS = "chromeos"
# In this error mode, Windows reports a missing disk to the program and shows no dialog.
_FAIL_CRITICAL_ERRORS = 1


@contextmanager
def _no_dialogs() -> Iterator[None]:
    """Keep Windows from asking for a disk for each empty card reader."""
    if sys.platform == "win32":
        from ctypes import windll

        previous_mode = windll.kernel32.SetErrorMode(_FAIL_CRITICAL_ERRORS)
        try:
            yield
        finally:
            windll.kernel32.SetErrorMode(previous_mode)
    else:
        yield


def _local_mounts() -> dict[Path, str]:
    """Return each mount's file system, leaving out networks, CDs and empty drives."""
    # Without all=True, the mounts of WSL and ChromeOS would be left out.
    return {
        Path(mount.mountpoint): mount.fstype
        for mount in psutil.disk_partitions(all=True)
        if mount.fstype
        and not _REMOTE.search(mount.fstype)
        and not {"cdrom", "remote"} & set(mount.opts.split(","))
    }


def candidates() -> list[Path]:
    """List every path where a badge might be, naming each drive once."""
    paths = []
    for mount in _local_mounts():
        paths.append(mount)
        if _CHROMEOS in mount.parts[-2:]:
            removable = mount / "removable" if mount.name == _CHROMEOS else mount
            with suppress(OSError):
                paths += sorted(removable.iterdir())
    # A drive that is mounted twice has the same device and inode at both paths.
    drives: dict[object, Path] = {}
    for path in paths:
        try:
            status = os.stat(path)
            identity = (status.st_dev, status.st_ino) if status.st_ino else path
            drives.setdefault(identity, path)
        except OSError:
            drives[path] = path
    return list(drives.values())


def find() -> Path:
    """Return the drive of the only badge, or failing that of the only other board.

    Raises UserError, with the likeliest cause, if there are several or none. A drive that may be a
    badge in a bad state is reported in preference to another board.
    """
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
            return _drive_of_only_board(badges)
        if causes := near_misses + _why_unreadable(unreadable):
            raise UserError(". Also, ".join(causes))
        if boards:
            return _drive_of_only_board(boards)
        raise UserError(
            f"found no CIRCUITPY drive, by that name or any other: {_mounting_advice()}"
        )


def _drive_of_only_board(boards: list[Board]) -> Path:
    if len(boards) > 1:
        listed = ", ".join(f"{board.drive} ({board})" for board in boards)
        raise UserError(f"found several drives, so name one: {listed}")
    return boards[0].drive


def _why_unreadable(errors: dict[Path, OSError]) -> list[str]:
    """Return a sentence for each unreadable drive that may be the badge.

    Every computer has mounts that its user may not read, so the others are not mentioned.
    """
    mounts = _local_mounts() if errors else {}
    return [
        f"cannot read {drive}, which may be the badge; {drive_errors.explain(drive, error)}"
        for drive, error in errors.items()
        if _may_be_the_badge(drive, mounts.get(drive))
    ]


def _may_be_the_badge(drive: Path, file_system: str | None) -> bool:
    """Judge a drive without reading it. `file_system` is None for a folder that ChromeOS shares."""
    if any(map(drive.is_relative_to, _BOOT_PARTITIONS)):
        return False
    return file_system is None or bool(_MAY_BE_FAT.search(file_system)) or "CIRCUITPY" in drive.name


def _mounting_advice() -> str:
    """Say how to make the drive appear, on WSL, on ChromeOS or on any other system."""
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

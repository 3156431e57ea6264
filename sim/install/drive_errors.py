"""Turns a drive's OSErrors into messages that give the owner the cause and the cure."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError, describe_os_error
from .progress import say

HOW_TO_FREE_SPACE = "delete or move some of your files, and empty the trash"

_HOW_TO_START_SAFE_MODE = "press reset, and again when the red light first blinks"
# These are Windows' own error codes. Python reports both as "permission denied".
_WINDOWS_WRITE_PROTECTED, _WINDOWS_IN_USE = 19, 32
_RUN_AGAIN = "Your own files are whole, and running this again finishes the job."


def explain(drive: Path, error: OSError) -> str:
    """Return the cause of an error and what to do about it, with no closing full stop."""
    path = error.filename or drive
    windows_code = getattr(error, "winerror", None)
    if error.errno == errno.EROFS or windows_code == _WINDOWS_WRITE_PROTECTED:
        return (
            f"{drive} is read-only. If a boot.py has taken it for the board, start in safe mode:"
            f" {_HOW_TO_START_SAFE_MODE}. If the computer mounted it so, plug it in again, or"
            " repair it with the system's disk check"
        )
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"{drive} is full: {HOW_TO_FREE_SPACE}"
    if windows_code == _WINDOWS_IN_USE or error.errno == errno.EBUSY:
        return f"another program is using {path}: close it"
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"you have no permission to use {path}: unlock it if it is marked read-only, mount"
            " the drive as your own user, or let your terminal use removable drives"
        )
    if _is_gone(drive):
        return f"{drive} no longer answers: plug the badge in again, and mount its drive afresh"
    return (
        f"{drive} failed ({describe_os_error(error)}): plug the badge in again, and if that"
        " does not help, repair the drive with the system's disk check"
    )


def _is_gone(drive: Path) -> bool:
    """Tell whether the drive was unplugged. Its mount point may stay behind, empty."""
    try:
        return not os.listdir(drive)
    except OSError:
        return True


@contextmanager
def while_reading(drive: Path) -> Iterator[None]:
    """Turn an OSError into a UserError which adds that the drive was not changed."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{explain(drive, error)}. Nothing was changed.") from None


@contextmanager
def while_changing(drive: Path) -> Iterator[None]:
    """Turn an OSError into a UserError. After that or Ctrl-C, say how to finish the job."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{explain(drive, error)}. {_RUN_AGAIN}") from None
    except KeyboardInterrupt:
        say(f"\nStopped. {_RUN_AGAIN}")
        raise

"""The cause and the cure, for what a drive can do wrong."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError, in_words
from .progress import say

FREE_SPACE = "delete or move some of your files, and empty the trash"

_SAFE_MODE = "press reset, and again when the red light first blinks"
_WRITE_PROTECTED, _IN_USE = 19, 32  # Windows' own numbers; Python gives both as "permission denied"
_AGAIN = "Your own files are whole, and running this again finishes the job."


def explain(drive: Path, error: OSError) -> str:
    place, on_windows = error.filename or drive, getattr(error, "winerror", None)
    if error.errno == errno.EROFS or on_windows == _WRITE_PROTECTED:
        return (
            f"{drive} is read-only. If a boot.py has taken it for the board, start in safe mode:"
            f" {_SAFE_MODE}. If the computer mounted it so, plug it in again, or repair it with"
            " the system's disk check"
        )
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"{drive} is full: {FREE_SPACE}"
    if on_windows == _IN_USE or error.errno == errno.EBUSY:
        return f"another program is using {place}: close it"
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"you have no permission to use {place}: unlock it if it is marked read-only, mount"
            " the drive as your own user, or let your terminal use removable drives"
        )
    if _is_gone(drive):
        return f"{drive} no longer answers: plug the badge in again, and mount its drive afresh"
    return (
        f"{drive} failed ({in_words(error)}): plug the badge in again, and if that does not help,"
        " repair the drive with the system's disk check"
    )


def _is_gone(drive: Path) -> bool:
    """A mount point may stay behind, empty."""
    try:
        return not os.listdir(drive)
    except OSError:
        return True


@contextmanager
def while_looking(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{explain(drive, error)}. Nothing was changed.") from None


@contextmanager
def while_changing(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{explain(drive, error)}. {_AGAIN}") from None
    except KeyboardInterrupt:
        say(f"\nStopped. {_AGAIN}")
        raise

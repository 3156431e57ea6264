"""The errors that the command line reports without a traceback, and those that pass."""

import errno
import sys
import time
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")

# Windows gives one of these codes while another program, such as a virus scanner, has a file open.
_WINDOWS_ACCESS_DENIED, _WINDOWS_IN_USE = 5, 32
_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


class UserError(Exception):
    """A problem that the user can put right. The message is one line that names the cause."""


def describe_os_error(error: OSError) -> str:
    """Describe an OSError as "file: reason", without its number, and without an unknown file."""
    reason = error.strerror or str(error) or "the system gave no reason"
    reason = reason[0].lower() + reason[1:]
    return reason if error.filename is None else f"{error.filename}: {reason}"


def is_closed_pipe(error: OSError) -> bool:
    """Tell whether the reader of our output has gone. Windows calls that an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def may_be_in_use(error: OSError) -> bool:
    """Tell whether Windows may have refused a file only because another program has it open."""
    code = getattr(error, "winerror", None)
    if code is None:  # `open` does not pass on Windows' code.
        return sys.platform == "win32" and isinstance(error, PermissionError)
    return code in (_WINDOWS_ACCESS_DENIED, _WINDOWS_IN_USE)


def retry_while_in_use(action: Callable[..., _Result], *arguments: object) -> _Result:
    """Call `action`, and try again for about two seconds if its file may be in use."""
    for seconds in _SECONDS_BETWEEN_TRIES:
        try:
            return action(*arguments)
        except OSError as error:
            if not may_be_in_use(error):
                raise
        time.sleep(seconds)
    return action(*arguments)

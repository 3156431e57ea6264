"""The errors that the command line reports without a traceback."""

import errno
import sys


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

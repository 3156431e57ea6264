"""The errors that the command line reports without a traceback."""


class UserError(Exception):
    """A problem that the user can put right. The message is one line that names the cause."""


def describe_os_error(error: OSError) -> str:
    """Describe an OSError as "file: reason", without its number, and without an unknown file."""
    reason = error.strerror or str(error) or "the system gave no reason"
    reason = reason[0].lower() + reason[1:]
    return reason if error.filename is None else f"{error.filename}: {reason}"

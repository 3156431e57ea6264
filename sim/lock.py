"""Stops two simulators from sharing a folder of saves, where each would overwrite the other's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import UserError


@contextmanager
def lock_data_folder(folder: Path) -> Iterator[None]:
    """Create the folder if need be, and lock it for the `with` block. Raise UserError on failure.

    The operating system holds the lock, so it is released with the process, however that ends.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"another simulator is using the saves in {folder}; close it, or give this one"
            " another folder with --data-dir"
        ) from None
    except FileExistsError:
        raise UserError(f"cannot keep saves in {folder}: it is a file, not a folder") from None
    except OSError as error:
        raise UserError(f"cannot keep saves in {folder}: {error.strerror}") from None
    with lock:
        yield

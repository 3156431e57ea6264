"""Keeps a data folder to one simulator, because each would overwrite the other's saves."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import UserError


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """The lock is the system's, so it ends with the process, however that ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"another simulator is using the saves in {folder}; close it, or give this one"
            " another folder with --data-dir"
        ) from None
    except FileExistsError:
        raise UserError(f"cannot keep saves in {folder}: it is a file, not a folder") from None
    except OSError as error:
        raise UserError(f"cannot keep saves in {folder}: {error.strerror}") from None
    with held:
        yield

"""The files that go on the drive."""

from functools import cache

from .. import DRIVE

OUR_FOLDERS = ("engine", "lib/patience")
ENTRY_FILES = ("boot.py", "code.py")


@cache
def program_files() -> dict[str, bytes]:
    """Each file's path on the drive, and its bytes. code.py is last: writing it starts the game."""
    paths = [
        path
        for folder in OUR_FOLDERS
        for path in sorted((DRIVE / folder).rglob("[!.]*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]
    paths += [DRIVE / name for name in ENTRY_FILES]
    return {path.relative_to(DRIVE).as_posix(): path.read_bytes() for path in paths}

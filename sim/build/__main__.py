"""`python -m sim.build` refreshes the committed build."""

import sys

from .. import DRIVE
from ..errors import UserError
from .program import BUILD_FOLDER, compiled, source_files


def refresh() -> None:
    files = compiled(source_files())
    folder = DRIVE / BUILD_FOLDER
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.*"):
        old.unlink()
    for path, content in files.items():
        if path.startswith(BUILD_FOLDER):
            (DRIVE / path).write_bytes(content)
    print(f"Rebuilt {BUILD_FOLDER}.")


if __name__ == "__main__":
    try:
        refresh()
    except UserError as error:
        sys.exit(str(error))

"""Refreshes the committed build. Given a unit and a line, finds that line in the source instead."""

import argparse
import sys
from pathlib import PurePosixPath

from .. import DRIVE
from ..errors import UserError
from .forms import source_place
from .program import BUILD_FOLDER, INDEX, compiled, linked_from, source_files, text_files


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


def print_source_place(file: str, line: int) -> None:
    linked = linked_from(text_files()[INDEX])
    unit = linked and linked.units.get(PurePosixPath(file).stem)
    if not unit:
        raise UserError(f"{file} is not one of the files in {BUILD_FOLDER}")
    if not (place := source_place(unit, line)):
        raise UserError(f"the build itself wrote line {line} of {file}")
    print("{}, line {}".format(*place))


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--where", nargs=2, metavar=("FILE", "LINE"), help="from a traceback")
    where = parser.parse_args().where
    if where and not where[1].isdecimal():
        parser.error(f"{where[1]} is not a line number")
    try:
        print_source_place(where[0], int(where[1])) if where else refresh()
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

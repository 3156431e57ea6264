"""Boots a PyBadge firmware, emulated, and presses its buttons. See docs/dev/emulator.md."""

import argparse
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from ..errors import UserError
from . import needs, script
from .drive import write_files

_PROGRAM = f"python -m {__package__}"
_EXIT_ERROR, _EXIT_INTERRUPTED = 2, 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=_PROGRAM, description=__doc__)
    add = parser.add_argument
    add("firmware", type=Path, help="a .uf2 or an .elf for the PyBadge")
    add("files", type=Path, help="a folder or a zip, to copy to CIRCUITPY")
    add("script", nargs="?", default="", help='such as "a down*3 shot=table"')
    add("--out", type=Path, default=Path(), help="for screenshots and console.txt")
    add("--state", type=Path, help="keeps the drive and nvm from run to run")
    add("--seed", type=int, default=1, help="for the TRNG and for `random`")
    return parser


def _files_in(source: Path) -> dict[str, bytes]:
    """Return the content of every file in a folder or a zip, by its relative path."""
    if source.is_dir():
        paths = sorted(path for path in source.rglob("*") if path.is_file())
        return {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    try:
        with zipfile.ZipFile(source) as archive:
            names = sorted(name for name in archive.namelist() if not name.endswith("/"))
            return {name: archive.read(name) for name in names}
    except zipfile.BadZipFile:
        raise UserError(f"{source} is neither a folder nor a zip") from None


def _run(options: argparse.Namespace) -> None:
    """Copy the files to the emulated drive, play the script, and keep the storage if asked."""
    steps = script.parse(options.script)
    needs.check()
    # These modules import the optional packages, so they must wait for the check above.
    from .board import Storage, formatted_storage
    from .firmware import Firmware
    from .runner import Runner

    firmware = Firmware(options.firmware)
    files = _files_in(options.files)
    state = options.state
    options.out.mkdir(parents=True, exist_ok=True)
    storage = Storage.load(state) if state and state.exists() else formatted_storage(firmware)
    write_files(storage.drive, files)
    try:
        Runner(firmware, storage, options.out, options.seed).play(steps)
    finally:
        if state:
            storage.save(state)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    try:
        _run(_parser().parse_args(arguments))
    except (UserError, OSError, UnicodeDecodeError) as error:
        print(f"{_PROGRAM}: {error}", file=sys.stderr)
        return _EXIT_ERROR
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())

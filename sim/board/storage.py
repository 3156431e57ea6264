"""The storage that survives switching the simulated board off: its drive and its nvm.

The nvm is a small area of the microcontroller's own flash.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs

from .. import streams
from ..build.program import simulator_files
from ..errors import UserError, describe_os_error
from ..files_in_use import may_be_in_use, retry_while_in_use
from .drive import Drive
from .flash import Flash, Nvm


def default_folder() -> Path:
    """Return the user's folder for the simulator's saves."""
    return Path(platformdirs.user_data_dir("pocket-patience", appauthor=False))


class BoardStorage:
    """A board's drive and nvm, and the flash model that they share.

    With a `folder`, saves are loaded from there and written back, so they outlast the process too.
    `program` is the files to install, by path. It defaults to a fresh build with the pointer.
    """

    def __init__(self, folder: Path | None = None, program: Mapping[str, bytes] | None = None):
        self.flash = Flash()
        self.nvm = Nvm(self.flash)
        self.drive = Drive(self.flash, program or simulator_files())
        self._folder = folder
        self._erases_when_written = 0
        self._is_folder_behind = False
        if folder:
            drive = folder / "CIRCUITPY"
            drive.mkdir(parents=True, exist_ok=True)
            for path in drive.glob("saves/[!.]*.sav"):
                self.drive.files[path.relative_to(drive).as_posix()] = bytearray(_read(path))
            if (folder / "nvm.bin").exists():
                stored = _read(folder / "nvm.bin")[: Nvm.SIZE]
                self.nvm.cells[: len(stored)] = stored

    def write_to_folder(self) -> None:
        """Copy the saves and the nvm to the folder, if there is one and they may have changed.

        If another program keeps a file from being written, say so once, and try again at each call.
        """
        # Every write to flash starts with an erase, so an unchanged count means no change.
        if not self._folder or self._erases_when_written == self.flash.erases.total():
            return
        try:
            if self._is_folder_behind:  # Waiting at every call would freeze the game.
                self._write_files(self._folder)
            else:
                retry_while_in_use(self._write_files, self._folder)
        except OSError as error:
            if not may_be_in_use(error):
                raise
            if not self._is_folder_behind:
                streams.print_error(
                    f"Warning: {describe_os_error(error)}. Close the program that has it open"
                    " before you quit, or your latest moves will not be saved."
                )
            self._is_folder_behind = True

    def write_before_exit(self) -> None:
        """If the folder is behind, wait for its files once more. Raise UserError if that fails."""
        if self._folder and self._is_folder_behind:
            try:
                retry_while_in_use(self._write_files, self._folder)
            except OSError as error:
                reason = describe_os_error(error)
                raise UserError(f"your latest moves were not saved: {reason}") from error

    def _write_files(self, folder: Path) -> None:
        files = {"CIRCUITPY/" + path: content for path, content in self.drive.files.items()}
        for name, content in {**files, "nvm.bin": self.nvm.cells}.items():
            _write(folder / name, content)
        self._erases_when_written = self.flash.erases.total()
        self._is_folder_behind = False


def _read(path: Path) -> bytes:
    return retry_while_in_use(path.read_bytes)


def _write(path: Path, content: bytearray) -> None:
    """Replace a file in one step, so that killing the simulator cannot leave half of it.

    Windows refuses that while any program has the file open, but most let it be overwritten. The
    badge overwrites its own saves, so their format is made to survive an interruption.
    """
    temporary = path.with_name(path.name + ".new")
    temporary.parent.mkdir(exist_ok=True)
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    except OSError as error:
        if not may_be_in_use(error):
            raise
        with path.open("r+b" if path.exists() else "wb") as file:
            file.write(content)
            file.truncate()
        with suppress(OSError):
            temporary.unlink()

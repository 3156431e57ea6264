"""The storage that survives switching the simulated board off: its drive and its nvm.

The nvm is a small area of the microcontroller's own flash.
"""

from collections.abc import Mapping
from pathlib import Path

import platformdirs

from ..build.program import text_files
from .drive import Drive
from .flash import Flash, Nvm


def default_folder() -> Path:
    """Return the user's folder for the simulator's saves."""
    return Path(platformdirs.user_data_dir("pocket-patience", appauthor=False))


class BoardStorage:
    """A board's drive and nvm, and the flash model that they share.

    With a `folder`, saves are loaded from there and written back, so they outlast the process too.
    `program` is the files to install, by path. It defaults to a fresh build of the source, as text.
    """

    def __init__(self, folder: Path | None = None, program: Mapping[str, bytes] | None = None):
        self.flash = Flash()
        self.nvm = Nvm(self.flash)
        self.drive = Drive(self.flash, program or text_files())
        self._folder = folder
        self._erases_when_written = 0
        if folder:
            drive = folder / "CIRCUITPY"
            drive.mkdir(parents=True, exist_ok=True)
            for path in drive.glob("saves/[!.]*.sav"):
                self.drive.files[path.relative_to(drive).as_posix()] = bytearray(path.read_bytes())
            if (folder / "nvm.bin").exists():
                stored = (folder / "nvm.bin").read_bytes()[: Nvm.SIZE]
                self.nvm.cells[: len(stored)] = stored

    def write_to_folder(self) -> None:
        """Copy the saves and the nvm to the folder, if there is one and they may have changed.

        Each file is replaced in one step, so that killing the simulator cannot leave half of it.
        """
        # Every write to flash starts with an erase, so an unchanged count means no change.
        if not self._folder or self._erases_when_written == self.flash.erases.total():
            return
        self._erases_when_written = self.flash.erases.total()
        files = {"CIRCUITPY/" + path: content for path, content in self.drive.files.items()}
        for name, content in {**files, "nvm.bin": self.nvm.cells}.items():
            temporary = self._folder / (name + ".new")
            temporary.parent.mkdir(exist_ok=True)
            temporary.write_bytes(content)
            temporary.replace(self._folder / name)

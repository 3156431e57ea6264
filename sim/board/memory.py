"""What outlasts the power switch: the drive and nvm."""

from collections.abc import Mapping
from pathlib import Path

import platformdirs

from ..build.program import text_files
from .drive import Drive
from .flash import Flash, Nvm


def default_folder() -> Path:
    return Path(platformdirs.user_data_dir("pocket-patience", appauthor=False))


class Memory:
    """With a `folder`, it also outlasts the simulator."""

    def __init__(self, folder: Path | None = None, program: Mapping[str, bytes] | None = None):
        self.flash = Flash()
        self.nvm = Nvm(self.flash)
        self.drive = Drive(self.flash, program or text_files())
        self._folder = folder
        self._erases_kept = 0
        if folder:
            drive = folder / "CIRCUITPY"
            drive.mkdir(parents=True, exist_ok=True)
            for path in drive.glob("saves/[!.]*.sav"):
                self.drive.files[path.relative_to(drive).as_posix()] = bytearray(path.read_bytes())
            if (folder / "nvm.bin").exists():
                stored = (folder / "nvm.bin").read_bytes()[: Nvm.SIZE]
                self.nvm.cells[: len(stored)] = stored

    def keep(self) -> None:
        """Bring the folder up to date."""
        if not self._folder or self._erases_kept == self.flash.erases.total():
            return
        self._erases_kept = self.flash.erases.total()
        files = {"CIRCUITPY/" + path: content for path, content in self.drive.files.items()}
        for name, content in {**files, "nvm.bin": self.nvm.cells}.items():
            draft = self._folder / (name + ".new")
            draft.parent.mkdir(exist_ok=True)
            draft.write_bytes(content)
            draft.replace(self._folder / name)

"""Files on the drive's image, as a computer would see them over USB. Needs mtools."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ..errors import UserError

_SETTINGS = {
    "MTOOLS_SKIP_CHECK": "1",  # the volume has no disk's geometry
    "SOURCE_DATE_EPOCH": "1577836800",  # everything is dated 1 January 2020, so runs repeat
    "TZ": "UTC",
    "LC_ALL": "C.UTF-8",
}


def write_files(image: bytearray, files: Mapping[str, bytes]) -> None:
    """Write files in the order given, making folders and replacing what is there."""
    with _volume(image) as volume:
        source = volume.with_name("file")
        listing = _mtool("mdir", volume, "-/", "-a", "-b", "::", may_fail=True).lower().splitlines()
        folders = {line.removeprefix("::").strip("/") for line in listing if line.endswith("/")}
        for path, content in files.items():
            for folder in map(str, reversed(PurePosixPath(path).parents[:-1])):
                if folder.lower() not in folders:
                    _mtool("mmd", volume, "-D", "s", f"::/{folder}")
                    folders.add(folder.lower())
            source.write_bytes(content)
            _mtool("mcopy", volume, "-D", "o", str(source), f"::/{path}")
        image[:] = volume.read_bytes()


def read_files(image: bytes | bytearray) -> dict[str, bytes]:
    """Every file, hidden ones too, by its path."""
    with _volume(image) as volume:
        root = volume.with_name("files")
        root.mkdir()
        _mtool("mcopy", volume, "-s", "-n", "::", str(root))
        paths = sorted(path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def _volume(image: bytes | bytearray) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        volume = Path(folder, "volume")
        volume.write_bytes(image)
        yield volume


def _mtool(tool: str, volume: Path, *arguments: str, may_fail: bool = False) -> str:
    done = subprocess.run(
        [tool, "-i", volume, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | _SETTINGS,
    )
    if done.returncode and not may_fail:
        cause = " ".join(done.stderr.split()) or f"cannot make {arguments[-1]}"
        raise UserError(f"{tool} failed on the emulated drive: {cause}")
    return done.stdout

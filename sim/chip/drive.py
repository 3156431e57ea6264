"""Reads and writes files in the image of the emulated FAT drive, by running mtools."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ..errors import UserError

_MTOOLS_ENVIRONMENT = {
    # The volume lacks the geometry of a real disk, which mtools would check.
    "MTOOLS_SKIP_CHECK": "1",
    # Everything is dated 1 January 2020, so that runs repeat exactly.
    "SOURCE_DATE_EPOCH": "1577836800",
    "TZ": "UTC",
    "LC_ALL": "C.UTF-8",
}


def write_files(image: bytearray, files: Mapping[str, bytes]) -> None:
    """Write files in the order given, making folders and replacing what is there.

    The image is changed in place, and only if every write succeeds.
    """
    with _as_temporary_file(image) as volume:
        source = volume.with_name("file")
        # This lists every path, with a slash after each folder. "::" is the root, to mtools.
        listing = _run_mtool("mdir", volume, "-/", "-a", "-b", "::", may_fail=True)
        lines = listing.lower().splitlines()
        folders = {line.removeprefix("::").strip("/") for line in lines if line.endswith("/")}
        for path, content in files.items():
            for folder in map(str, reversed(PurePosixPath(path).parents[:-1])):
                if folder.lower() not in folders:
                    _run_mtool("mmd", volume, "-D", "s", f"::/{folder}")
                    folders.add(folder.lower())
            source.write_bytes(content)
            _run_mtool("mcopy", volume, "-D", "o", str(source), f"::/{path}")
        image[:] = volume.read_bytes()


def read_files(image: bytes | bytearray) -> dict[str, bytes]:
    """Return the content of every file, hidden ones too, by its path."""
    with _as_temporary_file(image) as volume:
        root = volume.with_name("files")
        root.mkdir()
        _run_mtool("mcopy", volume, "-s", "-n", "::", str(root))
        paths = sorted(path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def _as_temporary_file(image: bytes | bytearray) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        volume = Path(folder, "volume")
        volume.write_bytes(image)
        yield volume


def _run_mtool(tool: str, volume: Path, *arguments: str, may_fail: bool = False) -> str:
    """Run one of the mtools programs on an image's file, and return what it prints."""
    done = subprocess.run(
        [tool, "-i", volume, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | _MTOOLS_ENVIRONMENT,
    )
    if done.returncode and not may_fail:
        cause = " ".join(done.stderr.split()) or f"cannot make {arguments[-1]}"
        raise UserError(f"{tool} failed on the emulated drive: {cause}")
    return done.stdout

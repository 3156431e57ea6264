"""The CIRCUITPY drive as the board's code sees it: FAT, over flash, behind one cached sector.

The FAT's and the folders' bytes are not modelled, only when they are rewritten
and what a cut in the middle of that costs.
"""

import errno
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from .flash import SECTOR, Flash

_BLOCK = 512
_CLUSTER = 1024


class Drive:
    def __init__(self, flash: Flash, program: Mapping[str, bytes]) -> None:
        self.program = dict(program)
        self.files: dict[str, bytearray] = {}  # what the board itself has written
        self.folders: set[str] = set()
        self.is_writable = False  # until boot.py remounts it
        self.is_faulty = False
        self.free_bytes = 1_500_000
        self.skew = 1536  # how far into a sector a file starts; clusters are not aligned
        self._flash = flash
        self.has_room_for_cache = True  # until the program's heap has grown
        self._has_cache = False
        self._cached: tuple[str, int, bytearray] | None = None

    def switch_off(self) -> None:
        self._cached = None
        self.is_writable = False
        self.begin_program()

    def begin_program(self) -> None:
        """The firmware writes out its cache, and frees it, between programs."""
        self.sync()
        self._has_cache, self.has_room_for_cache = False, True

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        path = path.lstrip("/")
        if mode in ("r", "rb"):
            data = io.BytesIO(self._content(path))
            return data if mode == "rb" else io.TextIOWrapper(data, "utf-8", newline="")
        self._check_writable()
        if mode == "r+b":
            return _Rewritten(self, path, bytes(self._content(path)))
        if mode == "ab":
            return _Appended(self, path)
        raise NotImplementedError(f"the simulator does not model mode {mode!r}")

    def stat(self, path: str) -> tuple[int, ...]:
        return (0x8000, 0, 0, 0, 0, 0, len(self._content(path.lstrip("/"))), 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        free = self.free_bytes // _CLUSTER
        return (_CLUSTER, _CLUSTER, 2036, free, free, 0, 0, 0, 0, 255)

    def listdir(self) -> list[str]:
        return sorted({path.split("/")[0] for path in (*self.program, *self.files, *self.folders)})

    def mkdir(self, path: str) -> None:
        self._check_writable()
        self._rewrite_fat()
        self.folders.add(path)

    def sync(self) -> None:
        if self._cached:
            (path, sector, content), self._cached = self._cached, None
            start = max(0, sector * SECTOR - self.skew)
            name = ("data", sector) if len(content) == SECTOR else "another file"
            self._flash.rewrite(name, self.files[path], start, bytes(content))

    def _write_block(self, path: str, offset: int, block: bytes) -> None:
        self._check_writable()
        sector = (offset + self.skew) // SECTOR
        start = max(0, sector * SECTOR - self.skew)
        if not self._cached or self._cached[:2] != (path, sector):
            self.sync()
            self._has_cache |= self.has_room_for_cache
            if not self._has_cache:
                self._flash.rewrite("scratch", bytearray(SECTOR), 0, bytes(SECTOR))
            self._cached = path, sector, self.files[path][start : (sector + 1) * SECTOR - self.skew]
        self._cached[2][offset - start : offset - start + len(block)] = block

    def _rewrite_fat(self) -> None:
        with self._at_risk(self.program, self.files, self.folders):  # the next start reformats
            self._flash.rewrite("FAT", bytearray(SECTOR), 0, bytes(SECTOR))

    def _rewrite_folder(self) -> None:
        with self._at_risk(self.files):
            self._flash.rewrite("folder", bytearray(SECTOR), 0, bytes(SECTOR))

    @contextmanager
    def _at_risk(self, *contents: dict[str, Any] | set[str]) -> Iterator[None]:
        try:
            yield
        except BaseException:
            for content in contents:
                content.clear()
            raise

    def _content(self, path: str) -> bytes | bytearray:
        content = self.files.get(path, self.program.get(path))
        if content is None:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return content

    def _check_writable(self) -> None:
        if not self.is_writable:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if self.is_faulty:
            raise OSError(errno.EIO, "Input/output error")


class _Rewritten(io.BytesIO):
    """A file opened "r+b". Only whole blocks reach the drive before it is flushed."""

    def __init__(self, drive: Drive, path: str, content: bytes) -> None:
        super().__init__(content)
        self._drive, self._path, self._size = drive, path, len(content)

    def seek(self, offset: int, whence: int = 0) -> int:
        if super().seek(offset, whence) > self._size:
            raise NotImplementedError("on FAT this would lengthen the file")
        return self.tell()

    def write(self, data: Any) -> int:
        start, end = self.tell(), self.tell() + len(data)
        if end > self._size:
            raise NotImplementedError("on FAT this would lengthen the file")
        super().write(data)
        for offset in range(start + -start % _BLOCK, end - _BLOCK + 1, _BLOCK):
            self._drive._write_block(self._path, offset, bytes(data[offset - start :][:_BLOCK]))
        return len(data)

    def flush(self) -> None:
        self._drive.sync()
        self._drive._rewrite_folder()

    def close(self) -> None:
        self.flush()

    def __del__(self) -> None:
        """Losing power closes nothing."""


class _Appended(io.BytesIO):
    """A file opened "ab". What is added counts only once the FAT and the folder say so."""

    def __init__(self, drive: Drive, path: str) -> None:
        super().__init__()
        self._drive, self._path = drive, path

    def __exit__(self, *error: object) -> None:
        drive, added = self._drive, self.getvalue()
        if len(added) > drive.free_bytes:
            raise OSError(errno.ENOSPC, "No space left on device")
        for start in range(0, len(added), SECTOR):
            content = added[start : start + SECTOR]
            drive._flash.rewrite(("data", start // SECTOR), bytearray(SECTOR), 0, content)
        drive._rewrite_fat()
        drive._rewrite_folder()
        drive.files.setdefault(self._path, bytearray()).extend(added)
        drive.free_bytes -= len(added)

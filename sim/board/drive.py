"""Models the CIRCUITPY drive as the board's code sees it, to count erases and test power cuts.

The drive is a FAT filesystem on flash. Files are written in 512-byte blocks, but flash is erased
in 4,096-byte sectors, so the firmware gathers writes in a cache of one sector. The bytes of the
allocation table (the FAT) and of the folders are not modelled. Only their rewriting is, and what
is lost if the power is cut in the middle of it.
"""

import errno
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from .flash import SECTOR, Flash

_BLOCK = 512
_CLUSTER = 1024
_TOTAL_CLUSTERS = 2036
_LONGEST_NAME = 255
_REGULAR_FILE_MODE = 0x8000


class Drive:
    """Provides the board's `open`, and the file functions of its `os` module.

    Attributes:
        program: The installed files, by path. The board only reads these.
        files: The files that the board itself has written, by path.
        folders: The folders that the board itself has made.
        is_writable: False until boot.py remounts the drive.
        is_faulty: Set by a test to make every write fail.
        broken_chains: Set by a test to ruin files. For each path it gives how many bytes the FAT's
            chain of clusters holds, or 0 if the chain leads to a free cluster.
        skew: How many bytes into a sector each file starts, as clusters are smaller than sectors.
        has_room_for_cache: Whether the firmware could still allocate its sector cache in RAM, which
            it cannot once the program's heap has grown. Without that cache it gathers writes in a
            scratch sector of flash, at the cost of another erase.
    """

    def __init__(self, flash: Flash, program: Mapping[str, bytes]) -> None:
        self.program = dict(program)
        self.files: dict[str, bytearray] = {}
        self.folders: set[str] = set()
        self.is_writable = False
        self.is_faulty = False
        self.broken_chains: dict[str, int] = {}
        self.free_bytes = 1_500_000
        self.skew = 1536
        self._flash = flash
        self.has_room_for_cache = True
        self._has_ram_cache = False
        # This is the cached sector that awaits writing: its file's path, its number and its bytes.
        self._pending: tuple[str, int, bytearray] | None = None

    def switch_off(self) -> None:
        """Lose the writes that are still in the cache, and become read-only again."""
        self._pending = None
        self.is_writable = False
        self.begin_program()

    def begin_program(self) -> None:
        """Write out the cache and free it, as the firmware does between programs."""
        self.sync()
        self._has_ram_cache = False
        self.has_room_for_cache = True

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        """Open a file in one of the modes that the game uses: "r", "rb", "r+b", "ab" or "wb"."""
        path = path.lstrip("/")
        if path in self.broken_chains and mode in ("rb", "r+b"):
            if mode == "r+b":
                self._check_writable()
            return _RuinedFile(self._content(path), self.broken_chains[path])
        if mode in ("r", "rb"):
            data = io.BytesIO(self._content(path))
            return data if mode == "rb" else io.TextIOWrapper(data, "utf-8", newline="")
        self._check_writable()
        if mode == "r+b":
            return _OverwrittenFile(self, path, bytes(self._content(path)))
        if mode == "ab":
            return _AppendedFile(self, path)
        if mode == "wb" and path in self.broken_chains:
            del self.broken_chains[path]
            self._rewrite_folder()
            self.files[path] = bytearray()
            return _AppendedFile(self, path)
        raise NotImplementedError(f"the simulator does not model mode {mode!r}")

    def stat(self, path: str) -> tuple[int, ...]:
        size = len(self._content(path.lstrip("/")))
        return (_REGULAR_FILE_MODE, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        free = self.free_bytes // _CLUSTER
        return (_CLUSTER, _CLUSTER, _TOTAL_CLUSTERS, free, free, 0, 0, 0, 0, _LONGEST_NAME)

    def listdir(self) -> list[str]:
        """List the names in the drive's top folder."""
        return sorted({path.split("/")[0] for path in (*self.program, *self.files, *self.folders)})

    def mkdir(self, path: str) -> None:
        self._check_writable()
        self._rewrite_fat()
        self.folders.add(path)

    def sync(self) -> None:
        """Write the cached sector to flash, if there is one."""
        if self._pending:
            path, sector, content = self._pending
            self._pending = None
            start = max(0, sector * SECTOR - self.skew)
            # A sector that the file only partly fills is shared, so count its erases separately.
            name = ("data", sector) if len(content) == SECTOR else "another file"
            self._flash.rewrite(name, self.files[path], start, bytes(content))

    def _write_block(self, path: str, offset: int, block: bytes) -> None:
        """Put a block into the cache, first writing out any other sector that is there."""
        self._check_writable()
        sector = (offset + self.skew) // SECTOR
        start = max(0, sector * SECTOR - self.skew)
        if not self._pending or self._pending[:2] != (path, sector):
            self.sync()
            self._has_ram_cache |= self.has_room_for_cache
            if not self._has_ram_cache:
                self._flash.rewrite("scratch", bytearray(SECTOR), 0, bytes(SECTOR))
            end = (sector + 1) * SECTOR - self.skew
            self._pending = path, sector, self.files[path][start:end]
        _, _, content = self._pending
        content[offset - start : offset - start + len(block)] = block

    def _rewrite_fat(self) -> None:
        """Rewrite the FAT. A power cut here loses everything, as the next start reformats."""
        with self._lost_if_interrupted(self.program, self.files, self.folders):
            self._flash.rewrite("FAT", bytearray(SECTOR), 0, bytes(SECTOR))

    def _rewrite_folder(self) -> None:
        """Rewrite a folder's sector. A power cut here loses the files that the board wrote."""
        with self._lost_if_interrupted(self.files):
            self._flash.rewrite("folder", bytearray(SECTOR), 0, bytes(SECTOR))

    @contextmanager
    def _lost_if_interrupted(self, *contents: dict[str, Any] | set[str]) -> Iterator[None]:
        """Empty the given collections if anything, such as a power cut, interrupts the block."""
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


class _OverwrittenFile(io.BytesIO):
    """A file opened with "r+b", which can be overwritten but not lengthened.

    Only the whole, aligned blocks of a write reach the drive. A flush or a close writes out the
    drive's cache, and also rewrites the folder's sector.
    """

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
        first_boundary = start + -start % _BLOCK
        for offset in range(first_boundary, end - _BLOCK + 1, _BLOCK):
            block = bytes(data[offset - start : offset - start + _BLOCK])
            self._drive._write_block(self._path, offset, block)
        return len(data)

    def flush(self) -> None:
        self._drive.sync()
        self._drive._rewrite_folder()

    def close(self) -> None:
        self.flush()

    def __del__(self) -> None:
        """Do not close the file when it is collected, because losing power closes nothing."""


class _RuinedFile(io.BytesIO):
    """A file whose chain of clusters holds fewer bytes than its folder says that it has.

    A seek reports no error. But once one has left the chain, every read and write fails.
    """

    def __init__(self, content: bytes | bytearray, chain_size: int) -> None:
        super().__init__(content)
        self._chain_size = chain_size
        self._has_failed = not chain_size

    def seek(self, offset: int, whence: int = 0) -> int:
        self._has_failed |= super().seek(offset, whence) > self._chain_size
        return self.tell()

    def read(self, size: int | None = -1) -> bytes:
        if self._has_failed:
            raise OSError(errno.EIO, "Input/output error")
        return super().read(size)

    def write(self, data: Any) -> int:
        if self._has_failed:
            raise OSError(errno.EIO, "Input/output error")
        raise NotImplementedError("on FAT this could overwrite another file")


class _AppendedFile(io.BytesIO):
    """A file opened with "ab" or "wb", which is written to the drive when its `with` block ends.

    The added bytes become part of the file only once the FAT and the folder have been rewritten.
    """

    def __init__(self, drive: Drive, path: str) -> None:
        super().__init__()
        self._drive, self._path = drive, path

    def __exit__(self, *error: object) -> None:
        drive = self._drive
        added = self.getvalue()
        if len(added) > drive.free_bytes:
            raise OSError(errno.ENOSPC, "No space left on device")
        for start in range(0, len(added), SECTOR):
            content = added[start : start + SECTOR]
            drive._flash.rewrite(("data", start // SECTOR), bytearray(SECTOR), 0, content)
        drive._rewrite_fat()
        drive._rewrite_folder()
        drive.files.setdefault(self._path, bytearray()).extend(added)
        drive.free_bytes -= len(added)

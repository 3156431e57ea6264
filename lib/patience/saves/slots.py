"""Writes saves to the numbered slots of one file that never changes size, and to nvm.

nvm is the chip's own non-volatile memory, which holds the backup. Every save passes through one
buffer, because a crowded heap may have no room for another. The buffer is made at the start, and
replaced only when a save has outgrown it.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from patience.saves import BLOCK, FILE_SIZE, SLOT_SIZE, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any


_FROM_END = 2  # This is `os.SEEK_END`, which the board lacks.
_READ_BACK_SIZE = 64  # nvm is read back this many bytes at a time, as each read allocates a copy.


class Slots:
    """The open save file, nvm, and the buffer that is used for both.

    `file` is None if it could not be opened. It is never closed or flushed, because that would
    rewrite its folder's flash sector, where a power cut could lose the file.

    `can_write` says whether the file takes saves. It is false if the file is read-only, missing or
    short, and after any write to it has failed.
    """

    def __init__(self, file: IO[bytes] | None, nvm: Any, may_write: bool) -> None:
        self.buffer = bytearray(layout.BUFFER_SIZE)
        self.file = file
        self.nvm = nvm
        self.size = file.seek(0, _FROM_END) if file else 0  # This is the file's size in bytes.
        self.can_write = may_write and self.size >= FILE_SIZE

    def grow_buffer(self, size: int) -> None:
        """Make the buffer at least this large, in whole blocks. Its contents may be lost."""
        if size > len(self.buffer):
            padding = -size % BLOCK
            self.buffer = bytearray(size + padding)

    def write(self, slot: int, sequence: int, body_end: int) -> bool:
        """Write a save to a slot, or to nvm for `layout.NVM`. Return whether that succeeded.

        The body must already lie in the buffer, from the end of the header up to `body_end`. This
        adds the header, with the save's sequence number, and the checksum.
        """
        buffer = self.buffer
        size = body_end - layout.HEADER_SIZE
        struct.pack_into(layout.HEADER, buffer, 0, layout.MAGIC, sequence, layout.VERSION, size)
        struct.pack_into(layout.CHECKSUM, buffer, body_end, crc32(memoryview(buffer)[:body_end]))
        if slot == layout.NVM:
            try:
                # nvm accepts no memoryview, and writing the whole buffer wears it no more.
                self.nvm[0 : len(buffer)] = buffer
            except RuntimeError:
                return False
            # The firmware reports no error when worn cells fail to take a write.
            for start in range(0, body_end + layout.CHECKSUM_SIZE, _READ_BACK_SIZE):
                end = start + _READ_BACK_SIZE
                if self.nvm[start:end] != buffer[start:end]:
                    return False
            return True
        block_count = (body_end + layout.CHECKSUM_SIZE + BLOCK - 1) // BLOCK
        self.write_blocks(slot, memoryview(buffer)[: block_count * BLOCK])
        self.sync()
        return self.can_write

    def write_blocks(self, slot: int, blocks: bytes | memoryview) -> None:
        """Write whole blocks at a slot's start. They wait in the firmware's cache until `sync`."""
        if self.file and self.can_write:
            try:
                self.file.seek((slot + 1) * SLOT_SIZE)  # A slot's worth of padding comes first.
                self.file.write(blocks)
            except OSError:
                self.can_write = False

    def sync(self) -> None:
        """Send whatever waits in the firmware's cache to the flash."""
        if self.can_write:
            os.sync()

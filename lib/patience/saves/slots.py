"""Writes records to the slots of one file that never changes size, and to nvm.

A record passes through one buffer, because a crowded heap may have no room for another. It is
made at the start, and replaced only when a record has outgrown it.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from patience.saves import BLOCK, FILE_SIZE, SLOT_SIZE, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any


class Slots:
    def __init__(self, file: IO[bytes] | None, nvm: Any, may_write: bool) -> None:
        """The file stays open: closing or flushing it would rewrite its folder's sector."""
        self.buffer = bytearray(layout.BUFFER_SIZE)
        self.file, self.nvm = file, nvm
        self.size = file.seek(0, 2) if file else 0  # to its end
        self.can_write = may_write and self.size >= FILE_SIZE

    def make_room(self, size: int) -> None:
        """For a record of this size. What the buffer held may be gone."""
        if size > len(self.buffer):
            self.buffer = bytearray(size + -size % BLOCK)

    def write(self, slot: int, sequence: int, end: int) -> bool:
        """Seal and write the body that lies in the buffer up to `end`. False if that failed."""
        buffer, size = self.buffer, end - layout.BODY
        struct.pack_into(layout.HEADER, buffer, 0, layout.MAGIC, sequence, layout.VERSION, size)
        struct.pack_into(layout.CHECKSUM, buffer, end, crc32(memoryview(buffer)[:end]))
        if slot == layout.NVM:
            try:
                self.nvm[0 : len(buffer)] = buffer  # it takes no view, and wears the same
            except RuntimeError:
                return False
            return True
        blocks = (end + layout.CHECKSUM_SIZE + BLOCK - 1) // BLOCK
        self.put(slot, memoryview(buffer)[: blocks * BLOCK])
        self.sync()
        return self.can_write

    def put(self, slot: int, blocks: bytes | memoryview) -> None:
        """They wait in the firmware's cache until `sync`."""
        if self.file and self.can_write:
            try:
                self.file.seek((slot + 1) * SLOT_SIZE)
                self.file.write(blocks)
            except OSError:
                self.can_write = False

    def sync(self) -> None:
        if self.can_write:
            os.sync()

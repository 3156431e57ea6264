"""Where records go: slots in one file that never changes size, and a copy in nvm."""

from __future__ import annotations

import os
import struct
from binascii import crc32

import microcontroller
from micropython import const

from patience.saves import BLOCK, FILE_SIZE, PATH, SLOT_SIZE, SLOTS, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from patience.player import Player

VERSION = 1
NVM = -1  # stands in for a slot number
NO_FILE = "The drive cannot take saves.\nPress START before switching off."

# Every version keeps this envelope: magic, sequence, version, the body's size; body; CRC-32.
_HEADER = "<4sIHH"
_HEADER_SIZE = const(12)
_CHECKSUM_SIZE = const(4)
_MAGIC = b"PPat"
_STRIDE = const(7)  # neighbouring slots can share a sector, so successive records are kept apart


def checksum(data: bytes | memoryview) -> bytes:
    return struct.pack("<I", crc32(data))


class Store:
    def __init__(self) -> None:
        self.notice = ""  # for the player
        self.has_newer = False  # a later version's record; nothing is written while this holds
        self.sequence = self._size = 0
        self.mirror = b"", b""  # the checksums of the summary and the body that nvm holds
        self._data = bytearray(BLOCK)
        self.nvm: Any = microcontroller.nvm
        self.can_write = self._open("r+b") and self._size >= FILE_SIZE
        if not self._size:
            self._open("rb")

    def save(self, player: Player, may_mirror: bool = True, paused: bool = False) -> None:
        """Write a record. nvm wears fast, so it gets one only when it must."""
        if self.has_newer:
            return
        packed = [record.summary(player)] + record.rounds(player)
        size = sum(map(len, packed))
        self.sequence += 1
        end = _HEADER_SIZE + size + _CHECKSUM_SIZE
        # A record of the usual size reuses one buffer: a crowded heap may have no room for it.
        data = self._data if end <= BLOCK else bytearray(end + -end % BLOCK)
        struct.pack_into(_HEADER, data, 0, _MAGIC, self.sequence, VERSION, size)
        end = _HEADER_SIZE
        for piece in packed:
            data[end : end + len(piece)] = piece
            end += len(piece)
        data[end : end + _CHECKSUM_SIZE] = checksum(memoryview(data)[:end])
        if self.can_write:
            try:
                self._file.seek((self.slot(0) + 1) * SLOT_SIZE)
                self._file.write(data)
                os.sync()
            except OSError:
                self.can_write = False
                self.notice = NO_FILE
        # Comparing checksums spares keeping a second record in memory.
        summary, body = checksum(packed[0]), checksum(memoryview(data)[_HEADER_SIZE:end])
        wanted = summary != self.mirror[0] or (
            paused and not self.can_write and body != self.mirror[1]
        )
        if may_mirror and wanted:
            self.mirror = summary, body
            try:
                self.nvm[0 : len(data)] = data
            except RuntimeError:
                self.notice = "The backup memory is worn out."

    def slot(self, step: int) -> int:
        """The latest record's slot, or that of one to come."""
        return (self.sequence + step) * _STRIDE % SLOTS

    def header(self, slot: int) -> tuple[int, ...]:
        """The sequence, version and size that a slot claims; zeros if it has no record."""
        data = self.read(slot, 0, _HEADER_SIZE)
        return struct.unpack(_HEADER, data)[1:] if data.startswith(_MAGIC) else (0, 0, 0)

    def body(self, slot: int) -> bytes:
        """Empty unless the slot holds a whole record."""
        _, _, size = self.header(slot)
        size += _HEADER_SIZE
        data = self.read(slot, 0, size) if size < SLOT_SIZE else b""
        is_whole = self.read(slot, len(data), _CHECKSUM_SIZE) == checksum(data)
        return data[_HEADER_SIZE:] if is_whole else b""

    def read(self, slot: int, start: int, size: int) -> bytes:
        if slot == NVM:
            return bytes(self.nvm[start : start + size])
        start += (slot + 1) * SLOT_SIZE
        if start + size > self._size:  # seeking there would lengthen a writable FAT file
            return b""
        self._file.seek(start)
        return bytes(self._file.read(size))

    def _open(self, mode: str) -> bool:
        """The file stays open: closing or flushing it would rewrite its folder's sector."""
        try:
            self._file = open(PATH, mode)
        except OSError:
            return False
        self._size = self._file.seek(0, 2)  # to its end
        return True

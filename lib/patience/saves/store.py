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
_MAGIC = b"PPat"
_STRIDE = const(7)  # neighbouring slots can share a sector, so successive records are kept apart


def _checksum(data: bytes) -> bytes:
    return struct.pack("<I", crc32(data))


class Store:
    def __init__(self) -> None:
        self.notice = ""  # for the player
        self.has_newer = False  # a later version's record; nothing is written while this holds
        self.sequence = self._size = 0
        self.nvm: Any = microcontroller.nvm
        self.can_write = self._open("r+b") and self._size >= FILE_SIZE
        if not self._size:
            self._open("rb")

    def save(self, player: Player, may_mirror: bool = True, paused: bool = False) -> None:
        """Write a record. nvm wears fast, so it gets one only when it must."""
        if self.has_newer:
            return
        summary = record.summary(player)
        body = summary + record.rounds(player)
        self.sequence += 1
        data = struct.pack(_HEADER, _MAGIC, self.sequence, VERSION, len(body)) + body
        data += _checksum(data)
        data += bytes(-len(data) % BLOCK)
        if self.can_write:
            try:
                self._file.seek((self.slot(0) + 1) * SLOT_SIZE)
                self._file.write(data)
                os.sync()
            except OSError:
                self.can_write = False
                self.notice = NO_FILE
        start = body if paused and not self.can_write else summary
        if may_mirror and not self.body(NVM).startswith(start):
            self.nvm[0 : len(data)] = data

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
        checksum = _checksum(data)
        return data[_HEADER_SIZE:] if self.read(slot, len(data), len(checksum)) == checksum else b""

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

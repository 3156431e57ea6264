"""Where records go: slots in one file that never changes size, and a copy in nvm."""

from __future__ import annotations

import os
import struct
from binascii import crc32

import microcontroller
from micropython import const

from patience.player import Player
from patience.saves import BLOCK, FILE_SIZE, PATH, SLOT_SIZE, SLOTS, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Every version keeps this envelope: magic, version, the body's size, sequence; body; CRC-32.
_HEADER = "<4sHHI"
_HEADER_SIZE = const(12)
_CRC_SIZE = const(4)
_MAGIC = b"PPat"
_VERSION = 1

# Neighbouring slots can share a sector, so successive records are kept apart.
_STRIDE = 7
_FROM_END = const(2)
_NVM = const(-1)  # stands in for a slot number

# What `load` may have to tell the player.
DAMAGED = "The last save was damaged.\nThis is the one before it."
RESTORED = "Restored from the backup copy."
NO_FILE = "The drive cannot take saves.\nPress START before switching off."


def _checksum(data: bytes) -> bytes:
    return struct.pack("<I", crc32(data))


class Store:
    def __init__(self) -> None:
        self.notice = ""
        self.has_newer = False  # a later version's record; nothing is written while this holds
        self._sequence = self._size = 0
        self._mirror = b""  # the body that nvm holds
        self._nvm: Any = microcontroller.nvm
        self.can_write = self._open_file("r+b") and self._size >= FILE_SIZE
        if not self._size:
            self._open_file("rb")

    def load(self) -> Player:
        """The newest record that is whole and possible, or else a new player."""
        found = []
        for slot in range(_NVM, SLOTS):
            header = self._read(slot, 0, _HEADER_SIZE)
            if len(header) == _HEADER_SIZE and header.startswith(_MAGIC):
                found.append((struct.unpack(_HEADER, header)[3], slot))
        player = None
        for sequence, slot in sorted(found, reverse=True):
            version, body = self._open(slot)
            if not version:
                continue
            self._sequence = max(self._sequence, sequence)
            try:
                if version > _VERSION:
                    raise record.NewerError
                player = record.unpack(body)
            except record.NewerError:
                self.has_newer = True
                continue
            except ValueError:
                self.notice = DAMAGED
                continue
            if slot == _NVM and self.can_write:
                self.notice = self.notice or RESTORED
            break
        # A record that was torn or has rotted lies where the next would go.
        slot = self._slot(1)
        if any(self._read(slot, 0, BLOCK)) and not self._open(slot)[0]:
            self.notice = DAMAGED
        if not self.can_write:
            self.notice = self.notice or NO_FILE
        self._mirror = self._open(_NVM)[1]
        return player or Player()

    def save(self, player: Player, may_mirror: bool = True, paused: bool = False) -> None:
        """Write a record. nvm wears fast, so it gets one only when it must."""
        if self.has_newer:
            return
        summary = record.summary(player)
        body = summary + record.rounds(player)
        data = struct.pack(_HEADER, _MAGIC, _VERSION, len(body), self._sequence + 1) + body
        data += _checksum(data)
        data += bytes(-len(data) % BLOCK)
        if self.can_write:
            try:
                self._file.seek((self._slot(1) + 1) * SLOT_SIZE)
                self._file.write(data)
                os.sync()
            except OSError:
                self.can_write = False
                self.notice = NO_FILE
        self._sequence += 1
        is_needed = paused and not self.can_write and body != self._mirror
        if may_mirror and (is_needed or not self._mirror.startswith(summary)):
            self._nvm[: len(data)] = data
            self._mirror = body

    def reads_back(self) -> bool:
        """Whether the file holds the latest record, whole."""
        return self.can_write and self._open(self._slot(0))[0] == _VERSION

    def _open_file(self, mode: str) -> bool:
        """The file stays open: closing or flushing it would rewrite its folder's sector."""
        try:
            self._file = open(PATH, mode)
        except OSError:
            return False
        self._size = self._file.seek(0, _FROM_END)
        return True

    def _slot(self, ahead: int) -> int:
        return (self._sequence + ahead) * _STRIDE % SLOTS

    def _open(self, slot: int) -> tuple[int, bytes]:
        """A slot's version and body; version 0 if it holds no whole record."""
        header = self._read(slot, 0, _HEADER_SIZE)
        if len(header) == _HEADER_SIZE:
            _, version, size, _ = struct.unpack(_HEADER, header)
            if size <= SLOT_SIZE - _HEADER_SIZE - _CRC_SIZE:
                body = self._read(slot, _HEADER_SIZE, size)
                if self._read(slot, _HEADER_SIZE + size, _CRC_SIZE) == _checksum(header + body):
                    return version, body
        return 0, b""

    def _read(self, slot: int, start: int, size: int) -> bytes:
        if slot == _NVM:
            return bytes(self._nvm[start : start + size])
        start += (slot + 1) * SLOT_SIZE
        # Seeking past the end of a writable FAT file would lengthen it.
        if start + size > self._size:
            return b""
        self._file.seek(start)
        data: bytes = self._file.read(size)
        return data

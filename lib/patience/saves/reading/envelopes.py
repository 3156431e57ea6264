"""Finds the undamaged records in the slots, whatever their format."""

from __future__ import annotations

import struct
from binascii import crc32

from patience.saves import BLOCK, SLOT_SIZE, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.slots import Slots


class Envelope:
    """Of a record whose checksum holds."""

    def __init__(self, slot: int, sequence: int, version: int, size: int) -> None:
        self.slot, self.sequence, self.version, self.size = slot, sequence, version, size


def is_blank(slots: Slots, slot: int) -> bool:
    return not any(_read(slots, slot, 0, layout.BODY))


def find(slots: Slots, slot: int) -> Envelope | None:
    header = _read(slots, slot, 0, layout.BODY)
    if len(header) < layout.BODY or not header.startswith(layout.MAGIC):
        return None
    _, sequence, version, size = struct.unpack(layout.HEADER, header)
    checksum, end = crc32(header), layout.BODY + size
    for start in range(layout.BODY, end, BLOCK):
        checksum = crc32(_read(slots, slot, start, min(BLOCK, end - start)), checksum)
    if _read(slots, slot, end, layout.CHECKSUM_SIZE) != struct.pack(layout.CHECKSUM, checksum):
        return None
    return Envelope(slot, sequence, version, size)


def body(slots: Slots, record: Envelope) -> memoryview:
    """It lies in the buffer, so it lasts until the next is read or written."""
    slots.make_room(layout.BODY + record.size + layout.CHECKSUM_SIZE)
    view = memoryview(slots.buffer)[: record.size]
    for start in range(0, record.size, BLOCK):
        end = min(start + BLOCK, record.size)
        view[start:end] = _read(slots, record.slot, layout.BODY + start, end - start)
    return view


def _read(slots: Slots, slot: int, start: int, size: int) -> bytes:
    if slot == layout.NVM:
        return bytes(slots.nvm[start : start + size])
    start += (slot + 1) * SLOT_SIZE
    if not slots.file or start + size > slots.size:  # seeking there would lengthen a FAT file
        return b""
    slots.file.seek(start)
    return slots.file.read(size)

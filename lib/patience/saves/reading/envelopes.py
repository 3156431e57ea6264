"""Finds the undamaged saves in the slots of the save file and in nvm, the chip's own memory.

In every format, a save's body lies in the same envelope: a header before it, and a checksum after
it. This module reads the envelope and fetches the body, but does not interpret the body. The slot
number `layout.NVM` stands for nvm.
"""

from __future__ import annotations

import struct
from binascii import crc32

from patience.saves import BLOCK, SLOT_SIZE, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.slots import Slots


class Envelope:
    """Says where a save with a correct checksum lies, and what its header holds.

    A higher `sequence` means a later save. `version` is its format, and `size` is its body's.
    """

    def __init__(self, slot: int, sequence: int, version: int, size: int) -> None:
        self.slot, self.sequence, self.version, self.size = slot, sequence, version, size


def is_blank(slots: Slots, slot: int) -> bool:
    """Return whether a slot is unused: its header is all zeros, or is beyond the file's end."""
    return not any(_read(slots, slot, 0, layout.HEADER_SIZE))


def is_file_unreadable(slots: Slots) -> bool:
    """Return whether the open file refuses reads, as it does for good once an access has failed."""
    try:
        if slots.file:
            slots.file.read(1)
    except OSError:
        return True
    return False


def read_envelope(slots: Slots, slot: int) -> Envelope | None:
    """Return the envelope of the save in a slot, or None if it is missing or damaged."""
    header = _read(slots, slot, 0, layout.HEADER_SIZE)
    if len(header) < layout.HEADER_SIZE or not header.startswith(layout.MAGIC):
        return None
    _, sequence, version, size = struct.unpack(layout.HEADER, header)
    end = layout.HEADER_SIZE + size
    checksum = crc32(header)
    for start in range(layout.HEADER_SIZE, end, BLOCK):
        checksum = crc32(_read(slots, slot, start, min(BLOCK, end - start)), checksum)
    if _read(slots, slot, end, layout.CHECKSUM_SIZE) != struct.pack(layout.CHECKSUM, checksum):
        return None
    return Envelope(slot, sequence, version, size)


def read_body(slots: Slots, envelope: Envelope) -> memoryview:
    """Return a save's body, as a view of the shared buffer. The next read or save overwrites it."""
    slots.grow_buffer(layout.HEADER_SIZE + envelope.size + layout.CHECKSUM_SIZE)
    view = memoryview(slots.buffer)[: envelope.size]
    for start in range(0, envelope.size, BLOCK):
        end = min(start + BLOCK, envelope.size)
        view[start:end] = _read(slots, envelope.slot, layout.HEADER_SIZE + start, end - start)
    return view


def _read(slots: Slots, slot: int, start: int, size: int) -> bytes:
    """Return `size` bytes from an offset in a slot, or no bytes unless all of them can be read."""
    if slot == layout.NVM:
        return bytes(slots.nvm[start : start + size])
    start += (slot + 1) * SLOT_SIZE  # The file starts with a slot's worth of padding.
    # On a FAT drive, seeking past the end would lengthen the file.
    if not slots.file or start + size > slots.size:
        return b""
    try:
        slots.file.seek(start)
        return slots.file.read(size)
    except OSError:
        return b""

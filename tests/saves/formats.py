"""Reads and writes records as docs/saves.md describes them, without the board's code."""

import struct
import zlib
from typing import NamedTuple

SLOT = 4096
PLACES = (8, 24)
IN_PLAY, WAITING, BACKUP, SETTINGS, STATISTICS, SEEN, LESSONS, TOLD = range(1, 9)
SET_ASIDE, TIME, ODOMETER, RESULTS, RECENT, LAST_GRADED, STARS, ACHIEVEMENTS, END = range(9, 18)
_HEADER = "<4sIHH"


class Saved(NamedTuple):
    sequence: int
    version: int
    body: bytes

    def sealed(self):
        start = struct.pack(_HEADER, b"PPat", self.sequence, self.version, len(self.body))
        return start + self.body + struct.pack("<I", zlib.crc32(start + self.body))

    def sections(self):
        found, rest = {}, self.body
        while rest:
            tag, size = struct.unpack_from("<BH", rest)
            found[tag], rest = rest[3 : 3 + size], rest[3 + size :]
        return found

    def with_section(self, tag, content):
        sections = (self.sections() | {tag: content}).items()
        return self._replace(body=b"".join(struct.pack("<BH", t, len(c)) + c for t, c in sections))

    def with_bytes(self, offset, content):
        return self._replace(body=self.body[:offset] + content + self.body[offset + len(content) :])


def start_of(slot):
    return (slot + 1) * SLOT


def read(data, start=0):
    """None unless a record starts there."""
    magic, sequence, version, size = struct.unpack_from(_HEADER, data, start)
    body = bytes(data[start + 12 : start + 12 + size])
    return Saved(sequence, version, body) if magic == b"PPat" else None


def records(file):
    """By slot."""
    return {slot: it for slot in range(32) if (it := read(file, start_of(slot)))}


def newest(file, slots=range(32)):
    """Its slot, and the record."""
    found = [(slot, it) for slot, it in records(file).items() if slot in slots]
    return max(found, key=lambda pair: pair[1].sequence)


def write(file, slot, record):
    sealed = record.sealed()
    file[start_of(slot) : start_of(slot) + len(sealed)] = sealed


def renumbered(file, last):
    """A format 1 file as it would be had its newest record been given this sequence."""
    moved, shift = bytearray(len(file)), last - newest(file)[1].sequence
    for record in records(file).values():
        sequence = record.sequence + shift
        write(moved, sequence * 7 % 32, record._replace(sequence=sequence))
    return moved

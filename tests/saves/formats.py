"""Reads and writes saved records as the docs describe them, without the board's code.

The save file is a row of equal slots. A record in a slot is a header, a body and a checksum, and
the record with the highest sequence number is the newest. In format 2 a body is tagged sections.
"""

import struct
import zlib
from typing import NamedTuple

SLOT = 4096
SLOTS = 32
# A snapshot, which is a record of the whole profile, starts in one of these two slots.
PLACES = (8, 24)
# These are the tags of the sections. END is one more than the last tag.
IN_PLAY, WAITING, BACKUP, SETTINGS, STATISTICS, SEEN, LESSONS, TOLD = range(1, 9)
SET_ASIDE, TIME, GAMES_ENDED, RESULTS, RECENT, LAST_GRADED, STARS, ACHIEVEMENTS = range(9, 17)
DEAL_CHOICES, SECOND_ROAD_STARS, LEVEL_SCORES, BEST_TIMES = range(17, 21)
RECENT_TIMES, KEPT, BEST_DEPTHS, END = range(21, 25)

_MAGIC = b"PPat"
# A record starts with the magic, its sequence number, its version and the size of its body.
_HEADER = struct.Struct("<4sIHH")
# A section starts with its tag and the size of its content.
_SECTION_HEADER = struct.Struct("<BH")


class Record(NamedTuple):
    sequence: int
    version: int
    body: bytes

    def sealed(self):
        """Return the record as it is stored, with its header and a true checksum."""
        start = _HEADER.pack(_MAGIC, self.sequence, self.version, len(self.body))
        return start + self.body + struct.pack("<I", zlib.crc32(start + self.body))

    def sections(self):
        """Return the content of each section, by tag. Of several with one tag, it is the last."""
        return dict(self.all_sections())

    def all_sections(self):
        """Return the tag and the content of each section, in order."""
        found, rest = [], self.body
        while rest:
            tag, size = _SECTION_HEADER.unpack_from(rest)
            end = _SECTION_HEADER.size + size
            found.append((tag, rest[_SECTION_HEADER.size : end]))
            rest = rest[end:]
        return found

    def with_section(self, tag, content):
        """Return a copy in which this section is added or replaced."""
        sections = self.sections() | {tag: content}
        packed = (_SECTION_HEADER.pack(key, len(data)) + data for key, data in sections.items())
        return self._replace(body=b"".join(packed))

    def with_bytes(self, offset, content):
        """Return a copy whose body is overwritten with `content` at `offset`."""
        return self._replace(body=self.body[:offset] + content + self.body[offset + len(content) :])


def start_of(slot):
    """Return a slot's offset in the file, which begins with one unused slot."""
    return (slot + 1) * SLOT


def read(data, start=0):
    """Return the record at this offset, or None. Its checksum is not checked."""
    magic, sequence, version, size = _HEADER.unpack_from(data, start)
    body_start = start + _HEADER.size
    body = bytes(data[body_start : body_start + size])
    return Record(sequence, version, body) if magic == _MAGIC else None


def records(file):
    """Return the file's records, by slot."""
    return {slot: record for slot in range(SLOTS) if (record := read(file, start_of(slot)))}


def newest(file, slots=range(SLOTS)):
    """Return the slot and the record with the highest sequence number among these slots."""
    found = [(slot, record) for slot, record in records(file).items() if slot in slots]
    return max(found, key=lambda pair: pair[1].sequence)


def write(file, slot, record):
    sealed = record.sealed()
    file[start_of(slot) : start_of(slot) + len(sealed)] = sealed


def renumbered(file, last):
    """Return a format 1 file as it would be if its newest record had the sequence `last`."""
    moved, shift = bytearray(len(file)), last - newest(file)[1].sequence
    for record in records(file).values():
        sequence = record.sequence + shift
        # Format 1 chose a record's slot from its sequence number in this way.
        write(moved, sequence * 7 % SLOTS, record._replace(sequence=sequence))
    return moved

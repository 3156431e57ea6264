"""Reads the fonts, pictures, texts and tables of deals, which the build packs into one file.

The pack holds the number of assets, a key for each, where each begins and the last ends, and
then their bytes. Their sources are in sim/assets/.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

PACK = "lib/patience/linked/assets.bin"  # from the drive's root, where code.py starts

COUNT, COUNT_SIZE = "<H", 2
KEY, KEY_SIZE = "<I", 4
OFFSET, OFFSET_SIZE = "<I", 4
_START_AND_END = "<II"


def key_of(name: str) -> bytes:
    return struct.pack(KEY, crc32(name.encode()))


def open_pack() -> BinaryIO:
    return open(PACK, "rb")


def seek_asset(pack: BinaryIO, name: str) -> int:
    """Move to the start of an asset, and return its size. Raises OSError if there is none."""
    keys = pack.read(KEY_SIZE * struct.unpack(COUNT, pack.read(COUNT_SIZE))[0])
    index = keys.find(key_of(name)) // KEY_SIZE
    if index < 0:
        raise OSError("there is no asset " + name)
    pack.seek(COUNT_SIZE + len(keys) + OFFSET_SIZE * index)
    start, end = struct.unpack(_START_AND_END, pack.read(2 * OFFSET_SIZE))
    pack.seek(start)
    return int(end - start)


def read_lines(name: str) -> list[str]:
    with open_pack() as pack:
        return pack.read(seek_asset(pack, name)).decode().splitlines()

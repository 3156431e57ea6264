"""Reads the assets (fonts, pictures, texts and tables of deals) from the one file that packs them.

The pack holds the number of assets, a key for each, the offset where each begins, the offset where
the last ends, and then the assets' bytes. The build makes it from the files in sim/assets/.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# This path is relative to the drive's root, where code.py starts.
PACK = "lib/patience/linked/assets.bin"

# These are the `struct` format and the size in bytes of each kind of field.
COUNT, COUNT_SIZE = "<H", 2
KEY, KEY_SIZE = "<I", 4
OFFSET, OFFSET_SIZE = "<I", 4
_START_AND_END = "<II"


def key_of(name: str) -> bytes:
    """Return the key that stands for an asset's name in the pack, which holds no names."""
    return struct.pack(KEY, crc32(name.encode()))


def open_pack() -> BinaryIO:
    return open(PACK, "rb")


def seek_asset(pack: BinaryIO, name: str) -> int:
    """Move a newly opened pack to the start of an asset, and return the asset's size.

    Raise OSError if the pack has no such asset.
    """
    asset_count = struct.unpack(COUNT, pack.read(COUNT_SIZE))[0]
    keys = pack.read(KEY_SIZE * asset_count)
    index = keys.find(key_of(name)) // KEY_SIZE
    if index < 0:
        raise OSError("there is no asset " + name)
    pack.seek(COUNT_SIZE + len(keys) + OFFSET_SIZE * index)
    start, end = struct.unpack(_START_AND_END, pack.read(2 * OFFSET_SIZE))
    pack.seek(start)
    return int(end - start)


def read_lines(name: str) -> list[str]:
    """Return the lines of a text asset."""
    with open_pack() as pack:
        return pack.read(seek_asset(pack, name)).decode().splitlines()


def has_asset(name: str) -> bool:
    try:
        with open_pack() as pack:
            seek_asset(pack, name)
    except OSError:
        return False
    return True

"""Finds where a file lies in a FAT12 or FAT16 volume, which mtools does not say."""

import struct

from .flash_chip import BLOCK

# Bytes a block, blocks a cluster, reserved blocks, FATs, root entries and blocks a FAT.
_BOOT_RECORD = struct.Struct("<11xHBHBH3xH")
_ENTRY = struct.Struct("<11s15xH4x")  # the short name and the first cluster
_STEM, _EXTENSION = 8, 3
_FIRST_CLUSTER = 2


def first_block(image: bytes | bytearray, name: str) -> int | None:
    """The block that starts a root file with a short name. None if it is absent or empty."""
    block_size, cluster_size, reserved, fats, entries, fat_size = _BOOT_RECORD.unpack_from(image)
    root, root_size = reserved + fats * fat_size, entries * _ENTRY.size
    if block_size != BLOCK or root * BLOCK + root_size > len(image):
        return None  # not formatted
    stem, _, extension = name.upper().partition(".")
    wanted = (stem.ljust(_STEM) + extension.ljust(_EXTENSION)).encode()
    for found, cluster in _ENTRY.iter_unpack(image[root * BLOCK : root * BLOCK + root_size]):
        if found == wanted and cluster >= _FIRST_CLUSTER:
            return int(root + root_size // BLOCK + (cluster - _FIRST_CLUSTER) * cluster_size)
    return None

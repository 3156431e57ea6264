"""Finds where a file lies in a FAT12 or FAT16 volume, which mtools does not say."""

import struct

from .flash_chip import BLOCK_SIZE

# The boot record gives the bytes in a block, the blocks in a cluster, the reserved blocks, the
# number of FATs, the entries in the root folder, and the blocks in a FAT.
_BOOT_RECORD = struct.Struct("<11xHBHBH3xH")
# A folder's entry gives a file's short name and its first cluster.
_ENTRY = struct.Struct("<11s15xH4x")
_STEM_LENGTH, _EXTENSION_LENGTH = 8, 3
_FIRST_CLUSTER = 2


def first_block(image: bytes | bytearray, name: str) -> int | None:
    """Return the number of the block at which a file starts. It must be an 8.3 name in the root.

    Return None if the file is absent or empty, or if the volume is not formatted.
    """
    block_size, cluster_blocks, reserved, fats, entries, fat_blocks = _BOOT_RECORD.unpack_from(
        image
    )
    root_start = (reserved + fats * fat_blocks) * BLOCK_SIZE
    root_end = root_start + entries * _ENTRY.size
    is_formatted = block_size == BLOCK_SIZE and root_end <= len(image)
    if not is_formatted:
        return None
    stem, _, extension = name.upper().partition(".")
    wanted = (stem.ljust(_STEM_LENGTH) + extension.ljust(_EXTENSION_LENGTH)).encode()
    for short_name, cluster in _ENTRY.iter_unpack(image[root_start:root_end]):
        if short_name == wanted and cluster >= _FIRST_CLUSTER:
            # The clusters begin where the root folder ends.
            return int(root_end // BLOCK_SIZE + (cluster - _FIRST_CLUSTER) * cluster_blocks)
    return None

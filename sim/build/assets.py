"""Packs the fonts, pictures, texts and tables into one file. patience.assets reads it.

Many small files would waste the drive, above all beside the 4 KB that a Mac adds for each.
"""

import struct
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from patience import assets

FOLDER = Path(__file__).resolve().parents[1] / "assets"


def pack(files: Mapping[str, bytes]) -> bytes:
    keys = b"".join(map(assets.key_of, files))
    for index, name in enumerate(files):
        if keys.find(assets.key_of(name)) != index * assets.KEY_SIZE:
            raise ValueError(f"the asset {name} needs another name: its key is not unique")
    first = struct.calcsize(assets.COUNT) + len(keys) + assets.OFFSET_SIZE * (len(files) + 1)
    offsets = accumulate(map(len, files.values()), initial=first)
    directory = keys + b"".join(struct.pack(assets.OFFSET, it) for it in offsets)
    return struct.pack(assets.COUNT, len(files)) + directory + b"".join(files.values())

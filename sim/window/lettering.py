"""The game's own type, for the window to write in and to recognise on the screen."""

import struct
from functools import cache

import pygame

from patience.ui.art import GLYPHS, SYMBOLS

from ..build import assets

_FILE = (assets.FOLDER / "text.font").read_bytes()
_HEADER = struct.Struct(f"<{GLYPHS + 2}H")
HEIGHT, *_EDGES = _HEADER.unpack_from(_FILE)


@cache
def _sheet() -> list[int]:
    size = (_EDGES[-1] + 7) // 8
    starts = range(_HEADER.size, _HEADER.size + HEIGHT * size, size)
    rows = [int.from_bytes(_FILE[start : start + size], "little") for start in starts]
    return [sum((row >> x & 1) << y for y, row in enumerate(rows)) for x in range(_EDGES[-1])]


def columns(text: str) -> list[int]:
    """A number for each column of pixels, with a bit for each row that has ink."""
    found = []
    for letter in text:
        is_plain = " " <= letter <= "~"
        glyph = SYMBOLS.index(letter) if letter in SYMBOLS else ord(letter if is_plain else "?")
        found += _sheet()[_EDGES[glyph] : _EDGES[glyph + 1]]
    return found


def write(surface: pygame.Surface, middle: int, top: int, text: str, ink: pygame.Color) -> None:
    line = columns(text)
    for x, column in enumerate(line, middle - (len(line) - 1) // 2):
        for y in range(HEIGHT):
            if column >> y & 1:
                surface.set_at((x, top + y), ink)

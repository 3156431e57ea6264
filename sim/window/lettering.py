"""Reads the game's own font, so that the window can write in it and recognise it on the screen.

The font file holds one sheet, with all the glyphs side by side. Its header gives the sheet's
height, then the x at which each glyph starts, and last the sheet's width. The sheet's rows follow,
each padded to whole bytes, with one bit for a pixel and the leftmost in the lowest bit.
"""

import struct
from functools import cache

import pygame

from patience.ui.art import GLYPH_COUNT, SYMBOLS

from ..build import assets

_FONT = (assets.FOLDER / "text.font").read_bytes()
_HEADER = struct.Struct(f"<{GLYPH_COUNT + 2}H")
HEIGHT, *_GLYPH_EDGES = _HEADER.unpack_from(_FONT)


@cache
def _sheet_columns() -> list[int]:
    """Return the whole sheet, in the form that `pixel_columns` describes."""
    width = _GLYPH_EDGES[-1]
    row_bytes = (width + 7) // 8
    starts = range(_HEADER.size, _HEADER.size + HEIGHT * row_bytes, row_bytes)
    rows = [int.from_bytes(_FONT[start : start + row_bytes], "little") for start in starts]
    return [sum((row >> x & 1) << y for y, row in enumerate(rows)) for x in range(width)]


def _glyph_index(character: str) -> int:
    """Return a character's position in the font. One that the font lacks is drawn as "?"."""
    if character in SYMBOLS:
        return SYMBOLS.index(character)
    return ord(character if " " <= character <= "~" else "?")


def pixel_columns(text: str) -> list[int]:
    """Return a number for each column of a text's pixels, with bit y set if row y is ink."""
    columns = []
    for glyph in map(_glyph_index, text):
        columns += _sheet_columns()[_GLYPH_EDGES[glyph] : _GLYPH_EDGES[glyph + 1]]
    return columns


def text_width(text: str) -> int:
    return len(pixel_columns(text))


def write(surface: pygame.Surface, centre_x: int, top: int, text: str, ink: pygame.Color) -> None:
    """Draw one line of text, centred on `centre_x`."""
    columns = pixel_columns(text)
    left = centre_x - (len(columns) - 1) // 2
    for x, column in enumerate(columns, left):
        for y in range(HEIGHT):
            if column >> y & 1:
                surface.set_at((x, top + y), ink)

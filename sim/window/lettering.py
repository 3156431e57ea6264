"""Reads the game's own fonts, so that the window can write in them.

A font's file holds one sheet, with all the glyphs side by side. Its header gives the sheet's
height, then the x at which each glyph starts, and last the sheet's width. The sheet's rows follow,
each padded to whole bytes, with one bit for a pixel and the leftmost in the lowest bit.
"""

import struct

import pygame

from patience.ui.art import GLYPH_COUNT, SYMBOLS

from ..build import assets

_HEADER = struct.Struct(f"<{GLYPH_COUNT + 2}H")


def _glyph_index(character: str) -> int:
    """Return a character's position in a font. One that the fonts lack is drawn as "?"."""
    if character in SYMBOLS:
        return SYMBOLS.index(character)
    return ord(character if " " <= character <= "~" else "?")


class Font:
    def __init__(self, name: str) -> None:
        content = (assets.FOLDER / f"{name}.font").read_bytes()
        height, *edges = _HEADER.unpack_from(content)
        self.height: int = height
        self._edges: list[int] = edges
        row_bytes = (edges[-1] + 7) // 8
        starts = range(_HEADER.size, _HEADER.size + height * row_bytes, row_bytes)
        self._rows = [int.from_bytes(content[it : it + row_bytes], "little") for it in starts]

    def width(self, text: str) -> int:
        return len(self._columns(text))

    def write(
        self, surface: pygame.Surface, centre: tuple[int, int], text: str, ink: pygame.Color
    ) -> None:
        """Draw one line of text, centred on a point."""
        columns = self._columns(text)
        for x, column in enumerate(columns, centre[0] - (len(columns) - 1) // 2):
            for y, row in enumerate(self._rows, centre[1] - self.height // 2):
                if row >> column & 1:
                    surface.set_at((x, y), ink)

    def _columns(self, text: str) -> list[int]:
        """List the columns of the sheet that make up a text."""
        edges = self._edges
        return [x for it in map(_glyph_index, text) for x in range(edges[it], edges[it + 1])]


NORMAL, SMALL = Font("text"), Font("small")

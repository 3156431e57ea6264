"""A bitmap, and the few ways to draw on one."""

from __future__ import annotations

from array import array

import bitmaptools
import displayio

from patience.assets import open_pack, seek_asset
from patience.ui.art import CLEAR, COLOURS, FOUR_COLOUR_DECK, GLYPHS, PURPLE, SYMBOLS

WIDTH = 160
HEIGHT = 128
LINE = 11  # the height of a line of text, margins included

# Alignments, in halves of the text's width.
LEFT, CENTRE, RIGHT = range(3)

_BAND_ROWS = 4  # of a picture, read at a time
_GLYPH_INK = 1
_SYMBOL_SIZE = 3  # bytes of UTF-8
_SYMBOLS = [int.from_bytes(symbol.encode(), "big") for symbol in SYMBOLS]


class Font:
    def __init__(self, name: str) -> None:
        with open_pack() as file:
            seek_asset(file, name + ".font")
            self.height = array("H", file.read(2))[0]
            self.edges = array("H", file.read(2 * (GLYPHS + 1)))
            self.sheet = displayio.Bitmap(self.edges[GLYPHS], self.height, 2)
            bitmaptools.readinto(self.sheet, file, 1)


class Style:
    """What all surfaces share."""

    def __init__(self) -> None:
        self.small, self.normal, self.big = Font("small"), Font("text"), Font("big")
        self.suit_colours = FOUR_COLOUR_DECK
        self.back = PURPLE  # the colour of face-down cards
        self.strip = displayio.Bitmap(WIDTH, LINE, COLOURS)

    def render_line(self, text: bytes, colour: int, font: Font) -> int:
        """Put a line on `strip`, and return its width.

        Glyphs have no colour of their own, so everything but their ink is
        cleared from a strip of the colour.
        """
        strip, sheet, edges, blit = self.strip, font.sheet, font.edges, bitmaptools.blit
        strip.fill(colour)
        width = symbol = 0
        for glyph in text:  # bytes, because making a string of each letter is slow
            if glyph >= GLYPHS:
                symbol = (symbol << 8) | glyph
                if symbol < 1 << 8 * (_SYMBOL_SIZE - 1):
                    continue
                glyph, symbol = _SYMBOLS.index(symbol), 0
            left, right = edges[glyph], edges[glyph + 1]
            blit(strip, sheet, width, 0, x1=left, x2=right, skip_source_index=_GLYPH_INK)
            width += right - left
        return width


def left_edge(x: int, width: int, align: int) -> int:
    """Of a line of text, whose last column is blank."""
    return x - (width - 1) * align // 2


class Surface:
    def __init__(self, width: int, height: int, style: Style | None = None) -> None:
        self.bitmap = displayio.Bitmap(width, height, COLOURS)
        self.style = style or Style()

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.mark_dirty(x, y, x + width, y + height)
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def fill_inside(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A quicker `fill`, for inside what has just been filled."""
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def blit_from(
        self, x: int, y: int, source: Surface, x1: int, y1: int, x2: int, y2: int
    ) -> None:
        """Copy a box of another surface, also inside what has just been filled."""
        bitmaptools.blit(
            self.bitmap, source.bitmap, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=CLEAR
        )

    def box(self, x: int, y: int, width: int, height: int, edge: int, colour: int) -> None:
        self.fill(x, y, width, height, edge)
        self.fill_inside(x + 1, y + 1, width - 2, height - 2, colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        size = 2
        for side in range(2):
            self.fill(x, y + side * (height - size), width, size, colour)
            self.fill(x + side * (width - size), y, size, height, colour)

    def text(
        self,
        x: int,
        y: int,
        text: str | bytes,
        colour: int,
        font: Font | None = None,
        align: int = LEFT,
        paper: int = CLEAR,
    ) -> int:
        """Write a line, perhaps on a slip of `paper`, and return its width."""
        if not text:
            return 0
        style = self.style
        font = font or style.normal
        width = style.render_line(text.encode() if isinstance(text, str) else text, colour, font)
        height = font.height
        if align:
            x = left_edge(x, width, align)
        if paper:
            self.fill(x - 1, y - 1, width + 1, height + 1, paper)
        self.mark_dirty(x, y, x + width, y + height)
        bitmaptools.blit(
            self.bitmap, style.strip, x, y, x2=width, y2=height, skip_source_index=CLEAR
        )
        return width

    def picture(self, x: int, y: int, name: str) -> None:
        """Draw a picture with its middle at x, y. It comes from flash a band at a time."""
        with open_pack() as file:
            seek_asset(file, name + ".pic")
            width, height = file.read(2)
            x, y = x - width // 2, y - height // 2
            self.mark_dirty(x, y, x + width, y + height)
            band = displayio.Bitmap(width, _BAND_ROWS, COLOURS)
            for top in range(y, y + height, _BAND_ROWS):
                bitmaptools.readinto(band, file, 4)
                bitmaptools.blit(self.bitmap, band, x, top, skip_source_index=CLEAR)

    def mark_dirty(self, left: int, top: int, right: int, bottom: int) -> None:
        """This box is about to be drawn on."""

"""Surfaces: bitmaps that can be drawn on with rectangles, text and pictures.

A colour is a palette index from `art`. Unless a method says otherwise, x, y is the top left corner.
Fonts and pictures are read from the pack, the one file that holds all assets. This code runs for
everything that is drawn, so it avoids needless calls and allocations.
"""

from __future__ import annotations

from array import array

import displayio
from bitmaptools import blit, fill_region, readinto

from patience.assets import open_pack, seek_asset
from patience.ui.art import (
    COLOUR_COUNT,
    FOUR_COLOUR_DECK,
    GLYPH_COUNT,
    PURPLE,
    SYMBOLS,
    TRANSPARENT,
)

# These give the display's size in pixels.
WIDTH = 160
HEIGHT = 128
LINE_HEIGHT = 11  # A line of text is this high, margins included.

# An alignment's value is the number of halves of the text's width that lie to the left of x.
LEFT, CENTRE, RIGHT = range(3)

_PICTURE_BITS_PER_PIXEL = 4
_BAND_ROWS = 4  # A picture is read this many rows at a time.

_FONT_COLOURS = 2
_FONT_BITS_PER_PIXEL = 1
_FONT_NUMBER_SIZE = 2  # A font file's height and edges are numbers of this many bytes.
_DESCENDER_ROWS = 2  # Letters such as g and p reach this far below the others.
_GLYPH_STROKE = 1  # In a font's sheet, this value marks the pixels that make up a glyph.

# A symbol is a character that is not ASCII, such as ♠ or Ⓐ. It is three bytes of UTF-8, which are
# gathered into one integer to look it up. That stays below this limit until all three are there.
_PARTIAL_SYMBOL_LIMIT = 1 << 16
_SYMBOL_CODES = [int.from_bytes(symbol.encode(), "big") for symbol in SYMBOLS]


class Font:
    """A font whose glyphs stand side by side in one bitmap, the sheet.

    Glyph n takes the columns from `edges[n]` up to `edges[n + 1]`, of which the last is blank.
    The font's file holds the height, then the edges, then the sheet.
    """

    def __init__(self, name: str) -> None:
        with open_pack() as file:
            seek_asset(file, name + ".font")
            self.height = array("H", file.read(_FONT_NUMBER_SIZE))[0]
            self.edges = array("H", file.read(_FONT_NUMBER_SIZE * (GLYPH_COUNT + 1)))
            self.sheet = displayio.Bitmap(self.edges[GLYPH_COUNT], self.height, _FONT_COLOURS)
            readinto(self.sheet, file, _FONT_BITS_PER_PIXEL)


class ShortFont(Font):
    """A font without the rows below its baseline. It is quicker, if no glyph reaches into them."""

    def __init__(self, font: Font) -> None:
        self.height = font.height - _DESCENDER_ROWS
        self.edges, self.sheet = font.edges, font.sheet


class Style:
    """The fonts, the cards' colours and the scratch bitmap for text, which surfaces share."""

    def __init__(self) -> None:
        self.small, self.normal, self.big = Font("small"), Font("text"), Font("big")
        self.short = ShortFont(self.normal)
        self.suit_colours = FOUR_COLOUR_DECK
        self.back_colour = PURPLE  # This is the colour of face-down cards.
        self.line_buffer = displayio.Bitmap(WIDTH, LINE_HEIGHT, COLOUR_COUNT)

    def render_line(self, text: bytes, colour: int, font: Font) -> int:
        """Render a line of UTF-8 text into the scratch bitmap, and return its width in pixels.

        Glyphs have no colour of their own. So the bitmap is filled with the colour, and each glyph
        is copied over it without its strokes, which makes all around the strokes transparent.
        """
        # Locals are quicker than attributes in the loop.
        buffer, sheet = self.line_buffer, font.sheet
        edges, rows = font.edges, font.height
        buffer.fill(colour)
        width = symbol = 0
        # The text is bytes because making a string of each letter would be slow.
        for glyph in text:
            if glyph >= GLYPH_COUNT:  # This byte is not ASCII, so it is part of a symbol.
                symbol = (symbol << 8) | glyph
                if symbol < _PARTIAL_SYMBOL_LIMIT:
                    continue
                glyph = _SYMBOL_CODES.index(symbol)
                symbol = 0
            left, right = edges[glyph], edges[glyph + 1]
            blit(
                buffer, sheet, width, 0, x1=left, x2=right, y2=rows, skip_source_index=_GLYPH_STROKE
            )
            width += right - left
        return width


def left_edge(x: int, width: int, align: int) -> int:
    """Return where a line of text starts when aligned at x. Its blank last column is ignored."""
    return x - (width - 1) * align // 2


class Surface:
    """A bitmap to draw on. Without a `style` to share, it loads fonts of its own."""

    def __init__(self, width: int, height: int, style: Style | None = None) -> None:
        self.bitmap = displayio.Bitmap(width, height, COLOUR_COUNT)
        self.style = style or Style()

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.mark_dirty(x, y, x + width, y + height)
        fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def fill_inside(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fill a rectangle without marking it dirty, which is quicker than `fill`.

        Use this only inside an area that has just been filled or marked dirty.
        """
        fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def blit_from(
        self, x: int, y: int, source: Surface, x1: int, y1: int, x2: int, y2: int
    ) -> None:
        """Copy the box from x1, y1 up to x2, y2 of another surface, but for transparent pixels.

        Nothing is marked dirty, so use this only where `fill_inside` could be used.
        """
        blit(
            self.bitmap,
            source.bitmap,
            x,
            y,
            x1=x1,
            y1=y1,
            x2=x2,
            y2=y2,
            skip_source_index=TRANSPARENT,
        )

    def box(self, x: int, y: int, width: int, height: int, border_colour: int, colour: int) -> None:
        """Draw a filled rectangle, whose outermost pixels are a border of another colour."""
        self.fill(x, y, width, height, border_colour)
        self.fill_inside(x + 1, y + 1, width - 2, height - 2, colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Draw the outline of a rectangle, and leave what is inside it untouched."""
        thickness = 2
        # Side 0 is the top and the left, and side 1 is the bottom and the right.
        for side in range(2):
            self.fill(x, y + side * (height - thickness), width, thickness, colour)
            self.fill(x + side * (width - thickness), y, thickness, height, colour)

    def text(
        self,
        x: int,
        y: int,
        text: str | bytes,
        colour: int,
        font: Font | None = None,
        align: int = LEFT,
        background: int = TRANSPARENT,
    ) -> int:
        """Draw a line of text, and return its width in pixels. The default font is the normal one.

        `align` says whether x is the line's left edge, its centre or its right edge. With a
        `background`, a rectangle of that colour is drawn behind the text.
        """
        if not text:
            return 0
        style = self.style
        font = font or style.normal
        width = style.render_line(text.encode() if isinstance(text, str) else text, colour, font)
        height = font.height
        if align:
            x = left_edge(x, width, align)
        if background == TRANSPARENT:
            self.mark_dirty(x, y, x + width, y + height)
        else:
            self.fill(x - 1, y - 1, width + 1, height + 1, background)
        blit(
            self.bitmap, style.line_buffer, x, y, x2=width, y2=height, skip_source_index=TRANSPARENT
        )
        return width

    def picture(self, x: int, y: int, name: str) -> None:
        """Draw a picture from the pack, with its centre at x, y.

        Its file holds a byte for the width, a byte for the height, and then the pixels. They are
        read a band of rows at a time, so that the whole picture is never in memory.
        """
        with open_pack() as file:
            seek_asset(file, name + ".pic")
            width, height = file.read(2)
            x, y = x - width // 2, y - height // 2
            self.mark_dirty(x, y, x + width, y + height)
            band = displayio.Bitmap(width, _BAND_ROWS, COLOUR_COUNT)
            for top in range(y, y + height, _BAND_ROWS):
                readinto(band, file, _PICTURE_BITS_PER_PIXEL)
                blit(self.bitmap, band, x, top, skip_source_index=TRANSPARENT)

    def mark_dirty(self, left: int, top: int, right: int, bottom: int) -> None:
        """Note that a box is about to be drawn on. Only the display's canvas needs to know."""

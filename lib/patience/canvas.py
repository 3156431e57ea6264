"""The screen, and the few ways to draw on it.

The display redraws one box around all edits to a bitmap, so `show` is called
between distant edits. Toasts and the sprite are layers above the picture, and
come and go without anything being drawn again.
"""

from __future__ import annotations

from array import array

import bitmaptools
import board
import displayio
from micropython import const

from patience import DATA, art
from patience.art import GLYPHS, SYMBOLS

WIDTH = 160
HEIGHT = 128
LINE = 11  # the height of a line of text, margins included
SPRITE_SIZE = 24

# Alignments, in halves of the text's width.
CENTRE = 1
RIGHT = 2

_COLOURS = const(16)
_BAND_ROWS = const(4)
_TOAST_LINES = const(2)
_SYMBOLS = [int.from_bytes(SYMBOLS.encode()[3 * i : 3 * i + 3], "big") for i in range(len(SYMBOLS))]


class Font:
    def __init__(self, name: str) -> None:
        with open(DATA + name + ".font", "rb") as file:
            self.height = array("H", file.read(2))[0]
            self.edges = array("H", file.read(2 * (GLYPHS + 1)))
            self.sheet = displayio.Bitmap(self.edges[GLYPHS], self.height, 2)
            bitmaptools.readinto(self.sheet, file, 1)


class Canvas:
    def __init__(self) -> None:
        self._palette = displayio.Palette(_COLOURS)
        self._palette.make_transparent(art.CLEAR)
        self._layers = displayio.Group()
        self._picture = self._target = self._add_layer(WIDTH, HEIGHT)
        self._sprite = self._add_layer(SPRITE_SIZE, SPRITE_SIZE)
        self._toasts = [self._add_layer(WIDTH, LINE) for _ in range(_TOAST_LINES)]
        self._line = displayio.Bitmap(WIDTH, LINE, _COLOURS)
        self.small, self.normal, self.big = Font("small"), Font("text"), Font("big")
        self._is_new = False
        self.set_look(False, False)
        self._layers[0].hidden = False
        board.DISPLAY.auto_refresh = False
        board.DISPLAY.root_group = self._layers

    def set_look(self, deck: int, high_contrast: int) -> None:
        self.suit_colours = art.TWO_COLOUR_DECK if deck else art.FOUR_COLOUR_DECK
        table = art.HIGH_CONTRAST if high_contrast else art.NORMAL
        for i in range(_COLOURS):
            self._palette[i] = int.from_bytes(table[3 * i : 3 * i + 3], "big")

    def clear(self, colour: int) -> None:
        """Start a whole new picture, which is sent once, by `finish`."""
        self._is_new = True
        self._picture.fill(colour)

    def show(self) -> None:
        if not self._is_new:
            board.DISPLAY.refresh()

    def finish(self) -> None:
        self._is_new = False
        board.DISPLAY.refresh()

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        bitmaptools.fill_region(self._target, x, y, x + width, y + height, colour)

    def box(self, x: int, y: int, width: int, height: int, edge: int, colour: int) -> None:
        self.fill(x, y, width, height, edge)
        self.fill(x + 1, y + 1, width - 2, height - 2, colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """An outline, sent a side at a time so that its inside is not."""
        size = 2
        for side in range(2):
            self.fill(x, y + side * (height - size), width, size, colour)
            self.show()
            self.fill(x + side * (width - size), y, size, height, colour)
            self.show()

    def text(
        self, x: int, y: int, text: str, colour: int, font: Font | None = None, align: int = 0
    ) -> None:
        """Write a line.

        Glyphs have no colour of their own, so they are stencilled: everything
        but their ink is cleared from a strip of the colour.
        """
        if not text:
            return
        font = font or self.normal
        strip, sheet, edges, blit = self._line, font.sheet, font.edges, bitmaptools.blit
        strip.fill(colour)
        width = symbol = 0
        for glyph in text.encode():  # bytes, because making a string of each letter is slow
            if glyph >= GLYPHS:
                symbol = symbol << 8 | glyph
                if not symbol >> 16:  # a symbol is three bytes
                    continue
                glyph, symbol = _SYMBOLS.index(symbol), 0
            left, right = edges[glyph], edges[glyph + 1]
            blit(strip, sheet, width, 0, x1=left, x2=right, skip_source_index=1)
            width += right - left
        x -= (width - 1) * align // 2
        blit(self._target, strip, x, y, x2=width, y2=font.height, skip_source_index=0)

    def picture(self, x: int, y: int, name: str) -> None:
        """Draw a picture with its middle at x, y. It comes from flash a band at a time."""
        with open(DATA + name + ".pic", "rb") as file:
            width, height = file.read(2)
            bitmap = displayio.Bitmap(width, _BAND_ROWS, _COLOURS)
            for row in range(0, height, _BAND_ROWS):
                bitmaptools.readinto(bitmap, file, 4)
                top = y - height // 2 + row
                bitmaptools.blit(self._target, bitmap, x - width // 2, top, skip_source_index=0)

    def toast(self, text: str = "", bottom: int = HEIGHT) -> None:
        """Show a message of one or two lines above the picture; with none, take it away."""
        lines = text.split("\n") if text else ()
        for i in range(_TOAST_LINES):
            layer = self._layers[i - _TOAST_LINES]
            if i < len(lines):
                self._target = self._toasts[i]
                self._target.fill(art.PURPLE)
                self.text(WIDTH // 2, 2, lines[i], art.PAPER, None, CENTRE)
                self._target = self._picture
                layer.y = bottom - LINE * (len(lines) - i)
            if layer.hidden == (i < len(lines)):
                layer.hidden = not layer.hidden

    def begin_sprite(self) -> None:
        """Draw on a clear sprite, until `place_sprite`."""
        self._target = self._sprite
        self._sprite.fill(art.CLEAR)

    def place_sprite(self, x: int, y: int) -> None:
        self._target = self._picture
        layer = self._layers[1]
        layer.x, layer.y = x, y
        if layer.hidden:
            layer.hidden = False
        self.show()

    def hide_sprite(self) -> None:
        self._target = self._picture
        self._layers[1].hidden = True

    def _add_layer(self, width: int, height: int) -> displayio.Bitmap:
        bitmap = displayio.Bitmap(width, height, _COLOURS)
        layer = displayio.TileGrid(bitmap, pixel_shader=self._palette)
        layer.hidden = True
        self._layers.append(layer)
        return bitmap

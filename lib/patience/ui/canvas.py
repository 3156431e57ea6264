"""The picture on the display. It alone decides when pixels are sent.

The display redraws one box around all edits to a bitmap, so edits are sent before
a distant one is made. Messages and the sprite are layers above the picture, and
come and go without anything being drawn again.
"""

from __future__ import annotations

import board
import displayio

from patience.ui import art
from patience.ui.cards import write
from patience.ui.surface import CENTRE, HEIGHT, LINE, WIDTH, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MESSAGE_LINES = 2
_WASTE = 200  # unchanged pixels that cost as much to send as one more refresh does
_PIXELS_A_MS = 250


class Layer(Surface):
    """It is on the display only while it shows, because even a hidden one is sent."""

    def __init__(self, canvas: Canvas, width: int, height: int) -> None:
        super().__init__(width, height, canvas.style)
        self._group = canvas.layers
        self._grid = displayio.TileGrid(self.bitmap, pixel_shader=canvas.palette)
        self._is_shown = False

    def place(self, x: int, y: int) -> None:
        self._grid.x, self._grid.y = x, y
        if not self._is_shown:
            self._is_shown = True
            self._group.append(self._grid)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._group.remove(self._grid)


class Canvas(Surface):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.palette = displayio.Palette(art.COLOURS)
        self.palette.make_transparent(art.CLEAR)
        self.layers = displayio.Group()
        self.layers.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette))
        self.sprite: Layer | None = None
        self._lines = [Layer(self, WIDTH, LINE) for _ in range(_MESSAGE_LINES)]
        self.on_busy: Callable[[int], object] = lambda busy_ms: None
        """Called often while drawing, with how long it will be until the next call."""
        self._is_new = False
        self._left = self._top = self._right = self._bottom = 0  # of the edits not yet sent
        self._look: object = None
        self.set_look(False, False, 0, 0)
        board.DISPLAY.root_group = self.layers

    def set_look(self, two_colours: int, high_contrast: int, back: int, table: int) -> None:
        self.style.suit_colours = art.TWO_COLOUR_DECK if two_colours else art.FOUR_COLOUR_DECK
        self.style.back = art.BACKS[back]
        if (high_contrast, table) != self._look:
            self._look = high_contrast, table
            self._is_new = True  # every pixel will be sent
            for index in range(art.COLOURS):
                self.palette[index] = art.PALETTE[2 * index + high_contrast]
            if not high_contrast:
                self.palette[art.FELT] = art.TABLES[2 * table]
                self.palette[art.DUNGEON] = art.TABLES[2 * table + 1]

    def clear(self, colour: int) -> None:
        """Start a whole new picture."""
        self._is_new = True
        self.bitmap.fill(colour)

    def mark_dirty(self, left: int, top: int, right: int, bottom: int) -> None:
        if self._is_new:
            self.on_busy(0)
            return
        if self._right:
            if left >= self._left and right <= self._right:
                if top >= self._top and bottom <= self._bottom:
                    return
            apart = self._unsent() + (right - left) * (bottom - top)
            x1, y1 = min(left, self._left), min(top, self._top)
            x2, y2 = max(right, self._right), max(bottom, self._bottom)
            if (x2 - x1) * (y2 - y1) <= apart + _WASTE:
                self._left, self._top, self._right, self._bottom = x1, y1, x2, y2
                self.on_busy(0)
                return
            self.show()
        self._left, self._top, self._right, self._bottom = left, top, right, bottom

    def show(self) -> None:
        """Send all that has changed."""
        self.on_busy((WIDTH * HEIGHT if self._is_new else self._unsent()) // _PIXELS_A_MS)
        self._is_new = False
        self._left = self._right = 0
        board.DISPLAY.refresh()

    def message(self, text: str = "", bottom: int = HEIGHT) -> None:
        """Show one or two lines above the picture; with none, take them away."""
        if not self._is_new:
            self.show()
        lines = text.split("\n") if text else []
        for row, layer in enumerate(self._lines):
            if row < len(lines):
                layer.bitmap.fill(art.PURPLE)
                write(layer, WIDTH // 2, 2, lines[row], art.PAPER, CENTRE)
                layer.place(0, bottom - LINE * (len(lines) - row))
            else:
                layer.hide()
        self.on_busy(_MESSAGE_LINES * WIDTH * LINE // _PIXELS_A_MS)

    def new_sprite(self, width: int, height: int) -> Layer:
        """It takes the last one's place."""
        self.drop_sprite()
        self.sprite = Layer(self, width, height)
        return self.sprite

    def drop_sprite(self) -> None:
        if self.sprite:
            self.sprite.hide()
            self.sprite = None

    def _unsent(self) -> int:
        return (self._right - self._left) * (self._bottom - self._top)

"""The picture on the display. Only this module decides when pixels are sent to the display.

Sending pixels is slow, and a refresh sends one box that surrounds every edit to a bitmap. So the
canvas keeps track of that dirty box, and refreshes before an edit that lies far away from it.

Messages and the sprite, a small picture that animations move, are layers above the picture. They
come and go without anything beneath them being drawn again.
"""

from __future__ import annotations

import board
import displayio

from patience.ui import art
from patience.ui.cards import draw_text_with_cards
from patience.ui.surface import CENTRE, HEIGHT, LINE_HEIGHT, WIDTH, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MESSAGE_LINES = 2
_REFRESH_COST = 100  # One more refresh takes as long as sending this many more pixels.
_PIXELS_PER_MS = 250  # The display takes pixels at about this rate.


class Layer(Surface):
    """A surface that floats above the canvas's picture. It starts hidden.

    Hiding takes it out of the display's group, because a layer that is only marked as hidden
    still causes pixels to be sent.
    """

    def __init__(self, canvas: Canvas, width: int, height: int) -> None:
        super().__init__(width, height, canvas.style)
        self._group = canvas.layers
        self._grid = displayio.TileGrid(self.bitmap, pixel_shader=canvas.palette)
        self._is_shown = False

    def show_at(self, x: int, y: int) -> None:
        """Move the layer's top left corner to x, y, and show the layer if it is hidden."""
        self._grid.x, self._grid.y = x, y
        if not self._is_shown:
            self._is_shown = True
            self._group.append(self._grid)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._group.remove(self._grid)


class Canvas(Surface):
    """The surface that fills the display, with its palette and the layers above it."""

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.palette = displayio.Palette(art.COLOUR_COUNT)
        self.palette.make_transparent(art.TRANSPARENT)
        self.layers = displayio.Group()
        self.layers.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette))
        self.sprite: Layer | None = None
        self._message_lines = [Layer(self, WIDTH, LINE_HEIGHT) for _ in range(_MESSAGE_LINES)]
        # This is called often while drawing, with an estimate of the milliseconds until the next
        # call. That lets the speaker end a note that would otherwise sound for too long.
        self.on_busy: Callable[[int], object] = lambda busy_ms: None
        self._is_all_dirty = False
        # The dirty box surrounds the edits not yet sent. There is none while `_right` is 0.
        self._left = self._top = self._right = self._bottom = 0
        self._palette_settings: object = None
        self.set_colours(False, False, 0, 0)
        board.DISPLAY.root_group = self.layers

    def set_colours(
        self, two_colours: int, high_contrast: int, card_back: int, table_colour: int
    ) -> None:
        """Apply the player's colour settings. The first two are 0 or 1, and the others indexes."""
        self.style.suit_colours = art.TWO_COLOUR_DECK if two_colours else art.FOUR_COLOUR_DECK
        self.style.back_colour = art.CARD_BACK_COLOURS[card_back]
        if (high_contrast, table_colour) != self._palette_settings:
            self._palette_settings = high_contrast, table_colour
            # A change to the palette makes the next refresh send every pixel.
            self._is_all_dirty = True
            for index in range(art.COLOUR_COUNT):
                self.palette[index] = art.PALETTE[2 * index + high_contrast]
            if not high_contrast:
                self.palette[art.FELT] = art.TABLE_COLOURS[2 * table_colour]
                self.palette[art.DUNGEON] = art.TABLE_COLOURS[2 * table_colour + 1]

    def clear(self, colour: int) -> None:
        """Start a new picture of one colour. Nothing is sent until the next `show`."""
        self._is_all_dirty = True
        self.bitmap.fill(colour)

    def mark_dirty(self, left: int, top: int, right: int, bottom: int) -> None:
        """Note that a box is about to be drawn on.

        The dirty box grows to include it, unless two refreshes would be quicker than one. In that
        case the earlier edits are sent now, and this box becomes the dirty one.
        """
        if self._is_all_dirty:
            self.on_busy(0)
            return
        x2 = self._right
        if x2:
            x1, y1, y2 = self._left, self._top, self._bottom
            if left >= x1 and right <= x2 and top >= y1 and bottom <= y2:
                return
            area_if_apart = (x2 - x1) * (y2 - y1) + (right - left) * (bottom - top)
            # On the board, these comparisons are several times quicker than `min` and `max`.
            x1 = left if left < x1 else x1
            y1 = top if top < y1 else y1
            x2 = right if right > x2 else x2
            y2 = bottom if bottom > y2 else y2
            if (x2 - x1) * (y2 - y1) <= area_if_apart + _REFRESH_COST:
                left, top = x1, y1
                right, bottom = x2, y2
            else:
                self.show()
        # Assigning four values in one statement would allocate a tuple, which is slow.
        self._left, self._top = left, top
        self._right, self._bottom = right, bottom

    def show(self) -> None:
        """Send all that has changed to the display."""
        dirty_area = (self._right - self._left) * (self._bottom - self._top)
        self.on_busy((WIDTH * HEIGHT if self._is_all_dirty else dirty_area) // _PIXELS_PER_MS)
        self._is_all_dirty = False
        self._left = self._right = 0
        board.DISPLAY.refresh()

    def show_message(self, text: str = "", bottom: int = HEIGHT) -> None:
        """Lay a message of one or two lines over the picture, with its lower edge at y = `bottom`.

        Empty text takes the message away. Either change appears at the next refresh.
        """
        if not self._is_all_dirty:
            self.show()
        lines = text.split("\n") if text else []
        for row, layer in enumerate(self._message_lines):
            if row < len(lines):
                layer.bitmap.fill(art.PURPLE)
                draw_text_with_cards(layer, WIDTH // 2, 2, lines[row], art.PAPER, CENTRE)
                layer.show_at(0, bottom - LINE_HEIGHT * (len(lines) - row))
            else:
                layer.hide()
        self.on_busy(_MESSAGE_LINES * WIDTH * LINE_HEIGHT // _PIXELS_PER_MS)

    def new_sprite(self, width: int, height: int) -> Layer:
        """Replace the sprite with a new one, blank and hidden, and return that."""
        self.drop_sprite()
        self.sprite = Layer(self, width, height)
        return self.sprite

    def drop_sprite(self) -> None:
        if self.sprite:
            self.sprite.hide()
            self.sprite = None

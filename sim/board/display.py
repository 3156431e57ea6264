"""The simulated screen.

Blinka, Adafruit's desktop version of displayio, works out which pixels have changed and sends them
over a display bus. Here the bus ends in a model of the badge's LCD panel.
"""

import struct
from array import array
from typing import Any

import busdisplay
import displayio
import fourwire
from displayio._area import Area  # type: ignore[import-untyped]
from PIL import Image

WIDTH, HEIGHT = 160, 128

# The bus's data/command pin is at this level while a command is sent, and not its data.
_COMMAND = 0
# These are the commands that the panel obeys. The first two choose where the pixels go.
_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C

# Blinka refreshes from a thread of its own, but here nothing may draw but the board's code.
displayio._stop_background()  # type: ignore[attr-defined]


class Panel(fourwire.FourWire):
    """The display bus and the LCD at its end, which shows exactly the pixels sent to it.

    `pixels` holds the picture row by row, in RGB565. `pixels_sent` counts every pixel ever sent.
    """

    def __init__(self) -> None:
        self.pixels = array("H", bytes(2 * WIDTH * HEIGHT))
        self.pixels_sent = 0
        self._command = 0
        # These are the first and last column, and the first and last row, that pixels will fill.
        self._spans = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}

    def image(self) -> Image.Image:
        """Return a copy of the picture."""
        return Image.frombytes("RGB", (WIDTH, HEIGHT), self.pixels.tobytes(), "raw", "BGR;16")

    def _send(self, data_type: int, chip_select: int, data: Any) -> None:
        """Receive a command, or the data that belongs to the last command."""
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._spans:
            self._spans[self._command] = struct.unpack(">HH", data)
        elif self._command == _WRITE_PIXELS:
            self._write_pixels(data)

    def _write_pixels(self, data: bytes) -> None:
        """Fill the chosen columns and rows with pixels that arrive high byte first."""
        left, right = self._spans[_SET_COLUMNS]
        top, bottom = self._spans[_SET_ROWS]
        width = right + 1 - left
        sent = array("H", data)
        sent.byteswap()
        for row, y in enumerate(range(top, bottom + 1)):
            start = y * WIDTH + left
            self.pixels[start : start + width] = sent[row * width : (row + 1) * width]
        self.pixels_sent += len(sent)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass


class Display(busdisplay.BusDisplay):
    """The object that the board's code knows as `board.DISPLAY`."""

    def __new__(cls, panel: Panel) -> "Display":
        # This bypasses Blinka's limit of one display in a process, since tests need many.
        return object.__new__(cls)

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, b"", width=WIDTH, height=HEIGHT, auto_refresh=False)
        self.root_group = displayio.Group()

    def _refresh_area(self, area: Any) -> bool:
        """Draw the layers in one area of the screen, and send it to the panel.

        Blinka's version sends the same bytes, but is slow to allocate its buffers.
        """
        display: Any = self
        core, clipped = display._core, Area()
        if core.clip_area(area, clipped):
            # Both buffers are in words of 32 bits. A pixel has 16 bits in one and 1 in the other.
            count = clipped.size()
            colours = memoryview(bytearray(4 * (count // 2 + 1))).cast("I")
            drawn_mask = memoryview(bytearray(4 * (count // 32 + 1))).cast("I")
            core.set_region_to_update(clipped)
            core.fill_area(clipped, drawn_mask, colours)
            display._send_pixels(colours.tobytes()[: 2 * count])
        return True

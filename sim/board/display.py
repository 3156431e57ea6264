"""Blinka's displayio, drawing into a model of the panel on the display bus."""

import struct
from array import array
from typing import Any

import busdisplay
import displayio
import fourwire
from PIL import Image

WIDTH, HEIGHT = 160, 128

_COMMAND = 0  # the level of the data/command pin
_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C

# Blinka refreshes from a thread of its own; here nothing may draw but the board's code.
displayio._stop_background()  # type: ignore[attr-defined]


class Panel(fourwire.FourWire):
    """The far end of the bus: it shows exactly the pixels sent, and counts them."""

    def __init__(self) -> None:
        self.pixels = array("H", bytes(2 * WIDTH * HEIGHT))  # RGB565
        self.pixels_sent = 0
        self._command = 0
        self._spans = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", (WIDTH, HEIGHT), self.pixels.tobytes(), "raw", "BGR;16")

    def _send(self, data_type: int, chip_select: int, data: Any) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._spans:
            self._spans[self._command] = struct.unpack(">HH", data)
        elif self._command == _WRITE_PIXELS:
            (left, right), (top, bottom) = self._spans[_SET_COLUMNS], self._spans[_SET_ROWS]
            sent, width = array("H", data), right + 1 - left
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
    """`board.DISPLAY`."""

    def __new__(cls, panel: Panel) -> "Display":
        return object.__new__(cls)  # Blinka allows one display a process; tests want many

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, b"", width=WIDTH, height=HEIGHT, auto_refresh=False)
        self.root_group = displayio.Group()

"""Models the ST7735 screen, in the rotation and the RGB565 format that the firmware sets.

The firmware sends a range of columns and a range of rows, and then the pixels for that rectangle.
"""

import struct
from dataclasses import dataclass

from PIL import Image

from .errors import EmulatorError

WIDTH, HEIGHT = 160, 128
_SET_COLUMNS, _SET_ROWS, _WRITE_MEMORY = 0x2A, 0x2B, 0x2C
# A range is the first and the last column, or row.
_RANGE = struct.Struct(">HH")
_PIXEL_BYTES = 2


@dataclass(frozen=True)
class Paint:
    """Describes one write to the screen's memory. `start` and `end` are in processor cycles."""

    start: int
    end: int
    # This counts the instructions that the processor had run since power-on.
    instructions: int
    pixels: int


class Screen:
    def __init__(self) -> None:
        self.memory = bytearray(WIDTH * HEIGHT * _PIXEL_BYTES)
        self.paints: list[Paint] = []
        self._command = self._bytes_written = 0
        self._range_bytes = {code: bytearray(_RANGE.size) for code in (_SET_COLUMNS, _SET_ROWS)}

    def command(self, code: int) -> None:
        """Begin a command, to which the data that follows belongs."""
        self._command, self._bytes_written = code, 0
        if code in self._range_bytes:
            self._range_bytes[code].clear()

    def data(self, data: bytes, start: int, end: int, instructions: int) -> None:
        """Take bytes for the current command. The other arguments go in the Paint, if they draw."""
        if self._command in self._range_bytes:
            self._range_bytes[self._command] += data
        elif self._command == _WRITE_MEMORY:
            before = self._bytes_written // _PIXEL_BYTES
            self._draw(data)
            self.paints.append(
                Paint(start, end, instructions, self._bytes_written // _PIXEL_BYTES - before)
            )

    def image(self) -> Image.Image:
        # The screen takes each pixel's high byte first, and Pillow wants the low byte first.
        swapped = bytearray(self.memory)
        swapped[::2], swapped[1::2] = self.memory[1::2], self.memory[::2]
        return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(swapped), "raw", "BGR;16")

    def _checked_range(self, code: int, size: int) -> tuple[int, int]:
        """Return the first and last column or row that were set by the command `code`.

        Raises EmulatorError unless they are in order and less than `size`.
        """
        data = self._range_bytes[code]
        if len(data) >= _RANGE.size:
            first, last = _RANGE.unpack_from(data)
            if first <= last < size:
                return first, last
        raise EmulatorError(f"the firmware drew off the screen, in the range {data.hex(' ', -2)}")

    def _draw(self, data: bytes) -> None:
        """Go on filling the rectangle row by row, and start again at its top when it is full."""
        left, right = self._checked_range(_SET_COLUMNS, WIDTH)
        top, bottom = self._checked_range(_SET_ROWS, HEIGHT)
        row_size = (right - left + 1) * _PIXEL_BYTES
        taken = 0
        while taken < len(data):
            row, byte_in_row = divmod(self._bytes_written, row_size)
            piece = data[taken : taken + row_size - byte_in_row]
            y = top + row % (bottom - top + 1)
            offset = (y * WIDTH + left) * _PIXEL_BYTES + byte_in_row
            self.memory[offset : offset + len(piece)] = piece
            taken += len(piece)
            self._bytes_written += len(piece)

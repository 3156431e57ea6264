"""The screen, an ST7735, in the rotation and the RGB565 format that the firmware sets."""

import struct
from dataclasses import dataclass

from PIL import Image

from .errors import EmulatorError

WIDTH, HEIGHT = 160, 128
_SET_COLUMNS, _SET_ROWS, _WRITE_MEMORY = 0x2A, 0x2B, 0x2C
_RANGE = struct.Struct(">HH")  # the first and the last
_PIXEL = 2  # bytes


@dataclass(frozen=True)
class Paint:
    """One write to the screen's memory. Times are in cycles."""

    start: int
    end: int
    instructions: int  # run since power-on
    pixels: int


class Screen:
    def __init__(self) -> None:
        self.memory = bytearray(WIDTH * HEIGHT * _PIXEL)
        self.paints: list[Paint] = []
        self._command = self._written = 0
        self._ranges = {code: bytearray(_RANGE.size) for code in (_SET_COLUMNS, _SET_ROWS)}

    def command(self, code: int) -> None:
        self._command, self._written = code, 0
        if code in self._ranges:
            self._ranges[code].clear()

    def data(self, data: bytes, start: int, end: int, instructions: int) -> None:
        if self._command in self._ranges:
            self._ranges[self._command] += data
        elif self._command == _WRITE_MEMORY:
            before = self._written // _PIXEL
            self._draw(data)
            self.paints.append(Paint(start, end, instructions, self._written // _PIXEL - before))

    def image(self) -> Image.Image:
        swapped = bytearray(self.memory)
        swapped[::2], swapped[1::2] = self.memory[1::2], self.memory[::2]
        return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(swapped), "raw", "BGR;16")

    def _range(self, code: int, size: int) -> tuple[int, int]:
        data = self._ranges[code]
        if len(data) >= _RANGE.size:
            first, last = _RANGE.unpack_from(data)
            if first <= last < size:
                return first, last
        raise EmulatorError(f"the firmware drew off the screen, in the range {data.hex(' ', -2)}")

    def _draw(self, data: bytes) -> None:
        left, right = self._range(_SET_COLUMNS, WIDTH)
        top, bottom = self._range(_SET_ROWS, HEIGHT)
        row_size, taken = (right - left + 1) * _PIXEL, 0
        while taken < len(data):
            row, column = divmod(self._written, row_size)
            piece = data[taken : taken + row_size - column]
            at = ((top + row % (bottom - top + 1)) * WIDTH + left) * _PIXEL + column
            self.memory[at : at + len(piece)] = piece
            taken += len(piece)
            self._written += len(piece)

"""Blinka's bitmaps, made to raise wherever CircuitPython's do."""

from typing import Any, BinaryIO

import bitmaptools
import displayio

_MOST_TILES = 256


def _check_range(name: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int")
    if not lowest <= value <= highest:
        raise ValueError(f"{name} must be {lowest}-{highest}, not {value}")


class Bitmap:
    """A wrapper, because Blinka draws a subclass of its own Bitmap far more slowly."""

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self._real = displayio.Bitmap(width, height, value_count)
        self.width, self.height = width, height
        self.bits_per_value: int = self._real._bits_per_value  # type: ignore[attr-defined]

    def __getitem__(self, place: tuple[int, int]) -> int:
        return self._real[self._inside(place)]

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        self._real[self._inside(place)] = self._fitting(value)

    def fill(self, value: int) -> None:
        self._real.fill(self._fitting(value))

    def _inside(self, place: tuple[int, int]) -> tuple[int, int]:
        if not (0 <= place[0] < self.width and 0 <= place[1] < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return place

    def _fitting(self, value: int) -> int:
        _check_range("value", value, 0, (1 << self.bits_per_value) - 1)
        return value


def tile_grid(bitmap: Bitmap, **options: Any) -> displayio.TileGrid:
    across = bitmap.width // options.get("tile_width", bitmap.width)
    down = bitmap.height // options.get("tile_height", bitmap.height)
    _check_range("the number of tiles", across * down, 1, _MOST_TILES)
    return displayio.TileGrid(bitmap._real, **options)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_box(dest_bitmap, x1, y1, x2, y2)
    bitmaptools.fill_region(dest_bitmap._real, x1, y1, x2, y2, dest_bitmap._fitting(value))


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check_range("x", x, 0, dest_bitmap.width)
    _check_range("y", y, 0, dest_bitmap.height)
    _check_box(source_bitmap, x1, y1, x2, y2)
    if source_bitmap.bits_per_value > dest_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    bitmaptools.blit(
        dest_bitmap._real,
        source_bitmap._real,
        x,
        y,
        x1=x1,
        y1=y1,
        x2=x2,
        y2=y2,
        skip_source_index=skip_source_index,
        skip_dest_index=skip_dest_index,
    )


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    """Not Blinka's, which unpacks a byte in another order: the board takes the low bits first."""
    row_size = (bitmap.width * bits_per_pixel + 7) // 8
    for y in range(bitmap.height):
        row = file.read(row_size)
        if len(row) < row_size:
            raise EOFError
        bits = int.from_bytes(row, "little")
        for x in range(bitmap.width):
            bits, bitmap[x, y] = divmod(bits, 1 << bits_per_pixel)


def _check_box(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    _check_range("x1", x1, 0, bitmap.width)
    _check_range("y1", y1, 0, bitmap.height)
    _check_range("x2", x2, x1, bitmap.width)
    _check_range("y2", y2, y1, bitmap.height)

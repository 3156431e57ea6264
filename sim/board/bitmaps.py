"""Blinka's bitmaps, made to raise wherever CircuitPython's do.

They hold a byte a pixel whatever their depth, so that whole rows can be drawn at once.
"""

from functools import cache
from typing import Any, BinaryIO, cast

import displayio
from displayio._tilegrid import _palette_table  # type: ignore[import-untyped]

_MOST_TILES = 256


def _check_range(name: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int")
    if not lowest <= value <= highest:
        raise ValueError(f"{name} must be {lowest}-{highest}, not {value}")


class Bitmap:
    """A wrapper, because Blinka draws a subclass of its own Bitmap far more slowly."""

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self.width, self.height = width, height
        self.bits_per_value = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        real = cast(Any, displayio.Bitmap(width, height, 256))
        self._real, self._pixels = real, memoryview(real._data).cast("B")
        self._row_size: int = real._stride * real._data.itemsize

    def __getitem__(self, place: tuple[int, int]) -> int:
        x, y = self._inside(place)
        return self._row(y, x, x + 1)[0]

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        x, y = self._inside(place)
        fill_region(self, x, y, x + 1, y + 1, value)

    def fill(self, value: int) -> None:
        self._pixels[:] = bytes((self._fitting(value),)) * len(self._pixels)
        self._real.dirty()

    def _row(self, y: int, left: int, right: int) -> memoryview:
        return self._pixels[y * self._row_size + left : y * self._row_size + right]

    def _inside(self, place: tuple[int, int]) -> tuple[int, int]:
        if not (0 <= place[0] < self.width and 0 <= place[1] < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return place

    def _fitting(self, value: int) -> int:
        _check_range("value", value, 0, (1 << self.bits_per_value) - 1)
        return value


class _TileGrid(displayio.TileGrid):
    """Composes a row at a time where that is simple, and leaves the rest to Blinka."""

    source: Bitmap

    def _fill_area(self, colorspace: Any, area: Any, mask: Any, buffer: Any) -> bool:
        grid: Any = super()
        source, palette = self.source, self.pixel_shader
        is_under = self.x == self.y == 0 and area.x2 <= source.width and area.y2 <= source.height
        if is_under and not self.hidden and not any(mask) and self.tile_width == source.width:
            indexes = b"".join(source._row(y, area.x1, area.x2) for y in range(area.y1, area.y2))
            colours, is_opaque = _palette_table(palette, colorspace, 256)
            if 0 not in indexes.translate(is_opaque):
                pixels = buffer.cast("B")[: 2 * len(indexes)]
                pixels[0::2] = indexes.translate(bytes(colour & 0xFF for colour in colours))
                pixels[1::2] = indexes.translate(bytes(colour >> 8 for colour in colours))
                return True
        return bool(grid._fill_area(colorspace, area, mask, buffer))


def tile_grid(bitmap: Bitmap, **options: Any) -> displayio.TileGrid:
    across = bitmap.width // options.get("tile_width", bitmap.width)
    down = bitmap.height // options.get("tile_height", bitmap.height)
    _check_range("the number of tiles", across * down, 1, _MOST_TILES)
    grid = _TileGrid(bitmap._real, **options)
    grid.source = bitmap
    return grid


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_box(dest_bitmap, x1, y1, x2, y2)
    row = bytes((dest_bitmap._fitting(value),)) * (x2 - x1)
    for y in range(y1, y2):
        dest_bitmap._row(y, x1, x2)[:] = row
    _mark(dest_bitmap, x1, y1, x2, y2)


def _mark(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    if x1 < x2 and y1 < y2:
        bitmap._real.dirty(x1, y1, x2, y2)


@cache
def _mask_of(index: int | None) -> bytes:
    """A table for `translate`, which gives all ones for that index."""
    return bytes(0xFF * (value == index) for value in range(256))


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
    width, height = min(x2 - x1, dest_bitmap.width - x), min(y2 - y1, dest_bitmap.height - y)
    rows = [dest_bitmap._row(y + i, x, x + width) for i in range(height)]
    old = b"".join(rows)
    new = b"".join(source_bitmap._row(y1 + i, x1, x1 + width) for i in range(height))
    kept = int.from_bytes(new.translate(_mask_of(skip_source_index)))
    kept |= int.from_bytes(old.translate(_mask_of(skip_dest_index)))
    mixed = ((int.from_bytes(old) & kept) | (int.from_bytes(new) & ~kept)).to_bytes(len(old))
    for i, row in enumerate(rows):
        row[:] = mixed[i * width : (i + 1) * width]
    _mark(dest_bitmap, x, y, x + width, y + height)


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    """Not Blinka's, which unpacks a byte in another order: the board takes the low bits first."""
    row_size = (bitmap.width * bits_per_pixel + 7) // 8
    for y in range(bitmap.height):
        row = file.read(row_size)
        if len(row) < row_size:
            raise EOFError
        bits = int.from_bytes(row, "little")
        shifts = range(0, bitmap.width * bits_per_pixel, bits_per_pixel)
        values = bytes((bits >> shift) & ((1 << bits_per_pixel) - 1) for shift in shifts)
        bitmap._fitting(max(values))
        bitmap._row(y, 0, bitmap.width)[:] = values
    bitmap._real.dirty()


def _check_box(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    _check_range("x1", x1, 0, bitmap.width)
    _check_range("y1", y1, 0, bitmap.height)
    _check_range("x2", x2, x1, bitmap.width)
    _check_range("y2", y2, y1, bitmap.height)

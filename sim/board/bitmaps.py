"""The board's `displayio.Bitmap`, `displayio.TileGrid` and `bitmaptools`, for the simulator.

They are built on Blinka, Adafruit's desktop version of displayio, and raise an error wherever
CircuitPython does. A bitmap holds one byte for each pixel whatever its depth, so that many pixels
can be handled at once, as a slice or as one large integer. A box is (x1, y1, x2, y2), and excludes
column x2 and row y2.
"""

from functools import cache
from typing import Any, BinaryIO, cast

import displayio
from displayio._tilegrid import _palette_table  # type: ignore[import-untyped]

_MOST_TILES = 256
_BYTE_VALUES = 256

# This palette index stands for a pixel that a layer must leave alone. It is past the end of any
# palette that is drawn quickly, and so it is transparent.
_NO_PIXEL = b"\xff"

# These tables for `bytes.translate` convert between a byte for each pixel and binary digits.
_FLAG_TO_DIGIT = bytes.maketrans(b"\0\1", b"01")
_DIGIT_TO_BYTE_MASK = bytes.maketrans(b"01", b"\0\xff")


class Bitmap:
    """A picture made of palette indexes.

    It wraps Blinka's Bitmap, because Blinka draws a subclass of that far more slowly.
    """

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self.width, self.height = width, height
        self.bits_per_value = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self._blinka = cast(Any, displayio.Bitmap(width, height, _BYTE_VALUES))
        self._pixels = memoryview(self._blinka._data).cast("B")
        self._row_size: int = self._blinka._stride * self._blinka._data.itemsize

    def __getitem__(self, point: tuple[int, int]) -> int:
        x, y = point
        self._check_point(x, y)
        return self._pixels[y * self._row_size + x]

    def __setitem__(self, point: tuple[int, int], value: int) -> None:
        x, y = point
        self._check_point(x, y)
        fill_region(self, x, y, x + 1, y + 1, value)

    def fill(self, value: int) -> None:
        self._check_value(value)
        self._pixels[:] = bytes((value,)) * len(self._pixels)
        self._blinka.dirty()

    def _rows(self, x: int, y: int, width: int, height: int) -> list[memoryview]:
        """Return a writable view of each row of a rectangle."""
        pixels, step = self._pixels, self._row_size
        first = y * step + x
        starts = range(first, first + height * step, step or 1)
        return [pixels[start : start + width] for start in starts]

    def _mark_dirty(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Have the next refresh send this box, unless it is empty or will be sent anyway."""
        dirty = self._blinka._dirty_area
        is_dirty = dirty.x1 <= x1 and x2 <= dirty.x2 and dirty.y1 <= y1 and y2 <= dirty.y2
        if not is_dirty and x1 < x2 and y1 < y2:
            self._blinka.dirty(x1, y1, x2, y2)

    def _check_point(self, x: int, y: int) -> None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel coordinates out of bounds")

    def _check_box(self, x1: int, y1: int, x2: int, y2: int) -> None:
        _check_range("x1", x1, 0, self.width)
        _check_range("y1", y1, 0, self.height)
        _check_range("x2", x2, x1, self.width)
        _check_range("y2", y2, y1, self.height)

    def _check_value(self, value: int) -> None:
        _check_range("value", value, 0, (1 << self.bits_per_value) - 1)


class _TileGrid(displayio.TileGrid):
    """A layer of the display. It draws the same pixels as Blinka's, but not one at a time."""

    source: Bitmap

    def _fill_area(self, colorspace: Any, area: Any, mask: Any, buffer: Any) -> bool:
        """Draw this layer's part of `area`, and return whether that leaves no pixel undrawn.

        Blinka calls this for each layer from the top down. `buffer` holds 16 bits of colour for
        each pixel of `area`, and starts as zeros. `mask` has a bit set for each pixel drawn so far.
        """
        if not self._is_plain_picture():
            return bool(cast(Any, super())._fill_area(colorspace, area, mask, buffer))
        indexes = self._indexes_in(area)
        if not indexes:
            return False
        count = len(indexes)

        mask_bytes = mask.cast("B")
        drawn_before = int.from_bytes(mask_bytes, "little")
        if drawn_before:
            digits = f"{drawn_before:0{count}b}".encode()[::-1]
            hidden = int.from_bytes(digits.translate(_DIGIT_TO_BYTE_MASK))
            indexes = (int.from_bytes(indexes) | hidden).to_bytes(count)

        # A transparent index has the colour 0, so merging by OR leaves its pixel alone.
        low_bytes, high_bytes, opaque_flags = self._colour_tables(colorspace)
        colours = bytearray(2 * count)
        colours[0::2] = indexes.translate(low_bytes)
        colours[1::2] = indexes.translate(high_bytes)
        pixels = buffer.cast("B")[: len(colours)]
        if drawn_before:
            pixels[:] = (int.from_bytes(pixels) | int.from_bytes(colours)).to_bytes(len(colours))
        else:
            pixels[:] = colours

        drawn_now = indexes.translate(opaque_flags)
        if drawn_now.count(1) + drawn_before.bit_count() == count:
            return True
        drawn = drawn_before | int(drawn_now.translate(_FLAG_TO_DIGIT)[::-1], 2)
        mask_bytes[:] = drawn.to_bytes(len(mask_bytes), "little")
        return False

    def _is_plain_picture(self) -> bool:
        """Return whether the layer shows its whole bitmap once, as it is, through a palette."""
        grid: Any = self
        palette, transform = grid.pixel_shader, grid._absolute_transform
        return (
            (grid.width, grid.height) == (1, 1)
            and (grid.tile_width, grid.tile_height) == (self.source.width, self.source.height)
            and not (grid.hidden or grid._hidden_by_parent)
            and not (grid.flip_x or grid.flip_y or grid.transpose_xy)
            and (transform.dx, transform.dy, transform.transpose_xy) == (1, 1, False)
            and isinstance(palette, displayio.Palette)
            and not palette.dither
            and len(palette) < _BYTE_VALUES
        )

    def _indexes_in(self, area: Any) -> bytes:
        """Return a palette index for each pixel of a screen area, or b"" if the layer misses it."""
        layer = cast(Any, self)._current_area
        left, right = max(area.x1, layer.x1), min(area.x2, layer.x2)
        top, bottom = max(area.y1, layer.y1), min(area.y2, layer.y2)
        if left >= right or top >= bottom:
            return b""
        rows = self.source._rows(left - layer.x1, top - layer.y1, right - left, bottom - top)
        before_rows = _NO_PIXEL * ((top - area.y1) * area.width() + left - area.x1)
        between_rows = _NO_PIXEL * (area.width() - (right - left))
        return bytes(before_rows + between_rows.join(rows)).ljust(area.size(), _NO_PIXEL)

    def _colour_tables(self, colorspace: Any) -> tuple[bytes, bytes, bytes]:
        """Return tables from an index to its colour's low byte, its high byte, and 1 if opaque."""
        palette: Any = self.pixel_shader
        entries = tuple([(entry.rgb888, entry.transparent) for entry in palette._colors])
        if entries not in _tables_by_palette:
            colours, opaque_flags = _palette_table(palette, colorspace, _BYTE_VALUES)
            low_bytes = bytes(colour & 0xFF for colour in colours)
            high_bytes = bytes(colour >> 8 for colour in colours)
            _tables_by_palette[entries] = low_bytes, high_bytes, bytes(opaque_flags)
        return _tables_by_palette[entries]


# Every simulated display has the same colour space, so a palette's entries decide its tables.
_tables_by_palette: dict[tuple[tuple[int, bool], ...], tuple[bytes, bytes, bytes]] = {}


def tile_grid(bitmap: Bitmap, **options: Any) -> displayio.TileGrid:
    """Make a layer that shows a bitmap. The board's code calls this as `displayio.TileGrid`."""
    across = bitmap.width // options.get("tile_width", bitmap.width)
    down = bitmap.height // options.get("tile_height", bitmap.height)
    _check_range("the number of tiles", across * down, 1, _MOST_TILES)
    grid = _TileGrid(bitmap._blinka, **options)
    grid.source = bitmap
    return grid


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Set every pixel in a box to one palette index."""
    dest_bitmap._check_box(x1, y1, x2, y2)
    dest_bitmap._check_value(value)
    filled = bytes((value,)) * (x2 - x1)
    for row in dest_bitmap._rows(x1, y1, x2 - x1, y2 - y1):
        row[:] = filled
    dest_bitmap._mark_dirty(x1, y1, x2, y2)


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
    """Copy a box of the source to (x, y), dropping whatever falls off the right or the bottom.

    A pixel is left alone if the source has `skip_source_index` there, or if the destination has
    `skip_dest_index`.
    """
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check_range("x", x, 0, dest_bitmap.width)
    _check_range("y", y, 0, dest_bitmap.height)
    source_bitmap._check_box(x1, y1, x2, y2)
    if source_bitmap.bits_per_value > dest_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    width = min(x2 - x1, dest_bitmap.width - x)
    height = min(y2 - y1, dest_bitmap.height - y)
    rows = dest_bitmap._rows(x, y, width, height)
    new = b"".join(source_bitmap._rows(x1, y1, width, height))
    if skip_source_index is not None or skip_dest_index is not None:
        old = b"".join(rows)
        skipped = int.from_bytes(new.translate(_mask_of(skip_source_index)))
        if skip_dest_index is not None:
            skipped |= int.from_bytes(old.translate(_mask_of(skip_dest_index)))
        mixed = (int.from_bytes(old) & skipped) | (int.from_bytes(new) & ~skipped)
        new = mixed.to_bytes(len(old))
    start = 0
    for row in rows:
        row[:] = new[start : start + width]
        start += width
    dest_bitmap._mark_dirty(x, y, x + width, y + height)


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    """Fill a bitmap from a file of packed pixels, in which each row starts on a new byte.

    The board unpacks the low bits of a byte first. Blinka's version uses another order.
    """
    row_size = (bitmap.width * bits_per_pixel + 7) // 8
    shifts = range(0, bitmap.width * bits_per_pixel, bits_per_pixel)
    pixel_mask = (1 << bits_per_pixel) - 1
    for row in bitmap._rows(0, 0, bitmap.width, bitmap.height):
        packed = file.read(row_size)
        if len(packed) < row_size:
            raise EOFError
        values = _unpack(bytes(packed), shifts, pixel_mask)
        bitmap._check_value(max(values))
        row[:] = values
    bitmap._blinka.dirty()


@cache
def _unpack(packed: bytes, shifts: range, pixel_mask: int) -> bytes:
    """Return a byte for each pixel of a packed row. The game reads the same few rows often."""
    bits = int.from_bytes(packed, "little")
    return bytes((bits >> shift) & pixel_mask for shift in shifts)


@cache
def _mask_of(index: int | None) -> bytes:
    """Return a table for `bytes.translate` that turns this index into 0xFF, and others into 0."""
    return bytes(0xFF * (value == index) for value in range(_BYTE_VALUES))


def _check_range(name: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int")
    if not lowest <= value <= highest:
        raise ValueError(f"{name} must be {lowest}-{highest}, not {value}")

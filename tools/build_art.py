"""Turns the text drawings in tools/art into the board's font and picture files.

A source file is a series of blocks, each a heading line that starts with `=` and then rows of
pixels. In a font, the heading lists characters, and their glyphs follow side by side, with `#` for
ink. In other files, the heading names a picture, which is drawn with the letters of _COLOURS. After
the name, `mirror` adds a mirrored right half, and `x2` doubles the size.
"""

import struct
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from patience.ui import art
from patience.ui.art import GLYPH_COUNT, SYMBOLS
from sim.build import assets

_SOURCES = Path(__file__).parent / "art"
_COLOURS = {
    ".": art.TRANSPARENT,
    "k": art.INK,
    "w": art.PAPER,
    "e": art.GREY,
    "d": art.SLATE,
    "y": art.GOLD,
    "r": art.RED,
    "b": art.BLUE,
    "g": art.GREEN,
    "l": art.LIME,
    "n": art.BROWN,
    "p": art.PURPLE,
}
_FONT_BITS = 1
_PICTURE_BITS = 4
# The board reads a picture this many rows at a time.
_BAND_ROWS = 4


def _read_blocks(source: Path) -> Iterator[tuple[list[str], list[str]]]:
    """Yield each block of a source file as the words of its heading, and its rows."""
    for block in source.read_text(encoding="utf-8").split("\n=")[1:]:
        heading, *rows = block.strip().splitlines()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"{source.name}: the rows of '{heading}' differ in length")
        yield heading.split(), rows


def _pack_pixels(rows: list[list[int]], bits: int) -> bytes:
    """Pack pixels of `bits` bits each, as `bitmaptools.readinto` expects them.

    The leftmost pixel takes a byte's lowest bits, and each row is padded to whole bytes.
    """
    row_bytes = (len(rows[0]) * bits + 7) // 8
    return b"".join(
        sum(value << bits * x for x, value in enumerate(row)).to_bytes(row_bytes, "little")
        for row in rows
    )


def _build_font(source: Path) -> bytes:
    """Return the content of a font file.

    It starts with 16-bit numbers: the height, the x at which each glyph starts, and the x at which
    the last glyph ends. Then come the pixels of one wide image, with all the glyphs side by side.
    """
    glyphs: list[list[str]] = [[] for _ in range(GLYPH_COUNT)]
    for names, rows in _read_blocks(source):
        for name, *glyph in zip(names, *(row.split() for row in rows), strict=True):
            letter = " " if name == "space" else name
            # Symbols outside ASCII take the places of the control codes.
            code = ord(letter) if letter.isascii() else SYMBOLS.index(letter)
            glyphs[code] = glyph
    height = max(map(len, glyphs))
    # A blank column follows each glyph.
    widths = [len(glyph[0]) + 1 if glyph else 0 for glyph in glyphs]
    sheet = [""] * height
    for glyph, width in zip(glyphs, widths, strict=True):
        for y in range(height):
            glyph_row = glyph[y] if y < len(glyph) else ""
            sheet[y] += glyph_row.ljust(width)
    header = struct.pack(f"<{GLYPH_COUNT + 2}H", height, 0, *accumulate(widths))
    return header + _pack_pixels([[pixel == "#" for pixel in row] for row in sheet], _FONT_BITS)


def _build_picture(options: list[str], rows: list[str]) -> bytes:
    """Return the content of a picture file: a byte each for width and height, then the pixels."""
    if "mirror" in options:
        rows = [row + row[::-1] for row in rows]
    if "x2" in options:
        rows = ["".join(2 * pixel for pixel in row) for row in rows for _ in range(2)]
    size = bytes((len(rows[0]), len(rows)))
    # Clear rows are added to fill the last band.
    clear_row = "." * len(rows[0])
    rows = rows + [clear_row] * (-len(rows) % _BAND_ROWS)
    return size + _pack_pixels([[_COLOURS[pixel] for pixel in row] for row in rows], _PICTURE_BITS)


def build() -> dict[str, bytes]:
    """Return the content of every font and picture file, by file name."""
    files = {}
    for source in sorted(_SOURCES.glob("*.txt")):
        if source.stem.endswith(".font"):
            files[source.stem] = _build_font(source)
        else:
            for (name, *options), rows in _read_blocks(source):
                files[name + ".pic"] = _build_picture(options, rows)
    return files


if __name__ == "__main__":
    for file_name, content in build().items():
        (assets.FOLDER / file_name).write_bytes(content)

"""Turn the text pictures in tools/art into the board's font and picture files.

A block starts with `=`. In a font the line lists characters, and their glyphs
follow side by side, `#` for ink. Elsewhere it names a picture, drawn with the
letters of _PAINTS; `mirror` adds the right half and `x2` doubles the size.
"""

import struct
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from patience.ui import art
from patience.ui.art import GLYPHS, SYMBOLS
from sim.build import assets

_SOURCES = Path(__file__).parent / "art"
_PAINTS = {
    ".": art.CLEAR,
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


def _blocks(source: Path) -> Iterator[tuple[list[str], list[str]]]:
    for block in source.read_text(encoding="utf-8").split("\n=")[1:]:
        heading, *rows = block.strip().splitlines()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"{source.name}: the rows of '{heading}' differ in length")
        yield heading.split(), rows


def _pack(rows: list[list[int]], bits: int) -> bytes:
    """As `bitmaptools.readinto` expects: low bits first, each row whole bytes."""
    size = (len(rows[0]) * bits + 7) // 8
    return b"".join(
        sum(value << bits * x for x, value in enumerate(row)).to_bytes(size, "little")
        for row in rows
    )


def _font(source: Path) -> bytes:
    """The height, where each glyph starts and the last ends, then all glyphs in one strip."""
    glyphs: list[list[str]] = [[] for _ in range(GLYPHS)]
    for names, rows in _blocks(source):
        for name, *glyph in zip(names, *(row.split() for row in rows), strict=True):
            letter = " " if name == "space" else name
            glyphs[ord(letter) if letter.isascii() else SYMBOLS.index(letter)] = glyph
    height = max(map(len, glyphs))
    widths = [len(glyph[0]) + 1 if glyph else 0 for glyph in glyphs]  # a blank column follows
    strip = [
        "".join("".join(glyph[y : y + 1]).ljust(w) for glyph, w in zip(glyphs, widths, strict=True))
        for y in range(height)
    ]
    header = struct.pack(f"<{GLYPHS + 2}H", height, 0, *accumulate(widths))
    return header + _pack([[pixel == "#" for pixel in row] for row in strip], 1)


def _picture(options: list[str], rows: list[str]) -> bytes:
    """Width, height, then the pixels, padded to whole bands of four rows."""
    if "mirror" in options:
        rows = [row + row[::-1] for row in rows]
    if "x2" in options:
        rows = ["".join(2 * pixel for pixel in row) for row in rows for _ in range(2)]
    size = bytes((len(rows[0]), len(rows)))
    rows = rows + ["." * len(rows[0])] * (-len(rows) % 4)
    return size + _pack([[_PAINTS[pixel] for pixel in row] for row in rows], 4)


def build() -> dict[str, bytes]:
    files = {}
    for source in sorted(_SOURCES.glob("*.txt")):
        if source.stem.endswith(".font"):
            files[source.stem] = _font(source)
        else:
            for (name, *options), rows in _blocks(source):
                files[name + ".pic"] = _picture(options, rows)
    return files


if __name__ == "__main__":
    for file_name, content in build().items():
        (assets.FOLDER / file_name).write_bytes(content)

"""Recognises buttons' names, such as "Ⓑ Back", in the pixels of the badge's screen.

A name is a button's symbol, and the words after it up to two spaces or the next symbol. Reading the
pixels makes every name clickable, with no help from the screen that drew it.

To search a band of pixels with a regular expression, each column is encoded as one character,
whose code has a bit set for each row that holds ink.
"""

import re
from collections.abc import Sequence

from ...board import display
from .. import lettering

_BUTTONS_BY_SYMBOL = {
    "Ⓐ": "a",
    "Ⓑ": "b",
    "←": "left",
    "→": "right",
    "↑": "up",
    "↓": "down",
    "↕": "down",
    "START": "start",
    "SELECT": "select",
}
# This many pixels around a name count as part of it.
_MARGIN = 2


def _encode(columns: Sequence[int]) -> str:
    return "".join(map(chr, columns))


_BUTTONS_BY_ENCODING = {
    _encode(lettering.pixel_columns(symbol)): button
    for symbol, button in _BUTTONS_BY_SYMBOL.items()
}
_ANY_SYMBOL = "|".join(map(re.escape, _BUTTONS_BY_ENCODING))
_TWO_SPACES = _encode(lettering.pixel_columns("  "))
_NAME = re.compile(f"(?P<symbol>{_ANY_SYMBOL}).*?(?={_ANY_SYMBOL}|{_TWO_SPACES}|$)", re.DOTALL)


def button_named_at(pixels: Sequence[int], point: tuple[int, int]) -> str | None:
    """Return the button whose name is written at a point, or None.

    `pixels` holds the colours of the whole screen, row by row.
    """
    x, y = point
    # Try every height at which a line of text would cover the point, or nearly.
    first_top = max(0, y - lettering.HEIGHT)
    last_top = min(y + _MARGIN, display.HEIGHT - lettering.HEIGHT)
    for top in range(first_top, last_top + 1):
        for band in _encode_band(pixels, top):
            names = list(_NAME.finditer(band))
            # A name that is right under the point is preferred to one that is only near it.
            for margin in (0, _MARGIN):
                for name in names:
                    if name.start() - margin <= x < name.end() + margin:
                        return _BUTTONS_BY_ENCODING[name["symbol"]]
    return None


def _encode_band(pixels: Sequence[int], top: int) -> list[str]:
    """Encode a band as tall as a line of text, once for each colour in it that could be the ink."""
    columns_by_colour: dict[int, list[int]] = {}
    for row in range(lettering.HEIGHT):
        start = (top + row) * display.WIDTH
        for x, colour in enumerate(pixels[start : start + display.WIDTH]):
            if colour not in columns_by_colour:
                columns_by_colour[colour] = [0] * display.WIDTH
            columns_by_colour[colour][x] |= 1 << row
    return [_encode(columns) for columns in columns_by_colour.values()]

"""Reads buttons' names, such as "Ⓑ Back", off the screen's pixels: so any screen's will do."""

import re
from collections.abc import Sequence

from ...board import display
from .. import lettering

_MARKS = {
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
_MARGIN = 2  # pixels around a name that count as on it


def _spelt(columns: Sequence[int]) -> str:
    """A letter for each column of pixels, so that a line can be searched as text."""
    return "".join(map(chr, columns))


_BUTTONS = {_spelt(lettering.columns(mark)): button for mark, button in _MARKS.items()}
_MARK = "|".join(map(re.escape, _BUTTONS))
_GAP = _spelt(lettering.columns("  "))
_NAME = re.compile(f"({_MARK}).*?(?={_MARK}|{_GAP}|$)", re.DOTALL)


def button_named(pixels: Sequence[int], point: tuple[int, int]) -> str | None:
    """A name is a button's mark, and the words after it up to a wide gap or the next mark."""
    x, y = point
    last_top = min(y + _MARGIN, display.HEIGHT - lettering.HEIGHT)
    for top in range(max(0, y - lettering.HEIGHT), last_top + 1):
        for line in _lines(pixels, top):
            names = list(_NAME.finditer(line))
            for margin in (0, _MARGIN):
                for name in names:
                    if name.start() - margin <= x < name.end() + margin:
                        return _BUTTONS[name[1]]
    return None


def _lines(pixels: Sequence[int], top: int) -> list[str]:
    """What a line of text there would be, if each colour in turn were its ink."""
    lines: dict[int, list[int]] = {}
    for row in range(lettering.HEIGHT):
        start = (top + row) * display.WIDTH
        for x, colour in enumerate(pixels[start : start + display.WIDTH]):
            if colour not in lines:
                lines[colour] = [0] * display.WIDTH
            lines[colour][x] |= 1 << row
    return [_spelt(line) for line in lines.values()]

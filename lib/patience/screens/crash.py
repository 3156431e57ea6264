"""What the player sees after an unexpected exception."""

from __future__ import annotations

import time
import traceback

from patience.assets import read_lines
from patience.hardware import keys
from patience.ui.art import GOLD, GREY, LIME, PANEL, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.badge import Badge
    from patience.ui.canvas import Canvas

_LETTERS = 25  # of the widest kind, to a line
_LINES = 4
_PATH_LETTERS = 30  # a path has narrower letters


def show(canvas: Canvas, badge: Badge, error: Exception) -> None:
    """Returns when A is pressed."""
    traceback.print_exception(error)
    places = _source_places(error)
    print("In the source, that is:")
    for path, line in places:
        print(f"  {path}, line {line}")
    canvas.drop_sprite()
    canvas.clear(PANEL)
    canvas.message()
    canvas.text(4, 4, "Sorry, something went wrong.", GOLD)
    words = f"{type(error).__name__}: {error}"[: _LINES * _LETTERS]
    words = "".join(letter if " " <= letter <= "~" else "?" for letter in words)
    for row in range(_LINES):
        canvas.text(4, 20 + 10 * row, words[row * _LETTERS : (row + 1) * _LETTERS], PAPER)
    if places:
        path, line = places[-1]
        canvas.text(4, 60, path.replace("lib/patience/", "")[-_PATH_LETTERS:], LIME)
        canvas.text(4, 70, f"line {line}", LIME)
    canvas.text(4, 86, "Your last save is still there.", GREY)
    canvas.text(4, 96, "The serial console has more.", GREY)
    canvas.text(4, 114, "Ⓐ Go to the title", GOLD)
    canvas.show()
    while badge.read_button() != keys.A:
        badge.speaker.tick()
        time.sleep(0.01)


def _source_places(error: Exception) -> list[tuple[str, int]]:
    """Return the source file and line of each call in a traceback, the innermost last.

    A call's row reads `File "folder/unit.mpy", line 57, in a3`. The build's line map has a row
    for each source file, in order: its unit, the number of the unit's lines before it, its path.
    """
    line_map = [row.split() for row in read_lines("lines.txt")]
    places = []
    for row in "".join(traceback.format_exception(error)).split("\n"):
        if row.startswith('  File "'):
            _, file, rest = row.split('"')
            unit, line = file.split("/")[-1].split(".")[0], int(rest.split()[2].rstrip(","))
            starts = [it for it in line_map if it[0] == unit and int(it[1]) < line]
            if starts:
                _, lines_before, path = starts[-1]
                places.append((path, line - int(lines_before)))
    return places

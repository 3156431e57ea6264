"""The crash screen, which reports an unexpected exception on the display and the serial console.

The badge runs a build in which many source files are joined into a few, called units. So the lines
in a traceback have to be translated back into those of the source.
"""

from __future__ import annotations

import time
import traceback

from patience import POINTER
from patience.assets import open_pack, seek_asset
from patience.hardware import keys
from patience.ui.art import GOLD, GREY, LIME, PANEL, PAPER

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import Target, do_nothing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.badge import Badge
    from patience.ui.canvas import Canvas

_LETTERS_PER_LINE = 25  # This many of the widest letters fit across the display.
_ERROR_LINES = 4
_PATH_LETTERS = 30  # A path has narrower letters, so more of them fit.
_MARGIN = 4
_POLL_SECONDS = 0.01
if POINTER:
    _WAY_ON_BOX = 0, 110, 160, 16


def show(canvas: Canvas, badge: Badge, error: Exception) -> None:
    """Report an exception and where it was raised, and wait until the player presses A."""
    traceback.print_exception(error)
    locations = _source_locations(error)
    print("In the source, that is:")
    for path, line in locations:
        print(f"  {path}, line {line}")
    canvas.drop_sprite()
    canvas.clear(PANEL)
    canvas.show_message()  # With no text, this takes away any message that is showing.
    canvas.text(_MARGIN, 4, "Sorry, something went wrong.", GOLD)
    summary = f"{type(error).__name__}: {error}"[: _ERROR_LINES * _LETTERS_PER_LINE]
    # An error may hold any character, so only printable ASCII is passed to the font.
    summary = "".join(letter if " " <= letter <= "~" else "?" for letter in summary)
    for row in range(_ERROR_LINES):
        start = row * _LETTERS_PER_LINE
        canvas.text(_MARGIN, 20 + 10 * row, summary[start : start + _LETTERS_PER_LINE], PAPER)
    if locations:
        path, line = locations[-1]
        canvas.text(_MARGIN, 60, path.replace("lib/patience/", "")[-_PATH_LETTERS:], LIME)
        canvas.text(_MARGIN, 70, f"line {line}", LIME)
    canvas.text(_MARGIN, 86, "Your last save is still there.", GREY)
    canvas.text(_MARGIN, 96, "The serial console has more.", GREY)
    canvas.text(_MARGIN, 114, "Ⓐ Go to the title", GOLD)
    canvas.show()
    if POINTER:
        way_on = Target("title", _WAY_ON_BOX, do_nothing).describe(uses_mouse=True)
        badge.show_scene(lambda: (-1, [way_on], [events.ENTER]))
    while badge.read_button() != keys.A:
        if POINTER:
            event = badge.read_event()
            if event and (event[0] == events.CLICK or event[2] == events.ENTER):
                return
        badge.speaker.tick()
        time.sleep(_POLL_SECONDS)


def _source_locations(error: Exception) -> list[tuple[str, int]]:
    """Return the source path and line of each call in a traceback, the innermost last.

    A call's row reads `File "folder/unit.mpy", line 57, in a3`. In the text form the file may be
    "unit+250", which adds that many lines. Calls from outside the units are left out.
    """
    locations = []
    for row in "".join(traceback.format_exception(error)).split("\n"):
        if row.startswith('  File "'):
            _, unit_path, after_path = row.split('"')
            unit, _, more_lines = unit_path.split("/")[-1].split(".")[0].partition("+")
            unit_line = int(after_path.split()[2].rstrip(",")) + int(more_lines or 0)
            if location := _source_location(unit, unit_line):
                locations.append(location)
    return locations


def _source_location(unit: str, unit_line: int) -> tuple[str, int] | None:
    """Return the source path and line that a unit's line came from, if it came from any.

    The build's line map has a row for each source file, in order: its unit, the number of the
    unit's lines before it, and its path. It is read a row at a time, because after a MemoryError
    no free block may be large enough for all of it.
    """
    location = None
    with open_pack() as pack:
        unread = seek_asset(pack, "lines.txt")
        while unread:
            row = pack.readline()
            unread -= len(row)
            source_unit, lines_before, path = row.decode().split()
            # Of the unit's source files that start at or before the line, the last one holds it.
            if source_unit == unit and int(lines_before) < unit_line:
                location = path, unit_line - int(lines_before)
    return location

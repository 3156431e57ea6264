"""The board's modules that a desktop MicroPython lacks, all in one. Runs on that interpreter.

They share the heap that is being measured, so they are as thin as can be.
Bitmaps take their true size but are not drawn on. A desktop build of
CircuitPython uses its real ones instead.
"""

import sys
from os import listdir, mkdir, stat, statvfs  # noqa: F401 - the parts of `os` that are real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

names = "board analogio audiocore audioio digitalio displayio keypad microcontroller"
names += " neopixel_write os random storage supervisor time traceback"
now = (1 << 29) - 65_000
waiting = -1  # a key to report: pressed, then released
deal = 0


def play(*args: "Any", **options: "Any") -> None:
    """Stands in for every call that has no result."""


class Event:
    """Stands in for every part, and is the keys' event queue too."""

    value = 38000
    release = "desktop"
    overflowed = pressed = False
    key_count = 8
    __init__ = __setitem__ = play = stop = reset = clear = play
    switch_to_output = make_transparent = play

    def refresh(self) -> None:
        pass

    def get_into(self, event: "Any") -> bool:
        global waiting
        if event.pressed:
            event.pressed = False
        elif waiting >= 0:
            event.key_number, event.pressed, waiting = waiting, True, -1
        else:
            return False
        return True


class Store:
    """nvm, in a file: on the board it takes no heap."""

    def __getitem__(self, key: slice) -> bytes:
        with open("nvm", "rb") as file:
            file.seek(key.start)
            return file.read(key.stop - key.start)

    def __setitem__(self, key: slice, data: bytes) -> None:
        with open("nvm", "r+b") as file:
            file.write(data)


if sys.implementation.name == "circuitpython":
    from displayio import Bitmap, Palette
else:
    names += " __future__ bitmaptools"
    annotations, Palette = None, Event  # type: ignore[misc]

    class Bitmap:  # type: ignore[no-redef]
        def __init__(self, width: int, height: int, count: int) -> None:
            self.width, self.height = width, height
            self.data = bytearray((width * (4 if count > 2 else 1) + 31) // 32 * 4 * height)

        def fill(self, colour: int) -> None:
            pass

    # Spelt out, because gathering arguments would allocate, and the real ones do not.
    def blit(
        target: "Any",
        source: "Any",
        x: int,
        y: int,
        x1: int = 0,
        y1: int = 0,
        x2: int = 0,
        y2: int = 0,
        skip_source_index: int = 0,
    ) -> None:
        pass

    def fill_region(target: "Any", x: int, y: int, x2: int, y2: int, value: int) -> None:
        pass

    def readinto(bitmap: "Any", file: "Any", bits: int) -> None:
        file.seek((bitmap.width * bits + 7) // 8 * bitmap.height, 1)


def ticks_ms() -> int:
    return now


def randint(first: int, last: int) -> int:
    """Counts, so that a script meets the same deals as in the simulator."""
    global deal
    deal = deal % last + 1
    return deal


def find(path: str) -> "Any":
    """Return a global of the linked program, whose unit is loaded if need be."""
    unit, name = path.split(".")
    return getattr(__import__(unit), name)


def print_exception(error: Exception) -> None:
    sys.print_exception(error)  # type: ignore[attr-defined]
    sys.exit(1)


board_id = "pybadge"
A6 = NEOPIXEL = SPEAKER = SPEAKER_ENABLE = BUTTON_CLOCK = BUTTON_OUT = BUTTON_LATCH = None
AnalogIn = AudioOut = DigitalInOut = RawSample = ShiftRegisterKeys = TileGrid = uname = Event
Event.events = DISPLAY = Event()
Group, nvm = list, Store()
neopixel_write = remount = sync = sleep = play

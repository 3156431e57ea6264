"""The board's modules that a desktop MicroPython lacks, all in one. Runs on that interpreter.

They are as thin as can be, since they share the heap that is being measured.
Bitmaps take their true size but are not drawn on; a desktop build of
CircuitPython uses its real ones instead.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = "board analogio audiocore audioio digitalio displayio keypad microcontroller"
NAMES += " neopixel_write os random storage supervisor time traceback"


def _nothing(*arguments: "Any", **options: "Any") -> None:
    pass


class _Part:
    """Any part that only has to be there."""

    value = 38000
    release = "desktop"
    __init__ = switch_to_output = play = stop = make_transparent = __setitem__ = _nothing

    def refresh(self) -> None:
        pass


class _Keys:
    """Also its own event queue. `waiting` is a key to report, pressed and then released."""

    overflowed = False
    reset = __exit__ = _nothing

    def __init__(self) -> None:
        self.events, self.waiting, self._is_down = self, -1, False

    def __enter__(self) -> "Any":
        return self

    def __len__(self) -> int:
        return 0

    def get_into(self, event: "Any") -> bool:
        if self.waiting < 0:
            return False
        event.key_number = self.waiting
        event.pressed = self._is_down = not self._is_down
        if not self._is_down:
            self.waiting = -1
        return True


class _Nvm:
    """In a file: on the board it takes no heap."""

    def __getitem__(self, span: slice) -> bytes:
        with open("nvm.bin", "rb") as file:
            file.seek(span.start)
            return file.read(span.stop - span.start)

    def __setitem__(self, span: slice, data: bytes) -> None:
        with open("nvm.bin", "r+b") as file:
            file.write(data)


if sys.implementation.name == "circuitpython":
    Bitmap, Palette = __import__("displayio").Bitmap, __import__("displayio").Palette
else:
    NAMES += " __future__ bitmaptools"
    annotations, Palette = None, _Part

    class Bitmap:  # type: ignore[no-redef]
        def __init__(self, width: int, height: int, colours: int) -> None:
            self.width, self.height = width, height
            self._pixels = bytearray((width * (4 if colours > 2 else 1) + 31) // 32 * 4 * height)

        def fill(self, colour: int) -> None:
            pass

    def blit(
        a: "Any",
        b: "Any",
        x: int,
        y: int,
        x1: int = 0,
        x2: int = 0,
        y2: int = 0,
        skip_source_index: int = 0,
    ) -> None:
        pass

    def fill_region(bitmap: "Any", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        pass

    def readinto(bitmap: "Any", file: "Any", bits: int) -> None:
        file.seek((bitmap.width * bits + 7) // 8 * bitmap.height, 1)


board_id = "pybadge"
A6 = NEOPIXEL = SPEAKER = SPEAKER_ENABLE = BUTTON_CLOCK = BUTTON_OUT = BUTTON_LATCH = None
AnalogIn = AudioOut = DigitalInOut = Event = RawSample = TileGrid = uname = _Part
DISPLAY, Group, nvm, keys = _Part(), list, _Nvm(), _Keys()
neopixel_write = remount = sync = sleep = print_exception = _nothing
listdir, mkdir, stat, statvfs = os.listdir, os.mkdir, os.stat, os.statvfs
ms = (1 << 29) - 65_000
_dealt = 0


def ShiftRegisterKeys(**wiring: "Any") -> _Keys:
    return keys


def ticks_ms() -> int:
    return ms


def randint(lowest: int, highest: int) -> int:
    """Counts, so that a script meets the same deals as in the simulator."""
    global _dealt
    _dealt = _dealt % highest + 1
    return _dealt

"""Stands in for the board's modules on a desktop MicroPython, which lacks them."""

# runner.py installs this one module under every name in `names`, so it holds the contents of them
# all. It shares the heap that is being measured, so one function or class plays many parts, and
# comments take the place of docstrings. Arguments have names that the interpreter already holds,
# since it keeps each new one. Bitmaps take their true size, but are never drawn on. A desktop build
# of CircuitPython has real bitmaps and palettes, and uses those instead.

import sys
from os import listdir, mkdir, stat, statvfs  # noqa: F401 - the parts of `os` that are real

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

names = "board analogio audiocore audioio digitalio displayio keypad microcontroller"
names += " neopixel_write os random storage supervisor time traceback"
now = (1 << 29) - 65_000  # This clock is in ms. Like the board's, it wraps after 65 seconds.
waiting = -1  # runner.py sets this to the number of a key to press. -1 means no key.
deal = 0  # This is the last number that `randint` returned.


def play(*args: "Any", **options: "Any") -> None:
    # This stands in for `AudioOut.play`, and for every other call whose result is not used.
    pass


class Event:
    # This stands in for a key's event, the queue of events, and nearly every piece of hardware.

    value = 38000  # As an analogue reading, this is a battery at 3.8 V.
    release = "desktop"  # This is for `os.uname()`.
    overflowed = pressed = False
    key_count = 8
    __init__ = __setitem__ = play = stop = reset = clear = play
    switch_to_output = make_transparent = play

    def refresh(self) -> None:
        pass

    def get_into(self, event: "Any") -> bool:
        # Report the waiting key as pressed, and at the next call as released.
        global waiting
        if event.pressed:
            event.pressed = False
        elif waiting >= 0:
            event.key_number = waiting
            event.pressed = True
            waiting = -1
        else:
            return False
        return True


class Store:
    # This stands in for `microcontroller.nvm`. It uses a file, as the real nvm takes no heap.

    def __getitem__(self, key: slice) -> bytes:
        with open("nvm", "rb") as file:
            file.seek(key.start)
            return file.read(key.stop - key.start)

    def __setitem__(self, key: slice, data: bytes) -> None:
        with open("nvm", "r+b") as file:
            file.write(data)  # The game only ever writes from the start of the nvm.


if sys.implementation.name == "circuitpython":
    from displayio import Bitmap, Palette
else:
    names += " __future__ bitmaptools"
    annotations, Palette = None, Event  # type: ignore[misc]

    class Bitmap:  # type: ignore[no-redef]
        def __init__(self, width: int, height: int, count: int) -> None:
            self.width, self.height = width, height
            # A pixel takes 4 bits, or 1 in two colours, and each row fills whole 32-bit words.
            self.data = bytearray((width * (4 if count > 2 else 1) + 31) // 32 * 4 * height)

        def fill(self, value: int) -> None:
            pass

    # These list their arguments, because `*args` would allocate, and the real functions do not.
    def blit(
        bitmap: "Any",
        other: "Any",
        x: int,
        y: int,
        x1: int = 0,
        y1: int = 0,
        x2: int = 0,
        y2: int = 0,
        skip_source_index: int = 0,
    ) -> None:
        pass

    def fill_region(bitmap: "Any", x: int, y: int, x2: int, y2: int, value: int) -> None:
        pass

    def readinto(bitmap: "Any", file: "Any", depth: int) -> None:
        # Skip the bytes that the real function would read.
        file.seek((bitmap.width * depth + 7) // 8 * bitmap.height, 1)


def ticks_ms() -> int:
    return now


def randint(start: int, stop: int) -> int:
    # Return 1, 2, 3 and so on, so that a script meets the same deals as in the simulator.
    global deal
    deal = deal % stop + 1
    return deal


def find(path: str) -> "Any":
    # Return a global of the built game, given as "file.name". The file is imported if need be.
    module, name = path.split(".")
    return getattr(__import__(module), name)


def print_exception(value: Exception) -> None:
    # The game calls this when it crashes, so make the run fail.
    sys.print_exception(value)  # type: ignore[attr-defined]
    sys.exit(1)


board_id = "pybadge"
A6 = NEOPIXEL = SPEAKER = SPEAKER_ENABLE = BUTTON_CLOCK = BUTTON_OUT = BUTTON_LATCH = None
AnalogIn = AudioOut = DigitalInOut = RawSample = ShiftRegisterKeys = TileGrid = uname = Event
Event.events = DISPLAY = Event()
Group, nvm = list, Store()
neopixel_write = remount = sync = sleep = play

"""Simulates a whole badge, running its boot.py and code.py on a virtual clock.

The board's code is an endless loop, so it gets a thread. That thread and the caller's take turns
and never run together: the board's runs only while the caller waits in `run_until` or `switch_off`,
and it hands control back from within `time.sleep`. One pass of the board's loop is called a turn,
and ends in one sleep. The board is resting when a long sleep shows that it has nothing to do.
"""

import __future__

import array
import binascii
import io
import random
import struct
import threading
import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import displayio
from PIL import Image

from ..build.program import INDEX, linked_from
from . import bitmaps
from .flash import PowerCut
from .interpreter import Interpreter
from .models import MODELS, Model
from .parts import Parts
from .proxies import SourceModule, source_modules_of
from .storage import BoardStorage

# The clock advances by these estimates, so that drawing and saving take time.
MS_PER_PIXEL = 0.004
_MS_PER_ERASE = 60

# As on the board, `supervisor.ticks_ms` first wraps to 0 about 65 seconds after power-on.
_TICKS_PERIOD = 1 << 29
_FIRST_TICK = _TICKS_PERIOD - 65_000

_REST_SECONDS = 0.002  # The board's loop sleeps longer than this only when it has nothing to do.
_SHORTEST_REST_MS = 10  # Rests are stretched to this, so that waiting takes fewer turns.

# These screens are not the player's table, but show a table that they keep as `table`.
_SCREENS_WITH_A_TABLE = ("turning-point", "lesson", "watch", "finish", "final-table")
_TAP_MS = 30
_STUCK_MS = 600_000


class Simulator:
    """One badge, which starts switched off.

    Attributes:
        parts: The display, the buttons and the rest of the hardware.
        memory: The drive and the nvm, which survive switching off.
        serial: The stream that receives whatever the board prints.
        errors: The exceptions for which the board has printed a traceback.
        on_sleep: Called on the board's thread each time that code.py sleeps.
        free_bytes: What `gc.mem_free()` returns. The board's small heap is not modelled.
        sleep_seconds: The length of code.py's latest sleep.
        linked: The build's record of how it linked and renamed the program, once switched on.
    """

    def __init__(
        self,
        model: Model = MODELS["pybadge"],
        storage: BoardStorage | None = None,
        randint: Callable[[int, int], int] = random.randint,
    ) -> None:
        self.parts = Parts(model)
        self.storage = storage or BoardStorage()
        self.serial: Any = io.StringIO()
        self.errors: list[BaseException] = []
        self.on_sleep: Callable[[], None] = lambda: None
        self.free_bytes = 0
        self.is_on = False
        self._randint = randint
        self._slept_ms = 0.0
        self._erases_at_start = 0
        self.sleep_seconds = 0.0
        self._is_resting = self._is_stopping = False
        self._thread: threading.Thread | None = None
        self._board_may_run = threading.Semaphore(0)
        self._caller_may_run = threading.Semaphore(0)

    @property
    def app(self) -> Any:
        """The board's App, which answers to the source's names, or None if it has not launched."""
        is_launched = self.linked and "launch" in self.interpreter.modules
        return self.module("patience.launch").app if is_launched else None

    def module(self, name: str) -> Any:
        """Return one of the source's modules, as it lives in the linked program."""
        assert self.linked
        return SourceModule(name, self.linked, self.interpreter.load)

    def modules_of(self, value: Any) -> list[str]:
        """List the source modules that define an object's class, and each of its ancestors."""
        assert self.linked
        return source_modules_of(value, self.linked)

    @property
    def screen_name(self) -> str:
        return str(self.app.visit.route.name)

    @property
    def table(self) -> Any:
        """The table of cards that is on the screen, whether played or only shown, or else None."""
        screen, name = self.app.screen, self.screen_name
        if name == "table":
            return screen
        return screen.table if name in _SCREENS_WITH_A_TABLE else None

    @property
    def is_resting(self) -> bool:
        """Whether the board has nothing to do until a press, or runs no code at all."""
        return self._is_resting or not self._thread

    @property
    def is_listening(self) -> bool:
        """Whether the next turn of the app's loop will take a press."""
        app = self.app
        return not (app.has_pending_draw() or app.context.profile.is_unsaved() or app._may_back_up)

    @property
    def ms(self) -> float:
        """The milliseconds since power-on, spent in sleeping, sending pixels and erasing flash."""
        erases = self.storage.flash.erase_count - self._erases_at_start
        return self._slept_ms + MS_PER_PIXEL * self.parts.panel.pixels_sent + _MS_PER_ERASE * erases

    def switch_on(self) -> None:
        """Start afresh from power-off: run boot.py, and then code.py until it rests."""
        self.switch_off()
        self._slept_ms = 0
        self._erases_at_start = self.storage.flash.erase_count
        self.linked = linked_from(self.storage.drive.program.get(INDEX, b""))
        self.is_on = True
        self._thread = threading.Thread(target=self._run_board, daemon=True)
        self._thread.start()
        self.settle()

    def switch_off(self) -> None:
        """Cut the power at once, so that the board's code has no chance to finish its work."""
        self.is_on = False
        if self._thread:
            self._board_may_run.release()
            self._caller_may_run.acquire()
        self.storage.drive.switch_off()
        self.parts.switch_off()

    def stop_program(self) -> None:
        """Interrupt code.py, as Ctrl-C on the serial console or a write over USB would."""
        self._is_stopping = True
        self.run_until(lambda: False)  # This returns when the board's code has ended.

    def hold(self, button: str) -> None:
        self.parts.held.add(button)
        self._scan_keys()

    def release(self, button: str) -> None:
        self.parts.held.discard(button)
        self._scan_keys()

    def tap(self, button: str) -> None:
        """Hold a button briefly and release it, without waiting for the board to come to rest."""
        self.hold(button)
        self.run_for(_TAP_MS)
        self.release(button)

    def send(
        self, kind: int, name: str = "", number: int = 0, point: tuple[int, int] | None = None
    ) -> None:
        """Give the program an event from the window, after any press that it has yet to take."""
        self.catch_up()
        self.parts.desktop.send(kind, name, number, point)
        self.catch_up()

    def catch_up(self) -> None:
        """Run until every press and event is handled, and its result drawn and saved."""
        if not self._has_caught_up():
            self.run_until(self._has_caught_up)
        # This runs at least one more turn, in which the board can read its joystick.
        self.run_until(self._has_caught_up)

    def press(self, *buttons: str) -> None:
        """Tap each button in turn, and after each run the board until it rests."""
        for button in buttons:
            self.tap(button)
            self.settle()

    def settle(self) -> None:
        """Run the board until it rests. Raise TimeoutError after ten minutes on its clock."""
        limit = self.ms + _STUCK_MS
        self.run_until(lambda: self._is_resting or self.ms > limit)
        if self.ms > limit:
            raise TimeoutError("the board never came to rest")

    def run_for(self, ms: float) -> None:
        end = self.ms + ms
        self.run_until(lambda: self.ms >= end)

    def run_until(self, is_done: Callable[[], bool]) -> None:
        """Run the board until `is_done()` is true at the end of a turn, or its code ends."""
        if self._thread:
            self._is_done = is_done
            self._board_may_run.release()
            self._caller_may_run.acquire()
        self.storage.write_to_folder()

    def screenshot(self) -> Image.Image:
        return self.parts.panel.image()

    def _has_caught_up(self) -> bool:
        keys = self.parts.keys
        has_input = (keys and len(keys.events)) or self.parts.desktop.has_events
        return not has_input and (not self.app or self.is_listening)

    def _scan_keys(self) -> None:
        if self.parts.keys:
            self.parts.keys.scan()

    def _run_board(self) -> None:
        """Be the board's thread: run boot.py and then code.py, each in a fresh interpreter."""
        self._board_may_run.acquire()
        try:
            for path in ("boot.py", "code.py"):
                self._is_booting = path == "boot.py"
                drive = self.storage.drive
                drive.begin_program()
                builtin_overrides = {"open": drive.open, "print": self._print}
                self.interpreter = Interpreter(
                    drive.program, self._firmware_modules(), builtin_overrides
                )
                try:
                    self.interpreter.run(path)
                except Exception as error:
                    self._print_exception(error)
                except KeyboardInterrupt:
                    pass
                self.parts.release_pins()
        except PowerCut:
            self.is_on = False
        finally:
            self._thread = None
            self._caller_may_run.release()

    def _sleep(self, seconds: float) -> None:
        """Stand in for `time.sleep`: advance the clock, and hand back control if it is time to."""
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._is_resting = seconds > _REST_SECONDS
        self._slept_ms += max(1000 * seconds, _SHORTEST_REST_MS if self._is_resting else 0)
        if self._is_booting:
            return
        # Assume the worst: by its first sleep, the program's heap has taken all the free RAM.
        self.storage.drive.has_room_for_cache = False
        self.sleep_seconds = seconds
        self.on_sleep()
        if self._is_done():
            self._caller_may_run.release()
            self._board_may_run.acquire()
            # The caller has had control meanwhile, and may have switched off or interrupted.
            if not self.is_on:
                raise PowerCut
            if self._is_stopping:
                self._is_stopping = False
                raise KeyboardInterrupt

    def _remount(
        self, path: str, *, readonly: bool, disable_concurrent_write_protection: bool
    ) -> None:
        """Stand in for `storage.remount`, which only boot.py may call."""
        if not self._is_booting:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.storage.drive.is_writable = not readonly
        self.is_writable_over_usb = readonly or disable_concurrent_write_protection

    def _print(self, *words: object) -> None:
        print(*words, file=self.serial)

    def _print_exception(self, error: BaseException) -> None:
        self.errors.append(error)
        traceback.print_exception(error, file=self.serial)

    def _firmware_modules(self) -> dict[str, dict[str, Any]]:
        """Return the contents of each of CircuitPython's built-in modules, by its name.

        A module has only the names that have been checked against CircuitPython's source, so that
        the game cannot come to rely on something that only the desktop has. `desktop` is the
        exception, and only POINTER blocks may import it.
        """

        def only(source: object, names: str) -> dict[str, Any]:
            return {name: getattr(source, name) for name in names.split()}

        return self.parts.modules() | {
            "__future__": only(__future__, "annotations"),
            "array": only(array, "array"),
            "binascii": only(binascii, "crc32"),
            "bitmaptools": only(bitmaps, "blit fill_region readinto"),
            "desktop": only(self.parts.desktop, "connect next_event"),
            "displayio": only(displayio, "Group Palette")
            | {"Bitmap": bitmaps.Bitmap, "TileGrid": bitmaps.tile_grid},
            "gc": {"collect": lambda: None, "mem_free": lambda: self.free_bytes},
            "microcontroller": {"nvm": self.storage.nvm},
            "os": only(self.storage.drive, "listdir mkdir stat statvfs sync")
            | {"uname": lambda: SimpleNamespace(release="simulator")},
            "random": {"randint": self._randint},
            "storage": {"remount": self._remount},
            "struct": only(struct, "calcsize pack pack_into unpack unpack_from"),
            "supervisor": {"ticks_ms": lambda: (_FIRST_TICK + int(self.ms)) % _TICKS_PERIOD},
            "time": {"sleep": self._sleep},
            "traceback": only(traceback, "format_exception")
            | {"print_exception": self._print_exception},
        }

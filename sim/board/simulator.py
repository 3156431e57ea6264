"""A whole badge, on a virtual clock.

The board's code is an endless loop, so it gets a thread. The two threads take
turns and never run together: the board's runs only inside `run_until`, and
hands back from within `time.sleep`.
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
from .memory import Memory
from .models import MODELS, Model
from .named import SourceModule, source_modules_of
from .parts import Parts

MS_PER_PIXEL = 0.004  # estimates: the clock moves on by these, so frames and saves take time
_MS_PER_ERASE = 60
_TICKS_PERIOD = 1 << 29
_FIRST_TICK = _TICKS_PERIOD - 65_000
_REST_SECONDS = 0.002  # the loop sleeps longer only when it has nothing to do
_SHORTEST_REST_MS = 10  # rests are stretched to this, which spares the desktop idle turns
_STAGES = ("turning-point", "lesson", "watch", "finish", "final-table")
_TAP_MS = 30
_STUCK_MS = 600_000


class Simulator:
    def __init__(
        self,
        model: Model = MODELS["pybadge"],
        memory: Memory | None = None,
        randint: Callable[[int, int], int] = random.randint,
    ) -> None:
        self.parts = Parts(model)
        self.memory = memory or Memory()
        self.serial: Any = io.StringIO()
        self.errors: list[BaseException] = []  # what the board printed a traceback for
        self.on_sleep: Callable[[], None] = lambda: None
        self.free_bytes = 0  # what gc.mem_free() says; there is no small heap to measure
        self.is_on = False
        self._randint = randint
        self._slept_ms = 0.0
        self._erases_at_start = 0
        self.sleep_seconds = 0.0  # the latest sleep's
        self._is_resting = self._is_stopping = False
        self._thread: threading.Thread | None = None
        self._board_turn, self._our_turn = threading.Semaphore(0), threading.Semaphore(0)

    @property
    def app(self) -> Any:
        """The board's running App, or None."""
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
        """The table that the screen is or shows, or None."""
        screen, name = self.app.screen, self.screen_name
        return screen if name == "table" else screen.table if name in _STAGES else None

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
        """The time since power-on."""
        erases = self.memory.flash.erases.total() - self._erases_at_start
        return self._slept_ms + MS_PER_PIXEL * self.parts.panel.pixels_sent + _MS_PER_ERASE * erases

    def switch_on(self) -> None:
        """Run boot.py, then code.py until it rests."""
        self.switch_off()
        self._slept_ms, self._erases_at_start = 0, self.memory.flash.erases.total()
        self.linked = linked_from(self.memory.drive.program.get(INDEX, b""))
        self.is_on = True
        self._thread = threading.Thread(target=self._run_board, daemon=True)
        self._thread.start()
        self.settle()

    def switch_off(self) -> None:
        """At once, whatever the board is doing."""
        self.is_on = False
        if self._thread:
            self._board_turn.release()
            self._our_turn.acquire()
        self.memory.drive.switch_off()
        self.parts.switch_off()

    def stop_program(self) -> None:
        """As Ctrl-C on the serial console does, or a computer's write to the drive."""
        self._is_stopping = True
        self.run_until(lambda: False)

    def hold(self, button: str) -> None:
        self.parts.held.add(button)
        self._scan()

    def release(self, button: str) -> None:
        self.parts.held.discard(button)
        self._scan()

    def tap(self, button: str) -> None:
        self.hold(button)
        self.run_for(_TAP_MS)
        self.release(button)

    def press(self, *buttons: str) -> None:
        """Tap each button, and let it settle."""
        for button in buttons:
            self.tap(button)
            self.settle()

    def settle(self) -> None:
        limit = self.ms + _STUCK_MS
        self.run_until(lambda: self._is_resting or self.ms > limit)
        if self.ms > limit:
            raise TimeoutError("the board never came to rest")

    def run_for(self, ms: float) -> None:
        end = self.ms + ms
        self.run_until(lambda: self.ms >= end)

    def run_until(self, is_done: Callable[[], bool]) -> None:
        """Run at least one turn of the loop. Also returns if the board's code ends."""
        if self._thread:
            self._is_done = is_done
            self._board_turn.release()
            self._our_turn.acquire()
        self.memory.keep()

    def screenshot(self) -> Image.Image:
        return self.parts.panel.image()

    def _scan(self) -> None:
        if self.parts.keys:
            self.parts.keys.scan()

    def _run_board(self) -> None:
        self._board_turn.acquire()
        try:
            for path in ("boot.py", "code.py"):
                self._is_booting = path == "boot.py"
                drive = self.memory.drive
                drive.begin_program()
                own_builtins = {"open": drive.open, "print": self._print}
                self.interpreter = Interpreter(drive.program, self._firmware(), own_builtins)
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
            self._our_turn.release()

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._is_resting = seconds > _REST_SECONDS
        self._slept_ms += max(1000 * seconds, _SHORTEST_REST_MS if self._is_resting else 0)
        if self._is_booting:
            return
        self.memory.drive.has_room_for_cache = False  # the worst case
        self.sleep_seconds = seconds
        self.on_sleep()
        if self._is_done():
            self._our_turn.release()
            self._board_turn.acquire()
            if not self.is_on:
                raise PowerCut
            if self._is_stopping:
                self._is_stopping = False
                raise KeyboardInterrupt

    def _remount(
        self, path: str, *, readonly: bool, disable_concurrent_write_protection: bool
    ) -> None:
        if not self._is_booting:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.memory.drive.is_writable = not readonly
        self.is_writable_over_usb = readonly or disable_concurrent_write_protection

    def _print(self, *words: object) -> None:
        print(*words, file=self.serial)

    def _print_exception(self, error: BaseException) -> None:
        self.errors.append(error)
        traceback.print_exception(error, file=self.serial)

    def _firmware(self) -> dict[str, dict[str, Any]]:
        """The board's modules, with only the names that have been checked against its source."""

        def only(source: object, names: str) -> dict[str, Any]:
            return {name: getattr(source, name) for name in names.split()}

        return self.parts.modules() | {
            "__future__": only(__future__, "annotations"),
            "array": only(array, "array"),
            "binascii": only(binascii, "crc32"),
            "bitmaptools": only(bitmaps, "blit fill_region readinto"),
            "displayio": only(displayio, "Group Palette")
            | {"Bitmap": bitmaps.Bitmap, "TileGrid": bitmaps.tile_grid},
            "gc": {"collect": lambda: None, "mem_free": lambda: self.free_bytes},
            "microcontroller": {"nvm": self.memory.nvm},
            "os": only(self.memory.drive, "listdir mkdir stat statvfs sync")
            | {"uname": lambda: SimpleNamespace(release="simulator")},
            "random": {"randint": self._randint},
            "storage": {"remount": self._remount},
            "struct": only(struct, "calcsize pack pack_into unpack unpack_from"),
            "supervisor": {"ticks_ms": lambda: (_FIRST_TICK + int(self.ms)) % _TICKS_PERIOD},
            "time": {"sleep": self._sleep},
            "traceback": only(traceback, "format_exception")
            | {"print_exception": self._print_exception},
        }

"""`bench --firmware`: the installed game on the real firmware, in the emulator."""

import ast
import json
from argparse import Namespace
from collections import defaultdict
from typing import Any

from patience import saves

from ..build.constants import Constants
from ..build.program import Files, copied_by_hand, source_files, text_files
from ..chip.board import Board, Report, Storage, formatted
from ..chip.cpu import MS
from ..chip.drive import write_files
from ..chip.firmware import Firmware
from ..errors import UserError
from .firmware_script import FirmwareScript
from .measure import p95
from .press_recorder import Press
from .report import print_figures, step

_TARGETS = {
    "picture_ms": ("<=", 450),
    "black_frames": ("<=", 0),
    "resumed_ms": ("<=", 900),
    "new_table_ms": ("<=", 330),
    "menu_open_ms": ("<=", 150),
    "menu_close_ms": ("<=", 190),
    "cursor_ms_p95": ("<=", 33),
    "move_ms_p95": ("<=", 66),
    "hint_ms_p95": ("<=", 1000),
    "note_overrun_ms": ("<=", 30),
    "least_free_bytes": (">=", 34_000),
    "first_boot_sector_0_erases": ("<=", 0),
    "erases_per_move_max": ("<=", 1),
    "memory_errors": ("<=", 0),
}
# As text the game loads slowly, so only these hold for it.
_TEXT_TARGETS = {"least_free_bytes": (">=", 18_000), "memory_errors": ("<=", 0)}
_NOTE = "Emulated: memory and erases are the firmware's own, times a model; no board was used."
_SAMPLE = 5 * MS
_SETTLED, _HASTE = 100 * MS, 50 * MS
_LONGEST_PRESS = 12_000 * MS  # a solution is not watched to its end
_LONGEST_START = 20_000 * MS
_BLACK = (0, 0, 0)
_CORNER = (159, 127)  # a whole frame ends here; the console leaves it black


def with_files(firmware: Firmware, files: Files) -> Storage:
    storage = formatted(firmware)
    write_files(storage.drive, files)
    return storage


def _tunes() -> dict[tuple[int, ...], tuple[int, ...]]:
    """The lengths of each tune's notes, by their pitches in tens of hertz."""
    source = source_files()["lib/patience/hardware/speaker.py"]
    constants = Constants({"speaker": ast.parse(source)}).of("speaker").values()
    return {tuple(it[::2]): tuple(it[1::2]) for it in constants if isinstance(it, bytes)}


class Run:
    """Replays a rehearsal, and stops if the firmware shows anything that the simulator did not."""

    def __init__(self, firmware: Firmware, files: Files) -> None:
        self._firmware, self._files = firmware, files
        self._tunes = _tunes()
        self._ms: dict[str, list[float]] = defaultdict(list)
        self._overruns: list[float] = []
        self._free: list[int] = []
        self._move_erases: list[int] = []
        self._memory_errors = self._count = 0

    def figures(self, script: FirmwareScript) -> dict[str, float | None]:
        step("Booting a new badge")
        erases = self._first_boot(script)
        step("Resuming, and playing both games")
        start = self._resume(script)
        for number, press in enumerate(script.presses):
            if number == script.timed:
                step("Touring every screen")
            following = script.presses[number + 1 : number + 2]
            self._press(press, any(it.is_hasty for it in following), number < script.timed)
        ms = self._ms
        return start | {
            "new_table_ms": max(ms["table"]),
            "menu_open_ms": max(ms["open"]),
            "menu_close_ms": max(ms["close"]),
            "cursor_ms_p95": p95(ms["cursor"]),
            "move_ms_p95": p95(ms["move"]),
            "hint_ms_p95": p95(ms["stray"]),
            "note_overrun_ms": max(self._overruns),
            "least_free_bytes": min(self._free, default=None),
            "first_boot_sector_0_erases": erases,
            "erases_per_move_max": max(self._move_erases),
            "memory_errors": self._memory_errors if self._firmware.symbols else None,
        }

    def _first_boot(self, script: FirmwareScript) -> int:
        """Play on a badge that has no save file, and must make one.

        Return our erases of sector 0 where the installer has made that file: those beyond the
        firmware's own, for an empty program.
        """
        installed = {**self._files, saves.PATH: bytes(saves.FILE_SIZE)}
        empty = {**installed, "boot.py": b"\n", "code.py": b"\n"}
        ours, theirs = (
            Board(self._firmware, with_files(self._firmware, files)).boot().erased.count(0)
            for files in (installed, empty)
        )
        self._board = Board(self._firmware, with_files(self._firmware, self._files))
        self._memory_errors += self._board.boot().memory_errors
        for press in script.first_presses:
            press.picture = None
            self._press(press, False, False)
        return ours - theirs

    def _resume(self, script: FirmwareScript) -> dict[str, float | None]:
        storage = with_files(self._firmware, {**self._files, saves.PATH: script.save_file})
        settled = Board(self._firmware, storage)
        settled.boot()  # the first boot rewrites boot_out.txt
        board = self._board = Board(self._firmware, settled.power_off())
        screen, picture_at, black_frames = board.chip.screen, 0, 0
        while (image := screen.image()).tobytes() != script.resumed:
            if board.cpu.now > _LONGEST_START:
                raise self._failure("did not resume the simulator's table")
            if picture_at:
                black_frames += image.getpixel(_CORNER) == _BLACK
            elif board.boot_py_at and image.getpixel(_CORNER) != _BLACK:
                picture_at = board.cpu.now
            board.run(_SAMPLE)
        began, resumed_at = board.boot_py_at or 0, screen.paints[-1].end
        board.settle(_SETTLED, _LONGEST_START)
        self._memory_errors += board.calls["MemoryError"]
        return {
            "picture_ms": (picture_at - began) / MS,
            "black_frames": black_frames,
            "resumed_ms": (resumed_at - began) / MS,
        }

    def _press(self, press: Press, is_cut_short: bool, is_timed: bool) -> None:
        """A press that a hasty one follows is left only until it shows."""
        self._count += 1
        board, notes = self._board, len(self._board.chip.notes)
        if is_cut_short or not press.settles:
            report = board.press(press.button, _HASTE, 2 * _HASTE)
            self._memory_errors += report.memory_errors
            return
        report = board.press(press.button, _SETTLED, _LONGEST_PRESS)
        self._memory_errors += report.memory_errors
        if press.picture and board.chip.screen.image().tobytes() != press.picture:
            raise self._failure(
                f"differs from the simulator after press {self._count} ({press.button})"
            )
        if is_timed or press.kind in ("table", "open", "close"):
            is_dealt = press.kind == "table"
            self._ms[press.kind].append(_first_frame(report) if is_dealt else report.last_pixel)
        if press.kind == "move":
            self._move_erases.append(len(report.erased))
        heard = board.chip.notes[notes:]
        lengths = self._tunes.get(tuple(round(note.hertz / 10) for note in heard), ())
        for note, length in zip(heard, lengths, strict=False):
            self._overruns.append(((note.end or board.cpu.now) - note.start) / MS - length)
        if self._firmware.symbols:
            self._free.append(board.free_heap())

    def _failure(self, what: str) -> UserError:
        console = self._board.console_text().strip().splitlines()
        return UserError(
            f"the firmware {what}" + (f"; its console ends: {console[-1]}" if console else "")
        )


def _first_frame(report: Report) -> float:
    """When a screenful of pixels had been sent."""
    pixels = 0
    for paint in report.paints:
        pixels += paint.pixels
        if pixels >= (_CORNER[0] + 1) * (_CORNER[1] + 1):
            return (paint.end - report.start) / MS
    return report.last_pixel


def run(options: Namespace) -> int:
    firmware = Firmware(options.firmware)
    step("Playing the script in the simulator")
    files = text_files() if options.source else copied_by_hand()
    figures = Run(firmware, files).figures(FirmwareScript())
    report: dict[str, Any] = {key: it and round(it, 1) for key, it in figures.items()}
    missing = [] if firmware.symbols else ["the heap, which needs the firmware's .elf"]
    if options.json:
        print(
            json.dumps(report | {"firmware": firmware.version, "note": _NOTE, "missing": missing})
        )
    else:
        print_figures(report, _TEXT_TARGETS if options.source else _TARGETS)
        print(f"\nCircuitPython {firmware.version}. {_NOTE}")
        for line in missing:
            print("Missing:", line)
    return 0

"""`bench --firmware` measures the installed game on the real firmware, in the emulator.

The emulator counts time in ticks of its clock, of which `MS` make a millisecond. The figures of
the heap need the firmware's symbols, which an .elf file has and a .uf2 file lacks.
"""

import ast
import json
from argparse import Namespace
from collections import defaultdict
from typing import Any

from patience import saves

from ..board.display import HEIGHT, WIDTH
from ..build.constants import Constants
from ..build.program import Files, copied_by_hand, source_files, text_files
from ..chip.board import Board, Report, Storage, formatted_storage
from ..chip.cpu import MS
from ..chip.drive import write_files
from ..chip.firmware import Firmware
from ..errors import UserError
from .firmware_script import FirmwareScript
from .measure import p95
from .press_recorder import Press
from .report import print_figures, print_progress

# Each target is a comparison and a limit. A missed target is reported, but is not an error.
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
# Installed as text, the game loads slowly, so it has only these targets.
_TEXT_TARGETS = {"least_free_bytes": (">=", 18_000), "memory_errors": ("<=", 0)}
_NOTE = "Emulated: memory and erases are the firmware's own, times a model; no board was used."
_SAMPLE_INTERVAL = 5 * MS  # While the game starts, the screen is checked this often.
_SETTLED = 100 * MS  # A press has been dealt with once the board has been quiet for this long.
_HASTE = 50 * MS  # This replaces _SETTLED for a press that is not waited for.
_LONGEST_PRESS = 12_000 * MS  # This cuts short the watching of a solution.
_LONGEST_START = 20_000 * MS
_BLACK = (0, 0, 0)
# A full frame ends at this pixel. The firmware's console leaves it black, and our pictures do not.
_LAST_PIXEL = (WIDTH - 1, HEIGHT - 1)


def storage_with_files(firmware: Firmware, files: Files) -> Storage:
    """Return the storage of a freshly formatted board, with these files on its drive."""
    storage = formatted_storage(firmware)
    write_files(storage.drive, files)
    return storage


def _note_lengths() -> dict[tuple[int, ...], tuple[int, ...]]:
    """Return the lengths in ms of each tune's notes, keyed by their pitches in tens of hertz.

    Each bytes constant in speaker.py is a tune, in which pitches and lengths alternate.
    """
    source = source_files()["lib/patience/hardware/speaker.py"]
    constants = Constants({"speaker": ast.parse(source)}).of("speaker").values()
    return {tuple(tune[::2]): tuple(tune[1::2]) for tune in constants if isinstance(tune, bytes)}


class Run:
    """One run of the benchmark, with `files` installed on an emulated board.

    It replays the presses of a FirmwareScript, and raises UserError if the firmware shows a picture
    that differs from the simulator's.
    """

    def __init__(self, firmware: Firmware, files: Files) -> None:
        self._firmware, self._files = firmware, files
        self._note_lengths = _note_lengths()
        # These are the times of the presses, by the kind of press.
        self._ms: dict[str, list[float]] = defaultdict(list)
        self._note_overruns_ms: list[float] = []
        self._free: list[int] = []  # This gets the free bytes of heap after each settled press.
        self._move_erases: list[int] = []
        self._memory_errors = 0
        self._count = 0  # This counts the presses, so that a failure can say where it was.

    def figures(self, script: FirmwareScript) -> dict[str, float | None]:
        """Play the script, and return the figures by name. One that was not measured is None."""
        print_progress("Booting a new badge")
        erases = self._first_boot(script)
        print_progress("Resuming, and playing both games")
        start = self._resume(script)
        for number, press in enumerate(script.presses):
            if number == script.timed:
                print_progress("Touring every screen")
            following = script.presses[number + 1 : number + 2]
            is_cut_short = any(next_press.is_hasty for next_press in following)
            self._press(press, is_cut_short, number < script.timed)
        ms = self._ms
        return start | {
            "new_table_ms": max(ms["table"]),
            "menu_open_ms": max(ms["open"]),
            "menu_close_ms": max(ms["close"]),
            "cursor_ms_p95": p95(ms["cursor"]),
            "move_ms_p95": p95(ms["move"]),
            "hint_ms_p95": p95(ms["stray"]),
            "note_overrun_ms": max(self._note_overruns_ms),
            "least_free_bytes": min(self._free, default=None),
            "first_boot_sector_0_erases": erases,
            "erases_per_move_max": max(self._move_erases),
            "memory_errors": self._memory_errors if self._firmware.symbols else None,
        }

    def _first_boot(self, script: FirmwareScript) -> int:
        """Measure a first boot, and then play on a badge that must make its own save file.

        Return how many more times the game erases sector 0 than an empty program does, on a drive
        where the installer has made the save file. A power cut while that sector is erased would
        lose the drive's filesystem.
        """
        installed = {**self._files, saves.PATH: bytes(saves.FILE_SIZE)}
        empty = {**installed, "boot.py": b"\n", "code.py": b"\n"}
        game_erases, firmware_erases = (
            Board(self._firmware, storage_with_files(self._firmware, files)).boot().erased.count(0)
            for files in (installed, empty)
        )
        self._board = Board(self._firmware, storage_with_files(self._firmware, self._files))
        self._memory_errors += self._board.boot().memory_errors
        for press in script.first_presses:
            press.picture = None  # The firmware deals at random here, so its pictures differ.
            self._press(press, False, False)
        return game_erases - firmware_erases

    def _resume(self, script: FirmwareScript) -> dict[str, float | None]:
        """Boot from the script's save file, and return the figures for reaching its table."""
        storage = storage_with_files(self._firmware, {**self._files, saves.PATH: script.save_file})
        # A drive's first boot rewrites boot_out.txt, so it is the second boot that is timed.
        first_boot = Board(self._firmware, storage)
        first_boot.boot()
        board = self._board = Board(self._firmware, first_boot.power_off())
        screen = board.chip.screen
        picture_at = 0  # This becomes the time at which the game's first picture is complete.
        black_frames = 0
        while (image := screen.image()).tobytes() != script.resumed:
            if board.cpu.now > _LONGEST_START:
                raise self._failure("did not resume the simulator's table")
            if picture_at:
                black_frames += image.getpixel(_LAST_PIXEL) == _BLACK
            elif board.boot_py_at and image.getpixel(_LAST_PIXEL) != _BLACK:
                picture_at = board.cpu.now
            board.run(_SAMPLE_INTERVAL)
        began = board.boot_py_at or 0
        resumed_at = screen.paints[-1].end
        board.settle(_SETTLED, _LONGEST_START)
        self._memory_errors += board.calls["MemoryError"]
        return {
            "picture_ms": (picture_at - began) / MS,
            "black_frames": black_frames,
            "resumed_ms": (resumed_at - began) / MS,
        }

    def _press(self, press: Press, is_cut_short: bool, is_timed: bool) -> None:
        """Replay one press, check the picture that follows, and record its measurements.

        `is_cut_short` means that the next press comes as soon as this one shows, so only memory
        errors are counted. Without `is_timed`, a time is kept only for a new table, or for opening
        or closing the menu.
        """
        self._count += 1
        board = self._board
        earlier_notes = len(board.chip.notes)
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
            self._ms[press.kind].append(_first_frame_ms(report) if is_dealt else report.last_pixel)
        if press.kind == "move":
            self._move_erases.append(len(report.erased))
        heard = board.chip.notes[earlier_notes:]
        lengths = self._note_lengths.get(tuple(round(note.hertz / 10) for note in heard), ())
        for note, length in zip(heard, lengths, strict=False):
            self._note_overruns_ms.append(((note.end or board.cpu.now) - note.start) / MS - length)
        if self._firmware.symbols:
            self._free.append(board.free_heap())

    def _failure(self, what: str) -> UserError:
        """Return an error that says what the firmware did, and quotes its console's last line."""
        console = self._board.console_text().strip().splitlines()
        return UserError(
            f"the firmware {what}" + (f"; its console ends: {console[-1]}" if console else "")
        )


def _first_frame_ms(report: Report) -> float:
    """Return the ms from a press until a screenful of pixels, or else the last pixel, was sent."""
    pixels = 0
    for paint in report.paints:
        pixels += paint.pixels
        if pixels >= WIDTH * HEIGHT:
            return (paint.end - report.start) / MS
    return report.last_pixel


def run(options: Namespace) -> int:
    """Run the benchmark, and print its figures as a table or as JSON."""
    firmware = Firmware(options.firmware)
    print_progress("Playing the script in the simulator")
    files = text_files() if options.source else copied_by_hand()
    figures = Run(firmware, files).figures(FirmwareScript())
    report: dict[str, Any] = {key: value and round(value, 1) for key, value in figures.items()}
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

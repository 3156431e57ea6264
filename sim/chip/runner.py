"""Plays a script on an emulated board, and prints a line of figures for each press and power-on."""

import random
from pathlib import Path

from ..board.models import BUTTONS
from .board import Board, Report, Storage
from .cpu import MS
from .firmware import Firmware
from .script import Step

_HEADING = "what       first ms  last ms  busy ms  instructions  pixels  compiled     free  other"


class Runner:
    """Plays one script. Screenshots and console.txt go in the folder `out`."""

    def __init__(self, firmware: Firmware, storage: Storage, out: Path, seed: int) -> None:
        self._firmware, self._out, self._seed = firmware, out, seed
        self._random = random.Random(seed)
        # If this is not 0, a press waits this many cycles instead of until the board settles.
        self._pace = 0
        self._console = ""
        self._board = Board(firmware, storage, seed)

    def play(self, steps: list[Step]) -> None:
        """Boot, take the steps, and switch off. The console is saved even after a crash."""
        print(_HEADING)
        try:
            self._print_report(self._board.boot())
            for step in steps:
                self._take_step(*step)
        finally:
            self._power_off()

    def _power_off(self) -> Storage:
        """Write the console of every boot so far to console.txt, and return the board's storage."""
        self._console += self._board.console_text()
        (self._out / "console.txt").write_text(self._console, encoding="utf-8")
        return self._board.power_off()

    def _take_step(self, name: str, value: str) -> None:
        board = self._board
        if name == "random":
            name = self._random.choice(BUTTONS)
        if name in BUTTONS:
            if self._pace:
                self._print_report(board.press(name, quiet=self._pace, limit=self._pace))
            else:
                self._print_report(board.press(name))
        elif name == "wait":
            board.run(int(value) * MS)
        elif name == "pace":
            self._pace = int(value) * MS
        elif name == "shot":
            board.chip.screen.image().save(self._out / f"{value}.png")
        elif name == "exec":
            print(board.execute(Path(value).read_text(encoding="utf-8")), end="")
        elif name == "power":
            self._board = Board(self._firmware, self._power_off(), self._seed)
            self._print_report(self._board.boot())
        elif name == "profile":
            cycles = board.cpu.take_profile()
            for function, count in cycles.most_common(int(value or 0)):
                print(f"{count / MS:10.1f} ms {count / cycles.total():6.1%}  {function}")

    def _print_report(self, report: Report) -> None:
        # Measuring the heap means waiting for the program to sleep, which would upset a set pace.
        can_measure = not self._pace and self._board.run_until_asleep()
        free = self._board.free_heap() if can_measure else "-"
        extras = {
            "erased": report.erased,
            "nvm": report.nvm_erases,
            "notes": report.notes,
            "MemoryErrors": report.memory_errors,
        }
        print(
            f"{report.label:9}{report.first_pixel:10.1f}{report.last_pixel:9.1f}{report.busy:9.1f}"
            f"{report.instructions:14}{report.pixels:8}{report.compiled:10}{free:>9} ",
            *(f"{name}={value}" for name, value in extras.items() if value),
            flush=True,
        )

"""`bench` without --firmware measures the game on a desktop MicroPython, and prints the figures.

The firmware's benchmark shares `print_figures` and `print_progress`.
"""

import json
import operator
import shutil
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..errors import UserError
from . import measure, peers
from .script import Script
from .small_board import ScriptFailedError, SmallBoard

# Each target is a comparison and a limit. A missed target is reported, but is not an error.
_TARGETS = {
    "heap_kib": ("<=", 180),
    "heap_growth_bytes": ("<=", 256),
    "idle_alloc_bytes": ("<=", 0),
    "cursor_ms_p95": ("<=", 50),
    "move_ms_p95": ("<=", 100),
    "repaint_ratio": (">=", 3),
    "hint_ms_p95": ("<=", 1000),
    "start_ms": ("<=", 2500),
}
_COMPARISONS = {"<=": operator.le, ">=": operator.ge}
_ESTIMATE = "Times are estimates, at 12.5 ns an instruction and 4 us a pixel; no board was used."


def _measure(board: SmallBoard, missing: list[str]) -> dict[str, float]:
    """Return the figures by name. Append to `missing` the reason for any that are left out."""
    print_progress("Playing the script in the simulator")
    script = Script()
    print_progress("Measuring the heap")
    figures = {"heap_kib": measure.smallest_heap(board, script), **measure.leaks(board, script)}
    if shutil.which("valgrind"):
        print_progress("Counting instructions")
        figures |= measure.timings(board, script)
    else:
        missing.append("valgrind is not installed, so there are no times")
    return figures | measure.traffic(script)


def print_figures(report: dict[str, Any], targets: dict[str, tuple[str, int]]) -> None:
    """Print a line for each number in the report, with any target and whether it was met."""
    for key, value in report.items():
        if isinstance(value, int | float):
            line = f"{key:26}{value:>10,}"
            if key in targets:
                sign, limit = targets[key]
                target = f"target {sign} {limit:,}"
                outcome = "met" if _COMPARISONS[sign](value, limit) else "MISSED"
                line += f"  {target:18}{outcome}"
            print(line)


def print_progress(words: str) -> None:
    print(words + "...", file=sys.stderr, flush=True)


def _print_table(report: dict[str, Any]) -> None:
    """Print the figures, the comparison with other engines, and what could not be measured."""
    print_figures(report, _TARGETS)
    print(f"\n{_ESTIMATE}\n\n{'On CPython':26}{'moves/s':>10}{'bytes/game':>12}")
    for game, engines in report["peers"].items():
        for name, figures in engines.items():
            if figures:
                speed, size = figures.values()
                print(f"{f'{game}, {name}':26}{speed:>10,}{size:>12,}")
    for line in report["missing"]:
        print("Missing:", line)


def run(options: Namespace) -> int:
    """Run the benchmark, and print its figures as a table or as JSON."""
    missing: list[str] = []
    with TemporaryDirectory() as folder:
        try:
            figures = _measure(SmallBoard(Path(folder)), missing)
        except ScriptFailedError as error:
            print(error, file=sys.stderr)
            raise UserError("the script failed on the small interpreter") from None
    # A figure that has a target is always in the report, as None if it could not be measured.
    report: dict[str, Any] = dict.fromkeys(_TARGETS)
    report |= {key: round(value, 2 if value < 10 else 1) for key, value in figures.items()}
    report["peers"] = peers.compare()
    for engines in report["peers"].values():
        absent = (name for name, found in engines.items() if not found)
        missing += [f"{name} is not installed; the peers extra has it" for name in absent]
    report |= {"note": _ESTIMATE, "missing": missing}
    if options.json:
        print(json.dumps(report))
    else:
        _print_table(report)
    return 0

"""Runs the benchmark, and prints it."""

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
from .small_board import FailedError, SmallBoard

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
_MEETS = {"<=": operator.le, ">=": operator.ge}
_ESTIMATE = "Times are estimates, at 12.5 ns an instruction and 4 us a pixel; no board was used."


def _measure(board: SmallBoard, missing: list[str]) -> dict[str, float]:
    step("Playing the script in the simulator")
    script = Script()
    step("Measuring the heap")
    figures = {"heap_kib": measure.smallest_heap(board, script), **measure.leaks(board, script)}
    if shutil.which("valgrind"):
        step("Counting instructions")
        figures |= measure.timings(board, script)
    else:
        missing.append("valgrind is not installed, so there are no times")
    return figures | measure.traffic(script)


def print_figures(report: dict[str, Any], targets: dict[str, tuple[str, int]]) -> None:
    for key, value in report.items():
        if isinstance(value, int | float):
            sign, target = targets.get(key, ("", 0))
            outcome = sign and ("met" if _MEETS[sign](value, target) else "MISSED")
            print(
                f"{key:26}{value:>10,}  {sign and f'target {sign} {target:,}':18}{outcome}".rstrip()
            )


def step(words: str) -> None:
    print(words + "...", file=sys.stderr, flush=True)


def _print_table(report: dict[str, Any]) -> None:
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
    missing: list[str] = []
    with TemporaryDirectory() as folder:
        try:
            figures = _measure(SmallBoard(Path(folder)), missing)
        except FailedError as error:
            print(error, file=sys.stderr)
            raise UserError("the script failed on the small interpreter") from None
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

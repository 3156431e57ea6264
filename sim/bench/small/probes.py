"""Measurements for runner.py, kept apart so that they take no heap when the heap is measured.

    H  print the live heap                    F  repaint the whole screen
    I  print what 1,000 idle turns allocate   Z  deal a fixed number in each game

With the probe `trace`, a turn's letter is printed, and the turn is set
between `putenv` and `unsetenv`, where valgrind starts and stops counting.
"""

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

board: "Any" = __import__("stand_ins")
_heap: "Any" = gc
_IS_TRACED = "trace" in sys.argv


_is_counting = False
_slices = 0


def begin(letter: str) -> None:
    """Counting is slow, so of the turns that answer no press it takes a sample of the solver's."""
    global _is_counting, _slices
    _is_counting = _IS_TRACED
    if _IS_TRACED and letter == "T":
        app = board.find("patience.launch.app")
        is_slice = (
            app.visit.route.name == "table" and app.screen.referee.coach.verdict == "searching"
        )
        _slices += is_slice
        _is_counting = is_slice and _slices % 5 == 0
    if _is_counting:
        print(letter)
        os.putenv("TURN", "")


def end() -> None:
    if _is_counting:
        os.unsetenv("TURN")


def run(command: bytes, app: "Any") -> "Any":
    if command == b"H":
        gc.collect()
        print("heap", _heap.mem_alloc())
    elif command == b"I":
        gc.disable()
        before = _heap.mem_alloc()
        for _ in range(1000):
            yield "T"
        print("idle", _heap.mem_alloc() - before)
        gc.enable()
    elif command == b"F":
        app.screen.invalidate()
        app.context.needs_redraw = True
        yield "F"
    elif command == b"Z":
        for rule_set in (-1, 0):  # each game in turn, as the menus would deal it
            chosen = board.find("engine.variants.RULE_SETS")[rule_set]
            board.find("patience.play.dealer.deal")(app.context.profile, chosen, 5)
            app.context.say("")
            app.context.navigator.start(board.find("patience.navigation.TABLE"))
            yield "T"

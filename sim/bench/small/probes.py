"""Adds measuring commands to runner.py."""

# This runs on MicroPython. It is a separate file so that it takes no heap unless it is needed, and
# is explained in comments because docstrings would take heap too. The commands are:
#
#     H  Print the size of the live heap, and then that of the table of names.
#     I  Print how many bytes 1,000 idle turns allocate. A turn is one pass of the game's loop.
#     F  Repaint the whole screen.
#     Z  Start deal 5 in each game, to reach a known screen.
#
# With the argument `trace`, each counted turn's letter is printed, and the turn runs between a
# `putenv` and an `unsetenv`. Valgrind starts and stops counting instructions at those calls.
#
# small_board.py changes attributes and quoted paths here to the short names that the build gave.

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

board: "Any" = __import__("stand_ins")
_heap: "Any" = gc  # This alias hides MicroPython's extra functions from the type checker.
_IS_TRACED = "trace" in sys.argv


_is_counting = False
_slices = 0


def begin(letter: str) -> None:
    # Start counting a turn, if tracing. Counting is slow, so of the "T" turns, which answer no
    # press, it takes only every fifth of those in which the solver does a slice of its search.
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
        gc.collect()  # Otherwise this turn might pay for the garbage of those before it.
        print(letter)
        os.putenv("TURN", "")


def end() -> None:
    # Stop counting the turn that has just ended.
    if _is_counting:
        os.unsetenv("TURN")


def run(command: bytes, app: "Any") -> "Any":
    # Carry out a command, yielding the letter of each turn that the game must take for it.
    if command == b"H":
        gc.collect()
        print("heap", _heap.mem_alloc())
        board.find("micropython.qstr_info")()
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
        # The last rule set and the first belong to different games. Deal each as the title would.
        for rule_set in (-1, 0):
            app.context.navigator.start(board.find("patience.navigation.TITLE"))
            yield "T"
            chosen = board.find("engine.variants.RULE_SETS")[rule_set]
            board.find("patience.play.dealer.deal")(app.context.profile, chosen, 5)
            app.context.say("")
            app.context.navigator.start(board.find("patience.navigation.TABLE"))
            yield "T"

"""Runs boot.py or code.py on the small interpreter, from the drive's folder, and feeds it a script.

The script is the file `script`, a byte a command:

    0-7  press this key once the app rests     H  print the live heap
    a-h  press it as soon as the screen shows  I  print what 1,000 idle turns allocate
    q-x  press it within 20 turns              ?  print the screen, status and score
    F    repaint the whole screen              Z  go to a fixed position

With the argument `trace`, it prints a letter for each turn of the loop, and calls
`putenv` before the turn and `unsetenv` after, for valgrind to count between.
"""

import gc
import os
import sys

import stand_ins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

board: "Any" = stand_ins
heap: "Any" = gc
_TICKS_MASK = (1 << 29) - 1
_IS_TRACED = "trace" in sys.argv


def _is_answering(app: "Any") -> bool:
    """Whether the latest press has yet to reach the screen."""
    return bool(app._is_stale or app._wanted or getattr(app.screen, "_wants_hint", False))


def _turns(main: "Any") -> "Any":
    """Yields a letter before each turn, and is sent whether the app rested in it."""
    is_resting = False
    with open("script", "rb") as script:
        while command := script.read(1):
            app, patience = main.app, 20 if command >= b"q" else -1
            while _is_answering(app) and patience:
                patience -= patience > 0
                is_resting = yield "R"
            while not is_resting and patience and not b"a" <= command <= b"h":
                patience -= patience > 0
                is_resting = yield "S" if app.is_unsaved else "T"
            if command == b"H":
                gc.collect()
                print("heap", heap.mem_alloc())
            elif command == b"I":
                gc.disable()
                before = heap.mem_alloc()
                for _ in range(1000):
                    yield "T"
                print("idle", heap.mem_alloc() - before)
                gc.enable()
            elif command == b"?":
                print("state", app.screen.name, app.table.game.status(), app.table.game.score())
            elif command == b"F":
                app.screen.forget()
                app._is_stale = True
                is_resting = yield "F"
            elif command == b"Z":
                app.game = "scorpion"
                app.player.rounds.clear()
                app.player.begin(sys.modules["patience.round"].Round(app.game, 0, 5))
                app.home()
                is_resting = False
            else:
                board.keys.waiting = (command[0] - (command >= b"a")) % 8
                is_resting = yield "P"
    print("done")
    sys.exit(0)


def _sleep(seconds: float) -> None:
    global _script
    if _IS_TRACED:
        os.unsetenv("TURN")
    is_resting = seconds >= 0.01
    board.ms = board.ms + (10 if is_resting else 1) & _TICKS_MASK
    if _script:
        letter = _script.send(is_resting)
    else:
        _script = _turns(sys.modules["patience.main"])
        letter = next(_script)
    if _IS_TRACED:
        print(letter)
        os.putenv("TURN", "")


def _fail(error: Exception) -> None:
    raise error


_script: "Any" = None
for name in board.NAMES.split():
    sys.modules[name] = stand_ins
board.print_exception = _fail
sys.path[:] = ["", "lib"]
if sys.argv[1] == "code":
    board.sleep = _sleep
if _IS_TRACED:
    os.putenv("TURN", "")
with open(sys.argv[1] + ".py") as source:
    exec(source.read(), {"__name__": "__main__"})

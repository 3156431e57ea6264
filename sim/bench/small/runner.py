"""`runner.py boot|code [PROBE]` runs that file on the small interpreter, in the drive's folder.

The file `script` holds a byte a command. probes.py adds more.

    0-7  press this key once the app rests
    a-h  press it as soon as the screen shows the press before
    q-x  press it within 20 turns
    ?    print the screen's name, and a checksum of the moves made
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

board: "Any" = __import__("stand_ins")
probes: "Any" = __import__("probes") if sys.argv[2:] else None


def is_replying(app: "Any") -> "Any":
    return app.has_pending_draw() or (app.visit.route.name == "table" and app.screen.wants_hint)


def print_state(app: "Any") -> None:
    """Apart from `steps`, whose stack would keep the game's code in memory."""
    print("state", app.visit.route.name, sum(app.context.profile.current_round().open().pack()))


def steps() -> "Any":
    """Yields a letter for each turn to come, and is sent whether the app rested in it.

    The letters are for a Press, the Reply to it, a Save, and Thinking or anything else.
    """
    app = board.find("patience.launch.app")
    profile = app.context.profile
    done = False
    with open("script", "rb") as file:
        while key := file.read(1):
            count = 20 if key >= b"q" else -1
            while count and is_replying(app):
                count -= count > 0
                done = yield "R"
            while count and not done and not b"a" <= key <= b"h":
                count -= count > 0
                done = yield "S" if profile.is_unsaved() else "T"
            if key == b"?":
                print_state(app)
            elif key.isupper():
                yield from probes.run(key, app)
                done = False
            else:
                while app.has_pending_draw() or profile.is_unsaved() or app._may_back_up:
                    yield "S"
                board.waiting = (key[0] - key.islower()) % 8
                done = yield "P"
    sys.exit(0)


def sleep(wait: float) -> None:
    global script
    if probes:
        probes.end()
    done = wait > 0.002
    board.now = (board.now + 10) % (1 << 29)  # so that waiting takes few turns
    if script:
        letter = script.send(done)
    else:
        script = steps()
        letter = next(script)
    if probes:
        probes.begin(letter)


script: "Any" = None
for name in board.names.split():
    sys.modules[name] = board
del board.names
if sys.argv[1] == "code":
    board.sleep = sleep
if "trace" not in sys.argv:
    # The board's heap grows only when a collection fails, which keeps lasting objects together.
    gc.threshold(8192)  # type: ignore[attr-defined]
if probes:
    probes.begin("R")
with open(sys.argv[1] + ".py") as file:
    exec(file.read(), {"__name__": "__main__"})

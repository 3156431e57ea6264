"""Runs the game's boot.py or code.py on a desktop MicroPython, and presses its keys."""

# Usage, in the folder that holds the game: runner.py boot|code [probes|trace]
#
# This shares the heap that is being measured, so it has few names, and comments for docstrings.
# It takes control by replacing `time.sleep`, which the game calls after each turn of its loop.
# The game is resting when it asks for a long sleep, having nothing to do.
#
# The file `script` holds one command in each byte. The three ranges each stand for keys 0 to 7.
#
#     0-7  Press the key once the game rests.
#     a-h  Press the key as soon as the screen shows the press before.
#     q-x  Press the key once the game rests, but wait no more than 20 turns for that.
#     ?    Print the screen's name, and a checksum of the moves made.
#
# Capital letters are the commands of probes.py, which is loaded if there is a second argument.
# small_board.py changes attributes and quoted paths here to the short names that the build gave.

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

board: "Any" = __import__("stand_ins")
probes: "Any" = __import__("probes") if sys.argv[2:] else None


def is_replying(app: "Any") -> "Any":
    # Return whether the game has yet to show its answer to the last press.
    return app.has_pending_draw() or (app.visit.route.name == "table" and app.screen.wants_hint)


def print_state(app: "Any") -> None:
    # This is not part of `steps`, whose lasting stack would keep the game's code in memory.
    print("state", app.visit.route.name, sum(app.context.profile.current_round().open().pack()))


def steps() -> "Any":
    # Carry out the script. Before each turn, yield a letter for what the turn will do, and
    # afterwards receive whether the game is resting. The letters are P for a press, R for the
    # reply to a press, S for a save, and T for thinking or anything else.
    app = board.find("patience.launch.app")
    profile = app.context.profile
    is_resting = False
    with open("script", "rb") as file:
        while key := file.read(1):
            # This is how many more turns to wait at most. At -1 it never runs out.
            count = 20 if key >= b"q" else -1
            while count and is_replying(app):
                count -= count > 0
                is_resting = yield "R"
            while count and not is_resting and not b"a" <= key <= b"h":
                count -= count > 0
                is_resting = yield "S" if profile.is_unsaved() else "T"
            if key == b"?":
                print_state(app)
            elif key.isupper():
                yield from probes.run(key, app)
                is_resting = False
            else:
                # The game reads no key until it has drawn and saved.
                while app.has_pending_draw() or profile.is_unsaved() or app._may_back_up:
                    yield "S"
                # The code of "0" is a multiple of 8, and those of "a" and "q" are one more.
                board.waiting = (key[0] - key.islower()) % 8
                is_resting = yield "P"
    sys.exit(0)


def sleep(wait: float) -> None:
    # Stand in for `time.sleep`: end one turn, advance the clock, and prepare the next turn.
    global script
    if probes:
        probes.end()
    is_resting = wait > 0.002
    # Every turn lasts 10 ms, so that waiting takes few turns. The clock wraps as the board's does.
    board.now = (board.now + 10) % (1 << 29)
    if script:
        letter = script.send(is_resting)
    else:
        script = steps()
        letter = next(script)
    if probes:
        probes.begin(letter)


script: "Any" = None  # This becomes the running `steps` generator, at the game's first sleep.
# The one module of stand-ins is imported under the name of each module that it replaces.
for name in board.names.split():
    sys.modules[name] = board
del board.names
if sys.argv[1] == "code":
    board.sleep = sleep
if "trace" not in sys.argv:
    # The board's heap grows only when a collection fails, which keeps lasting objects together.
    # Collecting after every 8 KiB imitates that.
    gc.threshold(8192)  # type: ignore[attr-defined]
if probes:
    probes.begin("R")
with open(sys.argv[1] + ".py") as file:
    exec(file.read(), {"__name__": "__main__"})

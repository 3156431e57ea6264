"""Measures the game's heap and speed on a desktop MicroPython, and estimates the badge's.

Each function returns figures under the names that docs/dev/performance.md explains. Strings of
commands are in the letters that small/runner.py and small/probes.py define. A turn is one pass of
the game's main loop.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from statistics import mean, quantiles

from ..board.display import HEIGHT, WIDTH
from ..board.simulator import MS_PER_PIXEL
from .script import Script
from .small_board import HEAP_KIB, ScriptFailedError, SmallBoard

_MS_PER_INSTRUCTION = 12.5e-6
_WHOLE_SCREEN_MS = MS_PER_PIXEL * WIDTH * HEIGHT

# The small interpreter labels each turn with one of these letters.
_PRESS, _REPLY, _REPAINT, _SAVE, _THINK = "P", "R", "F", "S", "T"

# These commands reach the same screen in three ways, and print the live heap each time. A stale
# pointer on the C stack can only add to a sample, so the smallest of the three is the truest.
_HEAP_SAMPLES = "Z44ZH" + "20ZH" + "10ZH"
_HEAP_AND_NAMES = re.compile(r"heap (\d+)\nqstr pool.*n_total_bytes=(\d+)")
# Random presses are mostly A (r) and the directions (u to x), so that games get played.
_RANDOM_KEYS = "qrrrrstuuvvwx"


def fits_in_heap(board: SmallBoard, script: Script, heap_kib: int) -> bool:
    """Return whether a new board can play the whole script in a heap of this size.

    Any other failure than lack of memory raises, as does play that differs from the simulator's.
    """
    board.wipe()
    try:
        lines = board.play(script.text, heap_kib)
    except ScriptFailedError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    if [line for line in lines if line.startswith("state")] != script.states:
        raise ScriptFailedError("the small interpreter played other games than the simulator")
    return True


def smallest_heap(board: SmallBoard, script: Script) -> int:
    """Return the smallest heap, in KiB, that the script needs.

    This counts down to the first failure, so that a lucky success below that does not count.
    """
    heap_kib = HEAP_KIB
    while not fits_in_heap(board, script, heap_kib):
        heap_kib += 1
    while fits_in_heap(board, script, heap_kib - 1):
        heap_kib -= 1
    return heap_kib


def random_keys(count: int, seed: int) -> str:
    """Return the commands for `count` random presses."""
    return "".join(random.Random(seed).choices(_RANDOM_KEYS, k=count))


def leaks(board: SmallBoard, script: Script) -> dict[str, float]:
    """Return the heap's growth over 9,000 random presses, and the bytes that idling allocates.

    The script's games are played first, to fill the records. The table of names is not counted,
    because the interpreter keeps every name, and meeting a new screen would look like a leak.
    """
    board.wipe()
    presses = random_keys(1000, 1) + _HEAP_SAMPLES + random_keys(9000, 2) + _HEAP_SAMPLES
    printed = "\n".join(board.play(script.timed.replace("F", "") + presses + "I"))
    heaps = [int(live) - int(names) for live, names in _HEAP_AND_NAMES.findall(printed)]
    idle = int(printed.split()[-1])
    early, late = heaps[: len(heaps) // 2], heaps[len(heaps) // 2 :]
    return {"heap_growth_bytes": min(late) - min(early), "idle_alloc_bytes": idle}


def p95(values: Iterable[float]) -> float:
    """Return the 95th percentile."""
    return quantiles(values, n=20, method="inclusive")[-1]


def timings(board: SmallBoard, script: Script) -> dict[str, float]:
    """Estimate the badge's times in ms, from the instructions run and the pixels sent."""
    board.wipe()
    # For each press, these hold the time of its own turn, that of the further turns until it
    # showed, and for a cursor step or a move, that of repainting the whole screen afterwards.
    press_ms: list[float] = []
    reply_ms: list[float] = []
    repaint_ms: dict[int, float] = {}
    slice_ms = []  # A slice is the share of a solver's search that is done in one turn.
    save_ms = []
    for letter, instructions in board.count(script.timed):
        ms = instructions * _MS_PER_INSTRUCTION
        if letter == _PRESS:
            press_ms.append(ms)
            reply_ms.append(0)
        elif letter == _REPLY and reply_ms:
            reply_ms[-1] += ms
        elif letter == _REPAINT:
            repaint_ms[len(press_ms) - 1] = ms
        elif letter == _SAVE:
            save_ms.append(ms)
        elif letter == _THINK:
            slice_ms.append(ms)

    # These are the times from press to last pixel, by the kind of press.
    costs: dict[str, list[float]] = defaultdict(list)
    actual_ms, full_repaint_ms = [], []
    for i, (press, own_turn, reply) in enumerate(
        zip(script.timed_presses, press_ms, reply_ms, strict=True)
    ):
        costs[press.kind].append(own_turn + reply + MS_PER_PIXEL * press.pixels_sent)
        if press.kind in ("cursor", "move"):
            actual_ms.append(costs[press.kind][-1])
            full_repaint_ms.append(own_turn + repaint_ms[i] + _WHOLE_SCREEN_MS)

    # Start again from the save that the script left. That draws the logo, and then the table.
    start_instructions = sum(count for letter, count in board.count("?") if letter == _REPLY)
    return {
        "cursor_ms_p95": p95(costs["cursor"]),
        "move_ms_p95": p95(costs["move"]),
        "repaint_ratio": mean(full_repaint_ms) / mean(actual_ms),
        "hint_ms_p95": p95(costs["stray"]),
        "start_ms": start_instructions * _MS_PER_INSTRUCTION + 2 * _WHOLE_SCREEN_MS,
        "hint_ms_max": max(costs["hint"] + costs["stray"]),
        "other_press_ms_max": max(costs["other"] + costs["table"] + costs["open"] + costs["close"]),
        "slice_ms_p95": p95(slice_ms),
        "save_ms_p95": p95(save_ms),
    }


def traffic(script: Script) -> dict[str, float]:
    """Return the simulator's mean pixels for a cursor step or a move, and erases for a won game."""
    presses = [press for press in script.timed_presses if press.kind in ("cursor", "move")]
    return {
        "pixels_sent_per_press": mean(press.pixels_sent for press in presses),
        "pixels_changed_per_press": mean(press.pixels_changed for press in presses),
        "erases_per_game": mean(script.erases_in_games),
    }

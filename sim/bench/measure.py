"""The figures that carry over to the board. docs/performance.md gives the method."""

import random
from collections import defaultdict
from collections.abc import Iterable
from statistics import mean, quantiles

from ..board.display import HEIGHT, WIDTH
from ..board.simulator import MS_PER_PIXEL
from .script import Script
from .small_board import HEAP_KIB, FailedError, SmallBoard

_MS_PER_INSTRUCTION = 12.5e-6
_WHOLE_SCREEN_MS = MS_PER_PIXEL * WIDTH * HEIGHT
# The same screen, reached three ways: a stale pointer on the C stack can only add to a sample.
_SAMPLES = "Z44ZH" + "20ZH" + "10ZH"
_RANDOM_KEYS = "qrrrrstuuvvwx"  # mostly A and directions, so that games get played


def passes(board: SmallBoard, script: Script, heap_kib: int) -> bool:
    board.wipe()
    try:
        lines = board.play(script.text, heap_kib)
    except FailedError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    if [line for line in lines if line.startswith("state")] != script.states:
        raise FailedError("the small interpreter played other games than the simulator")
    return True


def smallest_heap(board: SmallBoard, script: Script) -> int:
    """Counts down to the first failure, so that a lucky fit below it does not count."""
    heap_kib = HEAP_KIB
    while not passes(board, script, heap_kib):
        heap_kib += 1
    while passes(board, script, heap_kib - 1):
        heap_kib -= 1
    return heap_kib


def random_keys(count: int, seed: int) -> str:
    return "".join(random.Random(seed).choices(_RANDOM_KEYS, k=count))


def leaks(board: SmallBoard, script: Script) -> dict[str, float]:
    """The script goes first, because the interpreter keeps each name that it has ever met."""
    board.wipe()
    presses = random_keys(1000, 1) + _SAMPLES + random_keys(9000, 2) + _SAMPLES
    printed = board.play(script.text + presses + "I")
    lines = [line.split() for line in printed]
    *heaps, idle = (int(line[1]) for line in lines if line[:1] in (["heap"], ["idle"]))
    early, late = heaps[: len(heaps) // 2], heaps[len(heaps) // 2 :]
    return {"heap_growth_bytes": min(late) - min(early), "idle_alloc_bytes": idle}


def p95(values: Iterable[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def timings(board: SmallBoard, script: Script) -> dict[str, float]:
    board.wipe()
    first_ms: list[float] = []  # for each press: its own turn
    reply_ms: list[float] = []  # the turns until it showed
    repaint_ms: dict[int, float] = {}
    slice_ms, save_ms = [], []
    for letter, instructions in board.count(script.timed):
        ms = instructions * _MS_PER_INSTRUCTION
        if letter == "P":
            first_ms.append(ms)
            reply_ms.append(0)
        elif letter == "R" and reply_ms:
            reply_ms[-1] += ms
        elif letter == "F":
            repaint_ms[len(first_ms) - 1] = ms
        elif letter == "S":
            save_ms.append(ms)
        elif letter == "T":
            slice_ms.append(ms)
    costs: dict[str, list[float]] = defaultdict(list)
    ours, whole = [], []
    for i, (press, first, reply) in enumerate(
        zip(script.timed_presses, first_ms, reply_ms, strict=True)
    ):
        costs[press.kind].append(first + reply + MS_PER_PIXEL * press.pixels_sent)
        if press.kind in ("cursor", "move"):
            ours.append(costs[press.kind][-1])
            whole.append(first + repaint_ms[i] + _WHOLE_SCREEN_MS)
    start = sum(instructions for letter, instructions in board.count("?") if letter == "R")
    return {
        "cursor_ms_p95": p95(costs["cursor"]),
        "move_ms_p95": p95(costs["move"]),
        "repaint_ratio": mean(whole) / mean(ours),
        "hint_ms_p95": p95(costs["stray"]),
        "start_ms": start * _MS_PER_INSTRUCTION + 2 * _WHOLE_SCREEN_MS,  # the logo, then the table
        "hint_ms_max": max(costs["hint"] + costs["stray"]),
        "other_press_ms_max": max(costs["other"] + costs["table"] + costs["open"] + costs["close"]),
        "slice_ms_p95": p95(slice_ms),
        "save_ms_p95": p95(save_ms),
    }


def traffic(script: Script) -> dict[str, float]:
    presses = [press for press in script.timed_presses if press.kind in ("cursor", "move")]
    return {
        "pixels_sent_per_press": mean(press.pixels_sent for press in presses),
        "pixels_changed_per_press": mean(press.pixels_changed for press in presses),
        "erases_per_game": mean(script.erases_in_games),
    }

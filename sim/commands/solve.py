"""`pocket-patience solve`: verdicts for a deal or a range of them."""

import json
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from engine.catalogue import new_solver
from engine.game import LOST, PLAYING, WON
from engine.solver import UNKNOWN
from engine.variants import rule_sets_of

from .. import workers
from ..game import Game

_Result = TypeVar("_Result")
_PROGRESS_SECONDS = 2


def _opening(name: str, rule_set: int, deal: int) -> Game:
    return Game(name, deal, rule_sets_of(name)[rule_set].name)


def judge(name: str, rule_set: int, nodes: int, deal: int) -> dict[str, Any]:
    """Search within `nodes`; 0 is the board's budget."""
    solution = _opening(name, rule_set, deal).solve(nodes or new_solver(name).BOARD_NODES)
    return {"deal": deal, "verdict": solution.verdict, "moves": solution.moves}


def follow_hints(name: str, rule_set: int, deal: int) -> dict[str, Any]:
    game = _opening(name, rule_set, deal)
    while game.status == PLAYING:
        game.play(game.hint())
    return {"deal": deal, "verdict": game.status, "moves": game.moves}


def on_every_core(work: Callable[[int], _Result], deals: range) -> Generator[_Result, None, None]:
    """The results in order, with progress on standard error."""
    if len(deals) == 1:
        yield work(deals[0])
        return
    told_at = time.monotonic()
    with closing(workers.results(work, deals)) as results:
        for done, result in enumerate(results, 1):
            yield result
            if time.monotonic() - told_at > _PROGRESS_SECONDS:
                told_at = time.monotonic()
                end = "\r" if sys.stderr.isatty() else "\n"
                print(f"{done} of {len(deals)} deals", end=end, file=sys.stderr, flush=True)


def run(options: Namespace) -> int:
    rules = options.game, options.rule_set or 0
    work = partial(follow_hints, *rules) if options.hints else partial(judge, *rules, options.nodes)
    counts: Counter[str] = Counter()
    with closing(on_every_core(work, options.deal)) as results:
        for result in results:
            counts[result["verdict"]] += 1
            if options.json:
                print(json.dumps(result), flush=True)
            elif len(options.deal) == 1:
                print(f"deal {result['deal']}: {result['verdict']}", *result["moves"])
    total = counts.total()
    shares = (f"{counts[v]} {v} ({counts[v] / total:.1%})" for v in (WON, LOST, UNKNOWN))
    summary = f"{total} deal{'s' * (total > 1)}: {', '.join(shares)}"
    print(summary, file=sys.stderr if options.json else sys.stdout)
    return 0

"""`pocket-patience solve` reports whether a deal, or each of a range of deals, can be won.

Throughout, `name` is a game's name and `rule_set` is an index among that game's rule sets. A
deal's result is a dictionary of its "deal", its "verdict" and its "moves".
"""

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


def _new_game(name: str, rule_set: int, deal: int) -> Game:
    return Game(name, deal, rule_sets_of(name)[rule_set].name)


def search_deal(name: str, rule_set: int, nodes: int, deal: int) -> dict[str, Any]:
    """Search a deal for at most `nodes` steps, and return its result. 0 is the badge's budget."""
    solution = _new_game(name, rule_set, deal).solve(nodes or new_solver(name).BOARD_NODES)
    return {"deal": deal, "verdict": solution.verdict, "moves": solution.moves}


def follow_hints(name: str, rule_set: int, deal: int) -> dict[str, Any]:
    """Play a deal to its end by the handheld's hints alone, and return its result."""
    game = _new_game(name, rule_set, deal)
    while game.status == PLAYING:
        game.play(game.hint())
    return {"deal": deal, "verdict": game.status, "moves": game.moves}


def _results_with_progress(
    work: Callable[[int], _Result], deals: range
) -> Generator[_Result, None, None]:
    """Yield `work(deal)` for each deal in order, and report progress on standard error.

    Several deals are shared among worker processes, but a single deal is done in this process.
    """
    if len(deals) == 1:
        yield work(deals[0])
        return
    reported_at = time.monotonic()
    with closing(workers.results(work, deals)) as results:
        for done, result in enumerate(results, 1):
            yield result
            if time.monotonic() - reported_at > _PROGRESS_SECONDS:
                reported_at = time.monotonic()
                end = "\r" if sys.stderr.isatty() else "\n"
                print(f"{done} of {len(deals)} deals", end=end, file=sys.stderr, flush=True)


def run(options: Namespace) -> int:
    """Print a summary of the verdicts, after each deal's result if there is one deal or --json."""
    rules = options.game, options.rule_set or 0
    work = (
        partial(follow_hints, *rules)
        if options.hints
        else partial(search_deal, *rules, options.nodes)
    )
    counts: Counter[str] = Counter()
    with closing(_results_with_progress(work, options.deal)) as results:
        for result in results:
            counts[result["verdict"]] += 1
            if options.json:
                print(json.dumps(result), flush=True)
            elif len(options.deal) == 1:
                print(f"deal {result['deal']}: {result['verdict']}", *result["moves"])
    total = counts.total()
    shares = (
        f"{counts[verdict]} {verdict} ({counts[verdict] / total:.1%})"
        for verdict in (WON, LOST, UNKNOWN)
    )
    noun = "deals" if total > 1 else "deal"
    summary = f"{total} {noun}: {', '.join(shares)}"
    print(summary, file=sys.stderr if options.json else sys.stdout)
    return 0

"""Spreads work on many deals over several processes, with the same result for any number."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

_Result = TypeVar("_Result")

_DEALS_PER_TASK = 16


class Workers:
    """Runs a function on deal numbers in `count` processes. A count of 1 uses this process."""

    def __init__(self, count: int) -> None:
        self._count = count

    def collect(
        self, work: Callable[[int], _Result | None], deals: Sequence[int], most: int | None = None
    ) -> dict[int, _Result]:
        """Call `work` on each deal, and return the truthy results by deal, in the order given.

        Stop after `most` such results, unless `most` is None. `work` must be picklable.
        """

        def keep_first(results: Iterable[_Result | None]) -> dict[int, _Result]:
            found = ((deals[index], result) for index, result in enumerate(results) if result)
            return dict(islice(found, most))

        if self._count == 1:
            return keep_first(map(work, deals))
        # The workers ignore Ctrl-C, so that only this process reports it and then ends them.
        ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
        with get_context("spawn").Pool(self._count, signal.signal, ignore_interrupts) as pool:
            return keep_first(pool.imap(work, deals, _DEALS_PER_TASK))

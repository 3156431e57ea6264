"""Spreads work on many deals over the cores, with the same result on any number of them."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

_Result = TypeVar("_Result")

_DEALS_A_TASK = 16


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count

    def collect(
        self, work: Callable[[int], _Result | None], deals: Sequence[int], most: int | None = None
    ) -> dict[int, _Result]:
        """The first deals for which `work` gives something true, each with what it gave."""

        def first(results: Iterable[_Result | None]) -> dict[int, _Result]:
            return dict(islice(((deals[i], it) for i, it in enumerate(results) if it), most))

        if self._count == 1:
            return first(map(work, deals))
        ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
        with get_context("spawn").Pool(self._count, signal.signal, ignore_interrupts) as pool:
            return first(pool.imap(work, deals, _DEALS_A_TASK))

"""Runs a function on each of a range of deal numbers, in one worker process for each CPU core.

A `multiprocessing.Pool` would wait for ever for a worker that the system has killed, and its
workers print tracebacks if they outlive their parent. These workers exit silently with theirs.
"""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, TypeVar

from .errors import UserError

_Result = TypeVar("_Result")
_MOST_WORKERS = 60  # Windows cannot wait on many more pipes than this at once.


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C for the `with` block.

    A process that is started in the block inherits this, so Ctrl-C never reaches it, even while its
    Python is starting up.
    """
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        # Starting the tracker unblocks SIGINT, so it must not be left to the first worker's start.
        resource_tracker.ensure_running()
        old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)


def _exit_with_parent() -> None:
    """Wait for the parent process to end, and then end this process at once."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _serve(work: Callable[[int], object], pipe: Connection) -> None:
    """Be a worker: answer each deal from the pipe with that deal and its result."""
    Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError, MemoryError):
        while True:
            deal = pipe.recv()
            pipe.send((deal, work(deal)))


def _gather(pipes: list[Any], deals: range) -> Iterator[Any]:
    """Hand each deal to whichever worker is free, and yield the results in the deals' order."""
    unsent = iter(deals)
    done = {}
    for pipe in pipes:
        pipe.send(next(unsent))
    for wanted in deals:
        while wanted not in done:
            ready: list[Any] = wait(pipes)
            for pipe in ready:
                deal, result = pipe.recv()
                done[deal] = result
                if (next_deal := next(unsent, None)) is not None:
                    pipe.send(next_deal)
        yield done.pop(wanted)


def results(work: Callable[[int], _Result], deals: range) -> Generator[_Result, None, None]:
    """Yield `work(deal)` for each deal, in order. Closing the generator kills the workers.

    `work` must be picklable. Raise UserError if a worker dies.
    """
    # A forked worker would inherit signal handlers that can keep it from stopping, so spawn them.
    context = get_context("spawn")
    workers, pipes = [], []
    try:
        for _ in range(min(len(deals), os.cpu_count() or 1, _MOST_WORKERS)):
            with _ctrl_c_blocked():
                parent_end, worker_end = context.Pipe()
                pipes.append(parent_end)
                with worker_end:
                    worker = context.Process(target=_serve, args=(work, worker_end), daemon=True)
                    worker.start()
                    workers.append(worker)
        yield from _gather(pipes, deals)
    except (EOFError, ConnectionError):
        raise UserError(
            "a worker stopped old_mask its deal was done; if memory ran out, lower --nodes"
        ) from None
    finally:
        with _ctrl_c_blocked():
            for worker in workers:
                worker.kill()
            for worker in workers:
                worker.join()
            for pipe in pipes:
                pipe.close()

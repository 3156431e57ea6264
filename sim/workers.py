"""Shares deals among a process a core.

A `multiprocessing.Pool` would wait for ever for a worker that the system has killed, and
its workers print tracebacks if they outlive the command. These end in silence when it does.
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
_MOST_WORKERS = 60  # Windows waits on no more pipes at once


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started meanwhile never hears Ctrl-C, even before its Python is ready for it."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # left to the first worker, this would undo the mask
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_the_command() -> None:
    if command := parent_process():
        command.join()
        os._exit(1)


def _serve(work: Callable[[int], object], pipe: Connection) -> None:
    Thread(target=_end_with_the_command, daemon=True).start()
    with suppress(EOFError, ConnectionError, MemoryError):
        while True:
            deal = pipe.recv()
            pipe.send((deal, work(deal)))


def _gather(pipes: list[Any], deals: range) -> Iterator[Any]:
    to_do, done = iter(deals), {}
    for pipe in pipes:
        pipe.send(next(to_do))
    for wanted in deals:
        while wanted not in done:
            ready: list[Any] = wait(pipes)
            for pipe in ready:
                deal, result = pipe.recv()
                done[deal] = result
                if (following := next(to_do, None)) is not None:
                    pipe.send(following)
        yield done.pop(wanted)


def results(work: Callable[[int], _Result], deals: range) -> Generator[_Result, None, None]:
    """In the deals' order. Closing it stops the workers."""
    # Spawned, not forked: a fork would inherit signal handlers that can keep it from stopping.
    context = get_context("spawn")
    workers, pipes = [], []
    try:
        for _ in range(min(len(deals), os.cpu_count() or 1, _MOST_WORKERS)):
            with _ctrl_c_held():
                ours, theirs = context.Pipe()
                pipes.append(ours)
                with theirs:
                    worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
                    worker.start()
                    workers.append(worker)
        yield from _gather(pipes, deals)
    except (EOFError, ConnectionError):
        raise UserError(
            "a worker stopped before its deal was done; if memory ran out, lower --nodes"
        ) from None
    finally:
        with _ctrl_c_held():
            for worker in workers:
                worker.kill()
            for worker in workers:
                worker.join()
            for pipe in pipes:
                pipe.close()

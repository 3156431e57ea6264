"""Standard input, output and error, whatever a shell has made of them."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    """A closed stream is taken for an empty one, and no text is beyond an open one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, open(nowhere, mode, errors="replace", closefd=False))
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # a program that calls us has begun to read it
            sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def complain(message: str) -> None:
    """On one line, with nothing in it that would command the terminal."""
    line = "".join(it if it.isprintable() else ascii(it)[1:-1] for it in message)
    with suppress(OSError):
        print(line, file=sys.stderr)


def finish() -> None:
    _flush_or_drop(sys.stdout)
    _flush_or_drop(sys.stderr)


def _flush_or_drop(stream: TextIO) -> None:
    """Python would try again as it exits, and report the failure in its own words."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

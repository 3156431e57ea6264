"""Keeps standard input, output and error usable when they are closed, full or oddly encoded."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    """Replace closed streams with the null device, and stop encoding errors from being raised."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, open(nowhere, mode, errors="replace", closefd=False))
    if isinstance(sys.stdin, io.TextIOWrapper):
        # The encoding cannot be changed if a program that calls us has begun to read the stream.
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_error(message: str) -> None:
    """Print one line to standard error, escaping any character that could control a terminal."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
    with suppress(OSError):
        print(line, file=sys.stderr)


def finish() -> None:
    """Flush standard output and error, discarding whatever cannot be written."""
    _flush_or_drop(sys.stdout)
    _flush_or_drop(sys.stderr)


def _flush_or_drop(stream: TextIO) -> None:
    """Flush a stream, or point it at the null device if that fails.

    Otherwise Python would flush it again on exit, and print an error message of its own.
    """
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

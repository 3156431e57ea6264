"""Prints the installer's messages and its progress."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

# Output that is not a terminal cannot be redrawn, so it gets at most this many lines before 100%.
_PLAIN_LINES = 4


def say(text: str, end: str = "\n") -> None:
    """Print text, ignoring errors: a closed pipe is no reason to leave a drive half written."""
    with suppress(OSError):
        print(text, end=end, flush=True)


def with_progress(heading: str, work: Mapping[str, int]) -> Iterator[str]:
    """Yield each path in `work`, and print the percentage done as the caller goes through them.

    `work` gives the amount of work for each path, in any unit.
    """
    total = sum(work.values())
    done = next_line = 0
    is_terminal = sys.stdout.isatty()
    # On a terminal the cursor waits at the line's start, so that any message writes over it.
    end = "\r" if is_terminal else "\n"
    for files_done, (path, amount) in enumerate(work.items()):
        line = done * _PLAIN_LINES // total
        if is_terminal or line >= next_line:
            next_line = line + 1
            say(f"{heading}: {done / total:4.0%} ({files_done} of {len(work)} files)", end)
        yield path
        done += amount
    if work:
        say(f"{heading}: 100% ({len(work)} of {len(work)} files)")

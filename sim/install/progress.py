"""What the installer prints as it goes. Nobody listening is no reason to stop half-way."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

_LINES = 4  # where a line cannot be redrawn


def say(text: str, end: str = "\n") -> None:
    with suppress(OSError):
        print(text, end=end, flush=True)


def shown(doing: str, work: Mapping[str, int]) -> Iterator[str]:
    """Yields each path, and shows how much of the work, in any unit, is then done."""
    total, done, lines = sum(work.values()), 0, 0
    is_redrawn = sys.stdout.isatty()
    for number, (path, share) in enumerate(work.items()):
        if is_redrawn or done * _LINES >= total * lines:
            lines = done * _LINES // total + 1
            # The cursor waits at the line's start, so that any message writes over it.
            end = "\r" if is_redrawn else "\n"
            say(f"{doing}: {done / total:4.0%} ({number} of {len(work)} files)", end)
        yield path
        done += share
    if work:
        say(f"{doing}: 100% ({len(work)} of {len(work)} files)")

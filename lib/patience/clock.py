"""Tells the time in milliseconds.

The counter behind `now` wraps round, for the first time about 65 seconds after power-on. So measure
with `since`, and never by subtracting or comparing two times.
"""

from __future__ import annotations

from supervisor import ticks_ms as now

__all__ = ["now", "since"]

_TICKS_MASK = (1 << 29) - 1  # The counter has 29 bits.


def since(start: int) -> int:
    """Return the milliseconds that have passed since `start`, an earlier result of `now`."""
    return (now() - start) & _TICKS_MASK

"""Milliseconds. The counter wraps, first about 65 seconds after power-on."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms as now

_MASK = const((1 << 29) - 1)

__all__ = ["now", "since"]


def since(start: int) -> int:
    return now() - start & _MASK

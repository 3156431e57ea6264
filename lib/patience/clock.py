"""Milliseconds. The counter wraps, first about 65 seconds after power-on."""

from __future__ import annotations

from supervisor import ticks_ms as now

__all__ = ["now", "since"]

_MASK = (1 << 29) - 1


def since(start: int) -> int:
    return (now() - start) & _MASK

"""Loads a screen's code, and lets go of other screens' code when the heap runs short."""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Compiling a file takes about five times its size for a moment, and needs unbroken room.
_ROOM = const(24_000)  # to run a screen
_ROOM_TO_COMPILE = const(11_000)  # more, for each module asked for that is not yet loaded


class Loader:
    def __init__(self) -> None:
        self.keep()

    def keep(self) -> None:
        """What is loaded now stays for good."""
        self._kept = list(sys.modules)

    def load(self, *names: str) -> Any:
        """Import the modules in order, and return the last. Name the largest first."""
        gc.collect()
        count = len([name for name in names if name not in sys.modules])
        if gc.mem_free() < _ROOM + count * _ROOM_TO_COMPILE:  # type: ignore[attr-defined]
            self.unload()
        for name in names:
            __import__(name)
            gc.collect()  # or the next would be laid down above this one's garbage
        return sys.modules[names[-1]]

    def unload(self) -> None:
        for name in [name for name in sys.modules if name not in self._kept]:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        gc.collect()

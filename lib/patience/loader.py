"""Code that is in memory only while it is in use: the whole program would not fit."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Loader:
    """Holds one module at a time. Unloading it drops all that was imported since."""

    def __init__(self) -> None:
        self._before: list[str] = []

    def load(self, name: str) -> Any:
        self.unload()
        self._before = list(sys.modules)
        __import__(name)
        return sys.modules[name]

    def unload(self) -> None:
        if not self._before:
            return
        for name in [name for name in sys.modules if name not in self._before]:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        self._before = []
        gc.collect()

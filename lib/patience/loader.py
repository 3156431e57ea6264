"""Code that is in memory only while it is in use: the whole program would not fit."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Loader:
    """Holds one module at a time, with whatever was first imported for it."""

    def __init__(self) -> None:
        self._added: list[str] = []

    def load(self, name: str) -> Any:
        self.unload()
        before = list(sys.modules)
        try:
            __import__(name)
        finally:
            self._added = [added for added in sys.modules if added not in before]
        return sys.modules[name]

    def unload(self) -> None:
        for name in self._added:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
        self._added = []
        gc.collect()

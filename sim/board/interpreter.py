"""Runs the drive's Python with the board's imports and builtins, apart from the desktop's."""

import builtins
from collections.abc import Mapping
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from ..shipping.program import short_names, text_of

_PATH = ("", "lib/")
_ABSENT_BUILTINS = {"format", "FileNotFoundError", "ModuleNotFoundError", "RecursionError"}


@cache
def _compiled(path: str, source: bytes) -> CodeType:
    """A .mpy file is run as the text that it was built from."""
    text = text_of(source) if path.endswith(".mpy") else source
    if text is None:
        raise ValueError("incompatible .mpy file")
    return compile(text, "/" + path.replace(".mpy", ".py"), "exec")


def _module(name: str, contents: Mapping[str, Any]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


class Interpreter:
    """Only `firmware` and the drive's `files` can be imported."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        firmware: Mapping[str, Mapping[str, Any]],
        own_builtins: Mapping[str, Any],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._files = files
        self._suffix = ".mpy" if short_names(files) else ".py"  # built text stands for compiled
        self._firmware = {name: _module(name, contents) for name, contents in firmware.items()}
        self._firmware["sys"] = _module("sys", {"modules": self.modules})
        kept = {name: it for name, it in vars(builtins).items() if name not in _ABSENT_BUILTINS}
        self._builtins = {**kept, **own_builtins, "__import__": self._import}

    def run(self, path: str) -> None:
        if path in self._files:
            scope = {"__name__": "__main__", "__builtins__": self._builtins}
            exec(_compiled(path, self._files[path]), scope)

    def load(self, name: str) -> ModuleType:
        module = self._firmware.get(name) or self.modules.get(name)
        if module:
            return module
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        path = self._find(name.replace(".", "/"))
        if path is None:
            raise ImportError(f"no module named '{name}'")
        file = "/" + path.rpartition(".")[0] + self._suffix
        contents = {"__builtins__": self._builtins, "__file__": file}
        module = self.modules[name] = _module(name, contents)
        try:
            if path:
                exec(_compiled(path, self._files[path]), vars(module))
        except Exception:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, stem: str) -> str | None:
        """A folder outranks a .py file, and that its .mpy. Empty for a folder with no code."""
        for start in (folder + stem for folder in _PATH):
            is_folder = any(path.startswith(start + "/") for path in self._files)
            for end in (".py", ".mpy"):
                if (path := start + "/__init__" * is_folder + end) in self._files:
                    return path
            if is_folder:
                return ""
        return None

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> ModuleType:
        module = self.load(name)
        for child in names or ():
            if not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if names else self.load(name.partition(".")[0])

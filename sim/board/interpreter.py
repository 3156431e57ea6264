"""Runs the drive's Python with the board's imports and builtins, apart from the desktop's."""

import builtins
from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath
from types import CodeType, ModuleType
from typing import Any

from ..build.forms import whole_text
from ..build.program import linked_from

_MPY_HEADER = b"C\x06"  # CircuitPython's, in version 6
_ABSENT_BUILTINS = {"format", "FileNotFoundError", "ModuleNotFoundError", "RecursionError"}


@cache
def _compile(text: str | bytes, path: str, mode: str) -> CodeType:
    code: CodeType = compile(text, path, mode)
    return code


@cache
def _code_of(path: str, content: bytes) -> CodeType:
    """A .mpy file is run as the text that it was compiled from."""
    if not path.endswith(".mpy"):
        return _compile(content, path, "exec")
    linked = linked_from(content) if content.startswith(_MPY_HEADER) else None
    if not linked:
        raise ValueError("incompatible .mpy file")
    return _compile(whole_text(linked.units[PurePosixPath(path).stem]), path, "exec")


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
        self._path = ["", "/lib"]
        self._firmware = {name: _module(name, contents) for name, contents in firmware.items()}
        self._firmware["sys"] = _module("sys", {"modules": self.modules, "path": self._path})
        kept = {name: it for name, it in vars(builtins).items() if name not in _ABSENT_BUILTINS}
        self._builtins = {**kept, **own_builtins, "compile": _compile, "__import__": self._import}

    def run(self, path: str) -> None:
        if path in self._files:
            scope = {"__name__": "__main__", "__builtins__": self._builtins}
            exec(_code_of(path, self._files[path]), scope)

    def load(self, name: str) -> ModuleType:
        module = self._firmware.get(name) or self.modules.get(name)
        if module:
            return module
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        path = self._find(name.replace(".", "/"))
        if path is None:
            raise ImportError(f"no module named '{name}'")
        contents = {"__builtins__": self._builtins, "__file__": path}
        module = self.modules[name] = _module(name, contents)
        try:
            if path:
                exec(_code_of(path, self._files[path]), vars(module))
        except Exception:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, stem: str) -> str | None:
        """A folder outranks a .py file, and that its .mpy. Empty for a folder with no code."""
        for start in (f"{folder}/{stem}".lstrip("/") for folder in self._path):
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

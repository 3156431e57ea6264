"""Runs the drive's Python files on CPython, but with only the board's imports and built-ins.

The board's modules are kept out of the desktop's `sys.modules`, so each simulated board has its own
copies, and an import that would fail on a real board fails here too.
"""

import builtins
from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath
from types import CodeType, ModuleType
from typing import Any

from ..build.forms import whole_text
from ..build.program import linked_from

_MPY_HEADER = b"C\x06"  # CircuitPython's compiled files of version 6 start with this.
# The board lacks these built-ins.
_ABSENT_BUILTINS = {"format", "FileNotFoundError", "ModuleNotFoundError", "RecursionError"}


@cache
def _compile(text: str | bytes, path: str, mode: str) -> CodeType:
    code: CodeType = compile(text, path, mode)
    return code


@cache
def _code_of(path: str, content: bytes) -> CodeType:
    """Compile a file from the drive.

    CPython cannot run a compiled .mpy file, so find the build that made it, and compile the text
    that the file was made from.
    """
    if not path.endswith(".mpy"):
        return _compile(content, path, "exec")
    linked = linked_from(content) if content.startswith(_MPY_HEADER) else None
    if not linked:
        raise ValueError("incompatible .mpy file")
    return _compile(whole_text(linked.units[PurePosixPath(path).stem]), path, "exec")


def _new_module(name: str, contents: Mapping[str, Any]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


class Interpreter:
    """One run of CircuitPython, with its own table of imported modules.

    `files` is the drive's content, by path. `firmware` gives the contents of each built-in module,
    by the module's name. Nothing else can be imported, except a minimal `sys`.
    """

    def __init__(
        self,
        files: Mapping[str, bytes],
        firmware: Mapping[str, Mapping[str, Any]],
        builtin_overrides: Mapping[str, Any],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._files = files
        self._path = ["", "/lib"]
        self._firmware = {name: _new_module(name, contents) for name, contents in firmware.items()}
        self._firmware["sys"] = _new_module("sys", {"modules": self.modules, "path": self._path})
        kept = {
            name: value for name, value in vars(builtins).items() if name not in _ABSENT_BUILTINS
        }
        self._builtins = {
            **kept,
            **builtin_overrides,
            "compile": _compile,
            "__import__": self._import,
        }

    def run(self, path: str) -> None:
        """Run a file as the main program, or do nothing if the drive lacks it."""
        if path in self._files:
            scope = {"__name__": "__main__", "__builtins__": self._builtins}
            exec(_code_of(path, self._files[path]), scope)

    def load(self, name: str) -> ModuleType:
        """Return the module with this dotted name, importing it and its packages if need be."""
        module = self._firmware.get(name) or self.modules.get(name)
        if module:
            return module
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        path = self._find(name.replace(".", "/"))
        if path is None:
            raise ImportError(f"no module named '{name}'")
        contents = {"__builtins__": self._builtins, "__file__": path}
        module = self.modules[name] = _new_module(name, contents)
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
        """Return the path of a module's file, given its name with slashes for dots, or else None.

        As on the board, a folder outranks a .py file, which outranks a .mpy file. The path is empty
        for a folder that has no __init__ file.
        """
        for folder in self._path:
            base = f"{folder}/{stem}".lstrip("/")
            is_folder = any(path.startswith(base + "/") for path in self._files)
            if is_folder:
                base += "/__init__"
            for suffix in (".py", ".mpy"):
                if base + suffix in self._files:
                    return base + suffix
            if is_folder:
                return ""
        return None

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> ModuleType:
        """Stand in for `__import__`. `names` are those that follow `from ... import`."""
        module = self.load(name)
        for child in names or ():
            if not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if names else self.load(name.partition(".")[0])

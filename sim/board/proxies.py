"""Lets desktop code look into the running program by the names in its source.

The build links the source's modules into a few files, called units, and shortens the names of
globals and attributes to the likes of `a0`. A `Linked` records those changes. The proxies here
translate each name as it is used, so that a test can write `app.context.profile`.
"""

from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any

from ..build.link import Linked
from ..build.symbols import module_of

_UNWRAPPED_TYPES = (type(None), int, float, str, bytes, bytearray, set, BaseException)


def _wrap(value: Any, names: Mapping[str, str]) -> Any:
    """Return a value from the program in a form that answers to the source's attribute names.

    `names` maps those to the short names. Plain data is returned as it is. Lists, tuples and dicts
    are copied, with their items wrapped, so changing them does not affect the program.
    """
    if type(value) in (list, tuple):
        return type(value)(_wrap(item, names) for item in value)
    if isinstance(value, dict):
        return {key: _wrap(item, names) for key, item in value.items()}
    is_plain = isinstance(value, _UNWRAPPED_TYPES) or type(value).__module__ == "array"
    return value if is_plain else _Proxy(value, names)


def source_modules_of(value: Any, linked: Linked) -> list[str]:
    """List the source modules that define a value's class and its ancestors, nearest first."""
    source_paths = {built: source for source, built in linked.symbols.items()}
    built_paths = (f"{cls.__module__}.{cls.__name__}" for cls in type(_unwrap(value)).__mro__)
    return [module_of(source_paths[built]) for built in built_paths if built in source_paths]


class SourceModule:
    """Stands for one source module, whose globals it finds in the units they were linked into.

    `load` returns a unit by name, importing it if need be.
    """

    def __init__(self, name: str, linked: Linked, load: Callable[[str], ModuleType]) -> None:
        self._name, self._linked, self._load = name, linked, load

    def __getattr__(self, name: str) -> Any:
        unit, short_name = self._linked.symbols[f"{self._name}.{name}"].split(".")
        return _wrap(getattr(self._load(unit), short_name), self._linked.attributes)


def _unwrap(value: Any) -> Any:
    """Return the program's own object for a proxy, or for the proxies in a list or a tuple."""
    if type(value) in (list, tuple) and any(isinstance(item, _Proxy) for item in value):
        return type(value)(map(_unwrap, value))
    return vars(value)["_target"] if isinstance(value, _Proxy) else value


class _Proxy:
    """Forwards to one of the program's objects, translating names and wrapping the results."""

    _target: Any
    _names: Mapping[str, str]

    def __init__(self, target: Any, names: Mapping[str, str]) -> None:
        # A plain assignment would be forwarded to the target by `__setattr__`.
        vars(self).update(_target=target, _names=names)

    def _name_on_target(self, name: str) -> str:
        """Return the name itself if the target has it, and otherwise its short form."""
        short = self._names.get(name, name)
        return name if hasattr(self._target, name) else short

    def __getattr__(self, name: str) -> Any:
        return _wrap(getattr(self._target, self._name_on_target(name)), self._names)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._target, self._name_on_target(name), _unwrap(value))

    def __call__(self, *arguments: Any) -> Any:
        return _wrap(self._target(*map(_unwrap, arguments)), self._names)

    def __getitem__(self, key: Any) -> Any:
        return _wrap(self._target[key], self._names)

    def __iter__(self) -> Iterator[Any]:
        return (_wrap(item, self._names) for item in self._target)

    def __len__(self) -> int:
        return len(self._target)

    def __bool__(self) -> bool:
        return bool(self._target)

    def __hash__(self) -> int:
        return hash(self._target)

    def __eq__(self, other: object) -> bool:
        return bool(self._target == _unwrap(other))

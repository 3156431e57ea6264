"""Lets the desktop look into the running program by the names that the build has shortened."""

from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any

from ..build.link import Linked
from ..build.symbols import module_of

_PLAIN = (type(None), int, float, str, bytes, bytearray, set, BaseException)


def by_name(value: Any, names: Mapping[str, str]) -> Any:
    """Lists, tuples and dicts come as copies."""
    if type(value) in (list, tuple):
        return type(value)(by_name(item, names) for item in value)
    if isinstance(value, dict):
        return {key: by_name(item, names) for key, item in value.items()}
    is_plain = isinstance(value, _PLAIN) or type(value).__module__ == "array"
    return value if is_plain else _Named(value, names)


def source_modules_of(value: Any, linked: Linked) -> list[str]:
    symbols = {path: symbol for symbol, path in linked.symbols.items()}
    classes = (f"{kind.__module__}.{kind.__name__}" for kind in type(_bare(value)).__mro__)
    return [module_of(symbols[path]) for path in classes if path in symbols]


class SourceModule:
    """Finds a module's functions, classes and values in whichever unit they were linked into."""

    def __init__(self, name: str, linked: Linked, load: Callable[[str], ModuleType]) -> None:
        self._name, self._linked, self._load = name, linked, load

    def __getattr__(self, name: str) -> Any:
        unit, short_name = self._linked.symbols[f"{self._name}.{name}"].split(".")
        return by_name(getattr(self._load(unit), short_name), self._linked.attributes)


def _bare(value: Any) -> Any:
    if type(value) in (list, tuple) and any(isinstance(item, _Named) for item in value):
        return type(value)(map(_bare, value))
    return vars(value)["_target"] if isinstance(value, _Named) else value


class _Named:
    _target: Any
    _names: Mapping[str, str]

    def __init__(self, target: Any, names: Mapping[str, str]) -> None:
        vars(self).update(_target=target, _names=names)

    def _spelt(self, name: str) -> str:
        short = self._names.get(name, name)
        return name if hasattr(self._target, name) else short

    def __getattr__(self, name: str) -> Any:
        return by_name(getattr(self._target, self._spelt(name)), self._names)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._target, self._spelt(name), _bare(value))

    def __call__(self, *arguments: Any) -> Any:
        return by_name(self._target(*map(_bare, arguments)), self._names)

    def __getitem__(self, key: Any) -> Any:
        return by_name(self._target[key], self._names)

    def __iter__(self) -> Iterator[Any]:
        return (by_name(item, self._names) for item in self._target)

    def __len__(self) -> int:
        return len(self._target)

    def __bool__(self) -> bool:
        return bool(self._target)

    def __hash__(self) -> int:
        return hash(self._target)

    def __eq__(self, other: object) -> bool:
        return bool(self._target == _bare(other))

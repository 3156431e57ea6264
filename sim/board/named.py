"""Lets the desktop look into the running program by the names that the build has shortened."""

from collections.abc import Iterator, Mapping
from typing import Any

_PLAIN = (type(None), int, float, str, bytes, bytearray, set, BaseException)


def by_name(value: Any, names: Mapping[str, str]) -> Any:
    """Lists, tuples and dicts come as copies."""
    if type(value) in (list, tuple):
        return type(value)(by_name(item, names) for item in value)
    if isinstance(value, dict):
        return {key: by_name(item, names) for key, item in value.items()}
    is_plain = isinstance(value, _PLAIN) or type(value).__module__ == "array"
    return value if is_plain else _Named(value, names)


def modules_of(value: Any) -> list[str]:
    """Where its class is defined, and then each ancestor. The build keeps modules' names."""
    return [kind.__module__ for kind in type(_bare(value)).__mro__]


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

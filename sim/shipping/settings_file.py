"""settings.toml, which is the owner's as soon as it holds anything else than our one line."""

import tomllib

from .program import Files

PATH = "settings.toml"

_KEY, _STACK_BYTES = "CIRCUITPY_PYSTACK_SIZE", 4096
_DEFAULT_BYTES = 1536  # CircuitPython 9's, which the game fits
_LARGER_DEFAULT = 2048  # 10's
_LINE = f"{_KEY} = {_STACK_BYTES}"

OURS = _LINE.encode() + b"\n"


def is_wanted(program: Files) -> bool:
    """A larger stack comes out of the heap, of which source has none to spare."""
    return any(path.endswith(".mpy") for path in program)


def advice(owners: bytes, program: Files) -> list[str]:
    """What the owner may want to change by hand."""
    unchanged = f"Your {PATH} is unchanged"
    try:
        stack = tomllib.loads(owners.decode("utf-8-sig", errors="replace")).get(_KEY)
    except tomllib.TOMLDecodeError as error:
        return [f"{unchanged}, but is not valid, so the board may ignore some of it: {error}."]
    if not is_wanted(program):
        is_harmful = isinstance(stack, int) and not _DEFAULT_BYTES <= stack <= _LARGER_DEFAULT
        cure = f"{unchanged}, but source may run out of memory unless you delete its {_KEY} line."
        return [cure] if is_harmful else []
    if not isinstance(stack, int):
        return [f"{unchanged}. The game fits without it, but for a safe margin add: {_LINE}"]
    if stack < _DEFAULT_BYTES:
        return [f"{unchanged}, but its stack of {stack} bytes may be too small. Set: {_LINE}"]
    return []

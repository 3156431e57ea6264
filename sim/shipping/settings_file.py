"""settings.toml, which is the owner's as soon as it holds anything else than our one line."""

import tomllib

PATH = "settings.toml"

_KEY, _STACK_BYTES = "CIRCUITPY_PYSTACK_SIZE", 4096
_DEFAULT_BYTES = 1536  # CircuitPython 9's, which the game fits
_LINE = f"{_KEY} = {_STACK_BYTES}"

OURS = _LINE.encode() + b"\n"


def advice(owners: bytes) -> list[str]:
    """What the owner may want to change by hand."""
    unchanged = f"Your {PATH} is unchanged"
    try:
        stack = tomllib.loads(owners.decode("utf-8-sig", errors="replace")).get(_KEY)
    except tomllib.TOMLDecodeError as error:
        return [f"{unchanged}, but is not valid, so the board may ignore some of it: {error}."]
    if not isinstance(stack, int):
        return [f"{unchanged}. The game fits without it, but for a safe margin add: {_LINE}"]
    if stack < _DEFAULT_BYTES:
        return [f"{unchanged}, but its stack of {stack} bytes may be too small. Set: {_LINE}"]
    return []

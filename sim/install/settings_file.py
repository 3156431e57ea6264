"""Edits and checks settings.toml, the owner's file of settings for CircuitPython.

Older versions of the game put one line there, the "stack line". It enlarges Python's stack, which
comes out of the heap that the game needs. `SetAsideFiles.wanted_settings` decides if it goes.
"""

import re
import tomllib
from codecs import BOM_UTF8

from .progress import say
from .volume import Volume

PATH = "settings.toml"

_KEY = "CIRCUITPY_PYSTACK_SIZE"
_STACK_LINE = f"{_KEY} = 4096"
# This is CircuitPython 9's default, in bytes, which the game fits.
_SMALLEST_STACK = 1536
# Version 1.0 kept any line that it replaced behind "# was:". Cutting up to there restores it.
_OUR_TEXT = re.compile(rb"(?m)^%s(\r?\n|\Z|  # was: )" % _STACK_LINE.encode())
_TABLE_HEADING = re.compile(rb"(?m)^[ \t]*\[")

ONLY_STACK_LINE = _STACK_LINE.encode() + b"\n"
"""This is the whole file, as older versions wrote it where there was none or an empty one."""


def without_stack_line(content: bytes) -> bytes:
    """Return the file's content without the stack line, and with every other byte as it was."""
    text = content.removeprefix(BOM_UTF8)
    byte_order_mark = content.removesuffix(text)
    # The board reads no further than the first table, so the game never wrote beyond it.
    table = _TABLE_HEADING.search(text)
    end = table.start() if table else len(text)
    return byte_order_mark + _OUR_TEXT.sub(b"", text[:end]) + text[end:]


def has_stack_line(volume: Volume) -> bool:
    content = volume.read(PATH) or b""
    return without_stack_line(content) != content


def update(volume: Volume, content: bytes | None) -> None:
    """Give the file this content, or delete it for None, and tell the owner of any change.

    The message assumes that the only change is the loss of the stack line.
    """
    if content == volume.read(PATH):
        return
    if content is None:
        volume.delete(PATH)
    else:
        volume.write(PATH, content)
    say(f"Took `{_STACK_LINE}` out of {PATH}, as only older versions of the game wanted it.")


def warnings(content: bytes | None) -> list[str]:
    """Return a warning, in a list, if these settings may keep the game from running."""
    try:
        stack = tomllib.loads((content or b"").decode("utf-8-sig", errors="replace")).get(_KEY)
    except tomllib.TOMLDecodeError as error:
        return [f"Your {PATH} is not valid, so the board may ignore some of it: {error}."]
    if isinstance(stack, int) and stack < _SMALLEST_STACK:
        return [
            f"Your {PATH} sets a stack of {stack} bytes, which may be too small for the game."
            f" Delete its {_KEY} line."
        ]
    return []

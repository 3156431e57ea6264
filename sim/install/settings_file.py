"""Takes the line that older versions wanted out of settings.toml. The rest is the owner's.

That line enlarged the Python stack, which comes out of the heap.
"""

import re
import tomllib
from codecs import BOM_UTF8

from .manifest import Ours
from .progress import say
from .volume import Volume

PATH = "settings.toml"

_KEY = "CIRCUITPY_PYSTACK_SIZE"
_LINE = f"{_KEY} = 4096"
_SMALLEST_STACK = 1536  # This is CircuitPython 9's default, in bytes, which the game fits.
# Version 1.0 kept any line that it replaced, behind "# was:".
_OUR_PART = re.compile(rb"(?m)^%s(\r?\n|\Z|  # was: )" % _LINE.encode())
_TABLE = re.compile(rb"(?m)^[ \t]*\[")

OURS = _LINE.encode() + b"\n"
"""The whole file, as older versions wrote it where there was none or an empty one."""


def without_our_line(volume: Volume, ours: Ours, before: bytes | None) -> bytes | None:
    """Return what the file should hold, or None if there should be none.

    `before` is what an older installer recorded that it found there. An owner may want the same
    line for another program, so it goes only where it is likely to have come with the game.
    """
    content = volume.read(PATH)
    if content is None or before == OURS:
        return content
    # Finder can replace an older version's folders, and leave this file as its only trace.
    if content == OURS and (ours.old_release_marker or (ours.files and not ours.has_list)):
        return before
    if not ours.old_release_marker:
        return content
    text = content.removeprefix(BOM_UTF8)
    mark = content.removesuffix(text)
    table = _TABLE.search(text)
    end = table.start() if table else len(text)  # The board reads no further than a table.
    return mark + _OUR_PART.sub(b"", text[:end], count=1) + text[end:]


def update(volume: Volume, content: bytes | None) -> None:
    """Give the file the content that `without_our_line` chose, and say so if that changes it."""
    if content == volume.read(PATH):
        return
    if content is None:
        volume.delete(PATH)
    else:
        volume.write(PATH, content)
    say(f"Took `{_LINE}` out of {PATH}, as only older versions of the game wanted it.")


def warnings(content: bytes | None) -> list[str]:
    """Return a sentence if the owner's settings may keep the game from running."""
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

"""Tells damage to one of the game's text files from an owner's edit.

A damaged file is deleted and an edited one is kept, so whatever is in doubt counts as an edit.
"""

import ast
import re
import warnings
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

# A drive is written in blocks of this size, so a copy that is interrupted ends with a whole one.
_BLOCK = 512
# Nobody types these bytes. Space that was never written reads as the first or the last of them.
_NOT_TEXT = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]|\xff\xff")
_FIRST_NON_ASCII = 0x80


def is_garbled(content: bytes) -> bool:
    """Tell whether a file has bytes that no editor writes, in any encoding that it may choose."""
    return not content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and bool(_NOT_TEXT.search(content))


def is_damaged_copy(content: bytes, original: bytes) -> bool:
    """Tell whether a text is the original cut short, or with some bytes turned to non-ASCII ones.

    A text that lacks only whole lines at its end may have been edited, unless it ends with a block.
    """
    text = content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
    if len(text) == len(original):
        pairs = zip(text, original, strict=True)
        return all(byte == right or byte >= _FIRST_NON_ASCII for byte, right in pairs)
    ends_with_a_line = b"\n" in original[len(text) - 1 : len(text) + 1]
    is_cut = len(content) % _BLOCK == 0 or not ends_with_a_line
    return is_cut and original.startswith(text.removesuffix(b"\r"))


def is_interrupted_copy(content: bytes) -> bool:
    """Judge Python source without its original: it is empty, or breaks off at a block's end."""
    if len(content) % _BLOCK or content.endswith(b"\n"):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(content)
    except (SyntaxError, ValueError):
        return True
    return not content

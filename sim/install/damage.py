"""Tells damage to one of the game's files from an owner's edit.

A damaged file is deleted and an edited one is kept, so whatever is in doubt counts as an edit.
"""

import ast
import re
import warnings
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable

from ..build.program import INDEX, STAMP

BINARY_ENDINGS = (".mpy", ".bin")

# A drive is written in blocks of this size, so a copy that is interrupted ends with a whole one.
_BLOCK = 512
# Nobody types these bytes. Space that was never written reads as the first or the last of them.
_NOT_TEXT = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]|\xff\xff")
_FIRST_NON_ASCII = 0x80
_UTF16_MARKS = BOM_UTF16_LE, BOM_UTF16_BE  # Only an editor puts one of these at a file's start.
_STAMP_ANYWHERE = re.compile(STAMP.pattern.removesuffix(rb"\Z"))


def is_damaged(
    path: str, content: bytes, original_of: Callable[[str], bytes | None], is_in_manifest: bool
) -> bool:
    """Tell whether a file that differs from the game's of that name does so only by damage.

    `original_of` gives what this version has in a text file, or None if it has no such file.
    """
    if path.endswith(BINARY_ENDINGS):
        # Nobody edits a binary file, but an owner may have compiled the engine's source.
        return is_in_manifest or not path.startswith("engine/")
    if path == INDEX:  # Each form of the build has its own index, so there is no one original.
        return is_garbled(content) or not _STAMP_ANYWHERE.search(content)
    original = original_of(path)
    if is_garbled(content):
        # An owner's text may be garbled too, and what is left of it is worth keeping.
        text = (original or b"").decode(errors="replace").replace("\r", "")
        return all(run in text for run in readable_runs(content))
    if original is not None:
        # A built file cannot run without its last line, so nobody takes lines off its end.
        if STAMP.search(original) and original.startswith(content):
            return True
        if _is_damaged_copy(content, original):
            return True
    return path.endswith(".py") and _is_interrupted_copy(content)


def readable_runs(content: bytes) -> list[str]:
    """List the stretches of text between a file's unreadable bytes, without carriage returns."""
    pieces = _NOT_TEXT.split(content.removeprefix(BOM_UTF8).replace(b"\r", b""))
    runs = (run for piece in pieces for run in piece.decode(errors="replace").split("\ufffd"))
    return [run for run in runs if run.strip()]


def is_garbled(content: bytes) -> bool:
    """Tell whether a file has bytes that no editor writes, in any encoding that it may choose."""
    return not content.startswith(_UTF16_MARKS) and bool(_NOT_TEXT.search(content))


def _is_damaged_copy(content: bytes, original: bytes) -> bool:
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


def _is_interrupted_copy(content: bytes) -> bool:
    """Judge Python source without its original: it is empty, or breaks off at a block's end."""
    if len(content) % _BLOCK or content.endswith(b"\n") or content.startswith(_UTF16_MARKS):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(content)
    except (SyntaxError, ValueError):
        return True
    return not content

"""Cuts a unit's text into pieces that the badge can compile one after another.

The cuts fall between statements, and between the members of a long class, which goes on in the next
piece as a subclass of itself. No line moves, so a traceback can still be led back to the source.

The text is the build's own, in which no statement or string is wrapped. So patterns can read it.
"""

import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple

_INDENT_WIDTH = 4
_INDENT = re.compile(r"^ +", re.MULTILINE)

# The other patterns are for text that is indented by one space for each level.
# This matches a statement at the top level, with its decorators, its body and its blank lines.
_STATEMENT = re.compile(r"\n*(?:@.*\n+)*.+\n+(?:(?: |(?:elif|else|except|finally)\b).*\n+)*")
# This matches a member of a class with its decorators, and all that follows until the next method.
_MEMBER = re.compile(r"(?: @.*\n+)*.+\n+(?:(?! def | @).+\n+)*")
_CLASS_NAME = re.compile(r"\n*class (\w+)")
# This matches a line that runs as its class is made. It finds any method's name, and the rest.
_CLASS_LEVEL_LINE = re.compile(r"^ (?:def (\w+))?(\S.*)", re.MULTILINE)
# This finds the member that `super` is asked for, or "" if it is not written as `super().member`.
_SUPER = re.compile(r"\bsuper\b(?:\(\)\.(\w+))?")
_WORD = re.compile(r"\w+")


class Piece(NamedTuple):
    """Some text that runs by itself. Its first line counts as the one after `lines_before`."""

    lines_before: int
    text: str


def cut(text: str, largest: int) -> Iterator[Piece]:
    """Cut a text into pieces of at most `largest` characters, with their indents narrowed.

    A piece is longer only if there is nowhere in it to cut.
    """
    narrow = _INDENT.sub(lambda indent: " " * (len(indent[0]) // _INDENT_WIDTH), text)
    lines_before, piece = 0, ""
    for statement in _STATEMENT.findall(narrow):
        for heading, part in _parts_of(statement, largest):
            if piece and len(piece + part.rstrip()) > largest:
                yield Piece(lines_before, piece)
                # The heading is not in the text, so it takes the number of the line before.
                lines_before += piece.count("\n") - heading.count("\n")
                piece = heading
            piece += part
    yield Piece(lines_before, piece)


def _parts_of(statement: str, largest: int) -> Iterator[tuple[str, str]]:
    """Yield the parts of a statement, each after the heading that it needs if it starts a piece.

    Only a long class has several parts. Their heading opens a subclass with the same name.
    """
    class_name = _CLASS_NAME.match(statement)
    heading, start = "", 0
    if class_name and "\n " in statement and len(statement) > largest:
        body_start = statement.index("\n ") + 1
        _, *later_members = _MEMBER.finditer(statement, body_start)
        for member in later_members:
            end = member.start()
            if _can_cut_class(statement[:end], statement[end:]):
                yield heading, statement[start:end]
                heading, start = f"class {class_name[1]}({class_name[1]}):\n", end
    yield heading, statement[start:]


def _can_cut_class(earlier: str, later: str) -> bool:
    """Tell whether the later members of a class do the same in a subclass of its earlier ones.

    There, `super()` would find the earlier members, and decorators and defaults would not.
    """
    if "" in _SUPER.findall(earlier + later):
        return False  # A use of `super` that names no member could reach any of them.
    defined = set()
    for method, rest in _CLASS_LEVEL_LINE.findall(earlier):
        defined.update([method] if method else _WORD.findall(rest))
    used = _SUPER.findall(later)
    for _, rest in _CLASS_LEVEL_LINE.findall(later):
        used += _WORD.findall(rest)
    return defined.difference(keyword.kwlist).isdisjoint(used)

"""Makes a unit's files, in the two forms that a badge can run: compiled, and text."""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from .compiler import CompileError, compile_module
from .link import Linked, Unit
from .portable import BuildError
from .trees import walk

# The firmware keeps a pointer to each module's table of constants. If the table is empty, that
# points at the next thing on the heap, which is then never freed, nor is anything that it holds.
# This line does nothing but put `...` in the table.
_ONE_CONSTANT = "__name__ is ..."

_ONE_BYTE_NAMES = 125  # a compiled file has 128, and uses three for itself

# The badge needs one free block to hold a text, and several times its size to compile it. A heap
# that has been in use for long has only small blocks, so a unit is compiled in small pieces.
_LARGEST_PIECE = 1000  # This counts characters. Only a single statement or method may exceed it.
# Each piece costs memory. These units load once, into a fresh heap, so theirs are twice as long.
_LASTING_UNITS = ("launch", "core")
# Blank lines stand in for the lines before a piece, so that a traceback counts as the compiled form
# does. They take room too, so whole pages of lines are counted in the piece's name: "core+750".
_PAGE_LINES = 250
# In this text, `a` is the file, `b` the size of a piece and `c` its name. Without the collections,
# the code would be strewn among garbage all over the heap, and leave no large block free.
_PIECE_READER = """\
with open({path!r}, "rb") as a:
    for b, c in {pieces!r}:
        __import__("gc").collect()
        exec(compile(a.read(b), c, "exec"))
del a, b, c
"""

_LONGEST_KEPT_STRING = 10  # The firmware keeps a string of up to this many bytes as a name.
_NAMES_PER_LINE = 25
_NAME_OR_STRING = re.compile(r"""[bf]?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")|\b[A-Za-z_]\w*""")
_FIELD_EXPRESSION = re.compile(r"(?<=\{)[^}:!]*")

_INDENT = re.compile(r"^(?: {4})+", re.MULTILINE)
# The rest are for text that is indented by one space for each level. Each of the first two matches
# a statement with its decorators, its body and the blank lines after it.
_STATEMENT = re.compile(r"\n*(?:@.*\n+)*.+\n+(?:(?: |(?:elif|else|except|finally)\b).*\n+)*")
_MEMBER = re.compile(r"(?: @.*\n+)*.+\n+(?:(?! def | @).+\n+)*")
_CLASS_NAME = re.compile(r"\n*class (\w+)")
_CLASS_LEVEL_LINE = re.compile(r"^ (?:def (\w+))?(\S.*)", re.MULTILINE)
_SUPER = re.compile(r"\bsuper\b(?:\(\)\.(\w+))?")


def whole_text(unit: Unit) -> str:
    return "".join(_parts(unit))


def line_map(linked: Linked) -> str:
    """Return a line for each source file: its unit, the unit's lines before it, and its path."""
    rows = []
    for name, unit in linked.units.items():
        rows += [f"{name} {before} {path}\n" for path, before in _lines_before(unit).items()]
    return "".join(rows)


def source_place(unit: Unit, line: int) -> tuple[str, int] | None:
    """Return the source file and line that a unit's line came from, if it came from any."""
    starts = [
        (path, line - before) for path, before in _lines_before(unit).items() if before < line
    ]
    return starts[-1] if starts else None


def as_compiled(stem: str, unit: Unit) -> dict[str, bytes]:
    """Compile a unit, whose path without an ending is `stem`. Raises BuildError."""
    text, path = whole_text(unit), stem + ".mpy"
    # Naming the commonest names first gives them the indexes that take one byte at each use.
    prelude = f"{_ONE_CONSTANT} and __name__.{'.'.join(_commonest_names(text))}"
    try:
        # The firmware keeps the path anyway, so a traceback that uses it costs no other name.
        return {path: compile_module(prelude + text.removeprefix(_ONE_CONSTANT), path)}
    except CompileError as error:
        place = source_place(unit, error.line) or (path, error.line)
        raise BuildError(*place, str(error)) from None


def as_one_file(stem: str, unit: Unit) -> dict[str, bytes]:
    """Return a unit as a single .py file, however long it is."""
    return {stem + ".py": whole_text(unit).encode()}


def as_text(stem: str, unit: Unit) -> dict[str, bytes]:
    """Return a short unit as a .py file, and a long one as a .txt file and a .py that reads it."""
    name = stem.rpartition("/")[2]
    pieces = list(_pieces(unit, _LARGEST_PIECE * (2 if name in _LASTING_UNITS else 1)))
    if len(pieces) == 1:
        return as_one_file(stem, unit)
    contents, entries = b"", []
    for lines_before, text in pieces:
        blank_lines = lines_before % _PAGE_LINES
        content = ("\n" * blank_lines + text.rstrip() + f"\n{_ONE_CONSTANT}\n").encode()
        contents += content
        entries.append((len(content), _piece_name(name, lines_before - blank_lines)))
    reader = _PIECE_READER.format(path=stem + ".txt", pieces=tuple(entries))
    return {stem + ".txt": contents, stem + ".py": reader.encode()}


def names_unit(folder: str, units: Mapping[str, Unit]) -> Unit:
    """Return a unit that gives the firmware every name that these units will need, as text.

    The firmware never frees a name. Those that it met during play would break up the free heap,
    and one of them might find no block large enough for the table of names to grow.
    """
    names, tokens = set(), set()
    for name, unit in units.items():
        text = whole_text(unit)
        tokens.update(_NAME_OR_STRING.findall(text))
        names.add(f"{folder}/{name}.py")
        names.update(_piece_name(name, it) for it in range(0, text.count("\n"), _PAGE_LINES))
    for token in tokens:
        if token.isidentifier():
            names.add(token)
        elif not token.startswith("b"):
            # The firmware turns an f-string into a call of `format`.
            literal = _FIELD_EXPRESSION.sub("", token[1:]) if token.startswith("f") else token
            if len((string := ast.literal_eval(literal)).encode()) <= _LONGEST_KEPT_STRING:
                names.add(string)
    ordered = sorted(names.difference(keyword.kwlist))
    rows = [ordered[at : at + _NAMES_PER_LINE] for at in range(0, len(ordered), _NAMES_PER_LINE)]
    # Asking for an attribute is what makes the firmware keep a string as a name.
    return Unit("".join(f"for d in {row!r}: hasattr(d, d)\n" for row in rows), {})


def _piece_name(unit_name: str, lines_before: int) -> str:
    return f"{unit_name}+{lines_before}" if lines_before else unit_name


def _parts(unit: Unit) -> list[str]:
    return [_ONE_CONSTANT + "\n" + unit.imports, *unit.texts.values()]


def _lines_before(unit: Unit) -> dict[str, int]:
    lines, found = _parts(unit)[0].count("\n"), {}
    for path, text in unit.texts.items():
        found[path] = lines
        lines += text.count("\n")
    return found


def _pieces(unit: Unit, largest: int) -> Iterator[tuple[int, str]]:
    """Cut a unit's text into pieces. Yield the number of lines before each, and its text."""
    narrow = _INDENT.sub(lambda indent: indent[0][::4], whole_text(unit))
    lines_before, piece = 0, ""
    for statement in _STATEMENT.findall(narrow):
        for heading, part in _cuts(statement, largest):
            if piece and len(piece + part.rstrip()) > largest:
                yield lines_before, piece
                lines_before += piece.count("\n") - heading.count("\n")
                piece = heading
            piece += part
    yield lines_before, piece


def _cuts(statement: str, largest: int) -> Iterator[tuple[str, str]]:
    """Yield the parts of a statement, each after the heading that it needs if it starts a piece.

    Only a long class has several parts. It goes on in the next piece as a subclass of itself.
    """
    name = _CLASS_NAME.match(statement)
    heading, start = "", 0
    if name and "\n " in statement and len(statement) > largest:
        _, *members = _MEMBER.finditer(statement, statement.index("\n ") + 1)
        for member in members:
            cut = member.start()
            if _can_be_subclass(statement[cut:], statement[:cut]):
                yield heading, statement[start:cut]
                heading, start = f"class {name[1]}({name[1]}):\n", cut
    yield heading, statement[start:]


def _can_be_subclass(later: str, earlier: str) -> bool:
    """Tell whether the later members of a class do the same in a subclass of its earlier ones.

    There, `super()` would find the earlier members, and decorators and defaults would not.
    """
    defined = set()
    for method, rest in _CLASS_LEVEL_LINE.findall(earlier):
        defined.update([method] if method else re.findall(r"\w+", rest))
    used = _SUPER.findall(later)
    for _, rest in _CLASS_LEVEL_LINE.findall(later):
        used += re.findall(r"\w+", rest)
    # A use of `super` that names no member could reach any of them.
    return "" not in _SUPER.findall(earlier + later) and defined.difference(
        keyword.kwlist
    ).isdisjoint(used)


def _commonest_names(text: str) -> list[str]:
    """List the names that the compiled code will use most. A local's name is not among them."""
    uses: Counter[str] = Counter(["__name__"])
    for node in walk(ast.parse(text)):
        if isinstance(node, ast.Attribute):
            uses[node.attr] += 1
        elif isinstance(node, ast.Name) and len(node.id) > 1 and node.id != "self":
            uses[node.id] += 1
        elif isinstance(node, (ast.arg, ast.keyword)) and node.arg:
            uses[node.arg] += 1
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            uses[node.name] += 1
    return [name for name, _ in uses.most_common(_ONE_BYTE_NAMES)]

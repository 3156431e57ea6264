"""Makes a unit's files, in the two forms that a badge can run: compiled, and text."""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from .compiler import CompileError, compile_module
from .link import Linked, Unit
from .pieces import cut
from .portable import BuildError
from .trees import walk

# The firmware keeps a pointer to each module's table of constants. If the table is empty, that
# points at the next thing on the heap, which is then never freed, nor is anything that it holds.
# This line does nothing but put `...` in the table.
_ONE_CONSTANT = "__name__ is ..."

_ONE_BYTE_NAMES = 125  # a compiled file has 128, and uses three for itself

# The badge needs one free block to hold a text, and several times its size to compile it. A heap
# that has been in use for long has only small blocks, so a unit is compiled in small pieces.
_LARGEST_PIECE = 1000  # This counts characters. A piece with nowhere to cut may exceed it.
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
    largest = 2 * _LARGEST_PIECE if name in _LASTING_UNITS else _LARGEST_PIECE
    pieces = list(cut(whole_text(unit), largest))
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
    names: set[str] = set()
    for name, unit in units.items():
        text = whole_text(unit)
        names.update(_kept_names(text))
        names.add(f"{folder}/{name}.py")
        names.update(_piece_name(name, it) for it in range(0, text.count("\n"), _PAGE_LINES))
    ordered = sorted(names.difference(keyword.kwlist))
    rows = [ordered[at : at + _NAMES_PER_LINE] for at in range(0, len(ordered), _NAMES_PER_LINE)]
    # Asking for an attribute is what makes the firmware keep a string as a name.
    return Unit("".join(f"for d in {row!r}: hasattr(d, d)\n" for row in rows), {})


def _piece_name(unit_name: str, lines_before: int) -> str:
    return f"{unit_name}+{lines_before}" if lines_before else unit_name


def _parts(unit: Unit) -> list[str]:
    """Return the lines that the build puts first, and then the text of each source file."""
    return [_ONE_CONSTANT + "\n" + unit.imports, *unit.texts.values()]


def _lines_before(unit: Unit) -> dict[str, int]:
    lines, found = _parts(unit)[0].count("\n"), {}
    for path, text in unit.texts.items():
        found[path] = lines
        lines += text.count("\n")
    return found


def _kept_names(text: str) -> Iterator[str]:
    """Yield the words and short strings that the firmware keeps as names as it compiles a text."""
    for token in set(_NAME_OR_STRING.findall(text)):
        if token.isidentifier():
            yield token
        elif not token.startswith("b"):
            # The firmware turns an f-string into a call of `format`, on a string with empty fields.
            literal = _FIELD_EXPRESSION.sub("", token[1:]) if token.startswith("f") else token
            string = ast.literal_eval(literal)
            if len(string.encode()) <= _LONGEST_KEPT_STRING:
                yield string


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

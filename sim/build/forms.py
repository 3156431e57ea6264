"""Makes a unit's files, in the two forms that a badge can run: compiled, and text."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from .compiler import CompileError, compile_module
from .link import Linked, Unit
from .portable import BuildError
from .trees import walk

# The firmware keeps a pointer to each module's table of constants. If the table is empty, that
# points at the next thing on the heap, which is then never freed, nor is anything that it holds.
# This line does nothing but put `...` in the table.
_ONE_CONSTANT = "__name__ is ..."

_ONE_BYTE_NAMES = 125  # a compiled file has 128, and uses three for itself

# The badge needs several times a text's size to compile it, so it compiles a long one in pieces.
_LARGEST_PIECE = 1500  # This counts characters other than white space. A class is never split.
_DEFINITION_START = re.compile(r"^(?=class |def |@)", re.MULTILINE)
_INDENT = re.compile(r"^(?: {4})+", re.MULTILINE)
# A piece is read into one block of memory, and a fragmented heap may have none large enough. So
# every piece is padded to this many bytes, and the first unit, `main`, keeps the last one read
# until the next needs its place.
_BLOCK_SIZE = 4800
# In this text, `a` is the file, `b` the size of a piece and `c` its code. Nothing else may refer
# to a piece when the next is read, so other units are imported first, and `c` has its own line.
_PIECE_READER = """\
{imports}import main
with open({path!r}, "rb") as a:
    for b in {sizes!r}:
        main.piece = None
        main.piece = a.read(b)
        c = compile(main.piece, __file__, "exec")
        exec(c)
del a, b, c, main
"""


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
    pieces = list(_pieces(unit))
    if len(pieces) == 1:
        return as_one_file(stem, unit)
    contents, lines_before = [], 0
    for piece in pieces:
        # Blank lines stand in for those before, so that a traceback counts lines as the compiled
        # form does. One space is enough for each level of indentation.
        narrow = _INDENT.sub(lambda indent: indent[0][::4], piece)
        content = ("\n" * lines_before + narrow + _ONE_CONSTANT + "\n").encode()
        contents.append(content.ljust(_BLOCK_SIZE, b"\n"))
        lines_before += piece.count("\n")
    sizes = tuple(map(len, contents))
    reader = _PIECE_READER.format(imports=_parts(unit)[0], path=stem + ".txt", sizes=sizes)
    return {stem + ".txt": b"".join(contents), stem + ".py": reader.encode()}


def _parts(unit: Unit) -> list[str]:
    return [_ONE_CONSTANT + "\n" + unit.imports, *unit.texts.values()]


def _lines_before(unit: Unit) -> dict[str, int]:
    lines, found = _parts(unit)[0].count("\n"), {}
    for path, text in unit.texts.items():
        found[path] = lines
        lines += text.count("\n")
    return found


def _pieces(unit: Unit) -> Iterator[str]:
    """Cut a unit's text into pieces, between its files or before a class or a function."""
    piece, *files = _parts(unit)
    parts = [part for text in files for part in _DEFINITION_START.split(text)]
    for index, part in enumerate(parts):
        is_decorated = piece.rstrip().rpartition("\n")[2].startswith("@")
        if index and not is_decorated and len("".join((piece + part).split())) > _LARGEST_PIECE:
            yield piece
            piece = ""
        piece += part
    yield piece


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

"""Writes a syntax tree as text, with each statement on the line where it began in the source."""

import ast
from collections.abc import Iterator

from .trees import statements


def write(tree: ast.Module) -> str:
    for statement in statements(tree):
        match statement:
            # The board assigns `a, b = b, a` directly, but makes a tuple if it is in brackets.
            case ast.Assign(value=ast.Tuple(elts=[_, _, *_])):
                statement.value = ast.Name(ast.unparse(statement.value)[1:-1], ast.Load())
    line_numbers, lines = _line_numbers(tree), [""]  # an empty line 0, so that indexes are numbers
    for row in filter(None, ast.unparse(tree).split("\n")):
        number = len(lines) if row.strip() in ("else:", "finally:") else next(line_numbers)
        if number < len(lines):  # it shares a line, as in `def nothing(): ...`
            lines[-1] += (" " if lines[-1].endswith(":") else "; ") + row.strip()
        else:
            lines += [""] * (number - len(lines)) + [row]
    return "".join(line + "\n" for line in lines[1:])


def _line_numbers(tree: ast.Module) -> Iterator[int]:
    """Yield the source line of each row that `ast.unparse` writes, but `else` and `finally`."""
    for statement in statements(tree):
        yield from (it.lineno for it in getattr(statement, "decorator_list", ()))
        yield statement.lineno

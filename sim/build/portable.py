"""Refuses what MicroPython's compiler, which the build uses, compiles unlike CircuitPython's.

The list comes from comparing the pinned mpy-cross with CircuitPython 9.2.9's and
10.2.1's own. It must be made again before the pin moves.
"""

import ast
import re

from ..errors import UserError
from .trees import spelling, walk

_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
_ONE_F_STRING = re.compile(rb"""f"[^"]*"|f'[^']*'""")
_MATHS = ("math.pi", "math.e", "math.tau", "math.inf", "math.nan")
_FOLDED = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.operator, ast.unaryop, ast.boolop)


class BuildError(UserError):
    """The build cannot take a line of the source. The message gives the place and the reason."""

    def __init__(self, path: str, line: int | None, reason: str) -> None:
        super().__init__(f"cannot build {path}{f', line {line}' if line else ''}: {reason}")


def _refusal(path: str, line: int, construct: str) -> BuildError:
    return BuildError(path, line, f"the two compilers differ on {construct}")


def check_syntax(path: str, text: str, nodes: list[ast.AST]) -> None:
    """Raise BuildError if a source file, whose nodes these are, has such a construct."""
    formats = set()
    for node in nodes:
        if isinstance(node, _ASYNC):
            raise _refusal(path, node.lineno, "async and await")
        if isinstance(node, ast.comprehension) and node.is_async:
            raise _refusal(path, node.target.lineno, "async and await")
        if isinstance(node, ast.FormattedValue):
            formats.add(node.format_spec)
        elif isinstance(node, ast.JoinedStr) and node not in formats:
            if construct := _odd_f_string(node, text):
                raise _refusal(path, node.lineno, construct)


def _odd_f_string(node: ast.JoinedStr, text: str) -> str:
    """Name the way in which an f-string is not portable, or return "" if it is."""
    written = text.split("\n")[node.lineno - 1].encode()[node.col_offset : node.end_col_offset]
    if node.end_lineno != node.lineno or not _ONE_F_STRING.fullmatch(written):
        return "raw, triple-quoted and adjacent f-strings"
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            if any(isinstance(inner, ast.JoinedStr) for inner in walk(part.value)):
                return "nested f-strings"
        elif {*"{}"} & {*ast.literal_eval(part)}:
            return "doubled braces in f-strings"
    return ""


def check_numbers(path: str, nodes: list[ast.AST]) -> None:
    """Raise BuildError for floats that the compilers would work out to different digits.

    Call this once the constants' values are in place, so that it sees `WIDTH / 2` as `160 / 2`.
    """
    for node in nodes:
        if isinstance(node, (ast.BinOp, ast.UnaryOp)) and _is_worked_out_to_a_float(node):
            raise _refusal(path, node.lineno, "arithmetic on constant floats")
        if isinstance(node, ast.Attribute) and spelling(node) in _MATHS:
            raise _refusal(path, node.lineno, "math's constants")


def _is_worked_out_to_a_float(node: ast.expr) -> bool:
    if not all(isinstance(part, _FOLDED) for part in walk(node)):
        return False
    try:
        return isinstance(eval(ast.unparse(node)), float)
    except (ArithmeticError, TypeError, ValueError):  # Neither compiler works these out.
        return False

"""Refuses what MicroPython's compiler, which the build uses, compiles unlike CircuitPython's.

The list comes from comparing the pinned mpy-cross with CircuitPython 9.2.9's and
10.2.1's own. It must be made again before the pin moves.
"""

import ast
import re

from ..errors import UserError
from .constants import spelling

_ASYNC = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await
_ONE_F_STRING = re.compile(r"""f"[^"]*"|f'[^']*'""")


class BuildError(UserError):
    def __init__(self, path: str, line: int | None, reason: str) -> None:
        super().__init__(f"cannot build {path}, line {line}: {reason}")


def check(path: str, text: str) -> ast.Module:
    """The file's syntax tree. Raises BuildError."""
    try:
        tree = ast.parse(text, feature_version=(3, 11))  # later ones have template strings
    except SyntaxError as error:
        raise BuildError(path, error.lineno, error.msg) from None
    nodes = list(ast.walk(tree))
    formats = {node.format_spec for node in nodes if isinstance(node, ast.FormattedValue)}
    for node in nodes:
        if isinstance(node, (ast.stmt, ast.expr)) and node not in formats:
            if construct := _difference(node, text, formats):
                raise BuildError(path, node.lineno, f"the two compilers differ on {construct}")
    return tree


def _difference(node: ast.AST, text: str, formats: set[ast.expr | None]) -> str:
    if isinstance(node, _ASYNC) or any(it.is_async for it in getattr(node, "generators", ())):
        return "async and await"
    if isinstance(node, ast.JoinedStr):
        if any(isinstance(it, ast.JoinedStr) for it in set(ast.walk(node)) - formats - {node}):
            return "nested f-strings"
        if not _ONE_F_STRING.fullmatch(ast.get_source_segment(text, node) or ""):
            return "raw, triple-quoted and adjacent f-strings"
        if any(isinstance(it, ast.Constant) and {*"{}"} & {*str(it.value)} for it in node.values):
            return "doubled braces in f-strings"
    if isinstance(node, ast.BinOp | ast.UnaryOp) and _is_worked_out_to_a_float(node):
        return "arithmetic on constant floats"
    if spelling(node) in ("math.pi", "math.e", "math.tau"):
        return "math's constants"
    return ""


def _is_worked_out_to_a_float(node: ast.expr) -> bool:
    parts = ast.Constant | ast.BinOp | ast.UnaryOp | ast.operator | ast.unaryop
    is_constant = all(isinstance(part, parts) for part in ast.walk(node))
    return is_constant and isinstance(eval(ast.unparse(node)), float)

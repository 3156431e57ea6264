"""Rewrites the source for a small heap. Every statement stays on its line, for tracebacks.

It drops what only people and type checkers read, puts each constant's value in
place of its name, and shortens the other names.
"""

import ast
from collections.abc import Mapping

from . import names
from .constants import Constants, Inliner, assigned_names, spelling, statements
from .portable import BuildError, check

_FOR_CHECKERS = ("TYPE_CHECKING", "__slots__", "__all__")


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def squeeze(sources: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Each file's new text, by its path; and the short names. Raises BuildError."""
    trees = {path: check(path, text) for path, text in sources.items()}
    modules = {module_name(path): tree for path, tree in trees.items()}
    for tree in trees.values():
        _Stripper().visit(tree)
    finder = Constants(modules)
    constants = {name: finder.of(name) for name in modules}
    for path, tree in trees.items():
        name = module_name(path)
        _inline(path, tree, constants[name], names.is_promised(name))
    short_names = names.choose(modules)
    for tree in trees.values():
        names.rename(tree, short_names)
    return {path: _write(tree) for path, tree in trees.items()}, short_names


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if spelling(node.test) == "TYPE_CHECKING" else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if spelling(node.targets[0]) in _FOR_CHECKERS else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if not node.value:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _inline(
    path: str, tree: ast.Module, constants: Mapping[str, int | str | bytes], is_promised: bool
) -> None:
    """A module that programs may import keeps the definitions of its public constants."""
    for statement in list(tree.body):
        defined = assigned_names(statement)
        if defined and defined[0] in constants:
            if not is_promised or all(name.startswith("_") for name in defined):
                tree.body.remove(statement)
            continue
        for node in ast.walk(statement):
            is_set = isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)
            if is_set and spelling(node) in constants:
                raise BuildError(path, statement.lineno, f"{spelling(node)} is a constant")
    before = _names(tree)
    if is_promised:
        _define_reexported(tree, constants)
    Inliner(constants).visit(tree)
    unused = (before | set(constants)) - _names(tree)
    _ImportPruner(unused).visit(tree)


def _define_reexported(tree: ast.Module, constants: Mapping[str, int | str | bytes]) -> None:
    """`from module import NAME as NAME` offers a constant as the module's own."""
    for index, statement in enumerate(tree.body):
        match statement:
            case ast.ImportFrom(names=[ast.alias(asname=str(name))]) if name in constants:
                assignment = ast.parse(f"{name} = {constants[name]!r}").body[0]
                tree.body[index] = ast.copy_location(assignment, statement)


class _ImportPruner(ast.NodeTransformer):
    def __init__(self, unused: set[str]) -> None:
        self._unused = unused

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [it for it in node.names if (it.asname or it.name) not in self._unused]
        return node if node.names else None


class _Unbracketer(ast.NodeTransformer):
    """The board assigns `a, b = b, a` directly, but makes a tuple if it is in brackets."""

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if isinstance(node.value, ast.Tuple) and len(node.value.elts) > 1:
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
        return node


def _write(tree: ast.Module) -> str:
    """As text, with blank lines to bring each statement down to where it stood."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.copy_location(ast.Pass(), node)]  # type: ignore[attr-defined]
    rows = [row for row in ast.unparse(_Unbracketer().visit(tree)).splitlines() if row]
    wanted = {
        new.lineno: old.lineno
        for old, new in zip(statements(tree), statements(ast.parse("\n".join(rows))), strict=True)
    }
    lines: list[str] = []
    for number, row in enumerate(rows, 1):
        lines += [""] * (wanted.get(number, 0) - 1 - len(lines))
        lines.append(row)
    return "".join(line + "\n" for line in lines)

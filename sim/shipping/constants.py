"""Finds the board's named constants, so that the build can put their values in their place."""

import ast
from collections.abc import Iterator, Mapping
from functools import cache

Value = int | str | bytes

_FUNCTIONS = {"bytes": bytes, "len": len, "range": range, "str": str}


def assigned_names(statement: ast.stmt) -> list[str]:
    """The names that a statement such as `A = 1` or `A, B = range(2)` defines, if all are UPPER."""
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=targets)]) | ast.Assign(targets=targets):
            names = [target.id if isinstance(target, ast.Name) else "" for target in targets]
            return names if all(name.isupper() for name in names) else []
    return []


def statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    """At any depth, in the order of the text."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.stmt, ast.ExceptHandler)):
            yield child
            yield from statements(child)


def spelling(node: ast.AST) -> str:
    """Of a name, or of a name's attribute; otherwise empty."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


class Constants:
    """A constant is an UPPER_CASE name, set at a module's top level to an int, str or bytes."""

    def __init__(self, modules: Mapping[str, ast.Module]) -> None:
        self._modules = modules
        self.of = cache(self._find)

    def _find(self, module: str) -> dict[str, Value]:
        """By how the module writes them: `WIDTH` if defined or imported, else `art.GOLD`."""
        found: dict[str, Value] = {}
        tree = self._modules.get(module, ast.Module([], []))
        for statement in statements(tree):
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    found |= self._imported(statement.module or "", alias)
        for statement in tree.body:
            if isinstance(statement, ast.Assign) and (names := assigned_names(statement)):
                values = _evaluate(statement, found)
                if len(values) == len(names) and all(isinstance(it, Value) for it in values):
                    found |= zip(names, values, strict=True)  # type: ignore[arg-type]
        return found

    def _imported(self, source: str, alias: ast.alias) -> dict[str, Value]:
        name, child = alias.asname or alias.name, f"{source}.{alias.name}"
        if child in self._modules:
            return {f"{name}.{key}": value for key, value in self.of(child).items()}
        if alias.name.isupper() and alias.name in self.of(source):
            return {name: self.of(source)[alias.name]}
        return {}


class Inliner(ast.NodeTransformer):
    def __init__(self, constants: Mapping[str, Value]) -> None:
        self._constants = constants

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        value = self._constants.get(spelling(node))
        if value is None or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        if isinstance(value, int) and value < 0:  # so that it is bracketed where it must be
            return ast.UnaryOp(ast.USub(), ast.Constant(-value))
        return ast.Constant(value)

    visit_Attribute = visit_Name


def _evaluate(statement: ast.Assign, known: Mapping[str, Value]) -> list[object]:
    """The values assigned; none if they depend on anything that only the board has."""
    expression = Inliner(known).visit(ast.parse(ast.unparse(statement.value), mode="eval"))
    names = {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
    if not names <= _FUNCTIONS.keys():
        return []
    value = eval(ast.unparse(expression), dict(_FUNCTIONS))
    return list(value) if isinstance(statement.targets[0], ast.Tuple) else [value]

"""Finds the named constants in the game's modules, so that their values can replace the names."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping

from .portable import BuildError
from .trees import replace, spelling, statements, walk

Value = int | str | bytes

_FUNCTIONS = {"bytes": bytes, "len": len, "range": range, "str": str}


def assigned_names(statement: ast.AST) -> list[str]:
    """List the names that a statement like `A = 1` or `A, B = range(2)` sets, if all are UPPER."""
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=targets)]) | ast.Assign(targets=[_] as targets):
            names = [target.id if isinstance(target, ast.Name) else "" for target in targets]
            return names if all(name.isupper() for name in names) else []
    return []


class Constants:
    """Works out the values of constants, following imports from one module to another.

    A constant is an UPPER_CASE name, set at a module's top level to an int, str or bytes.
    """

    def __init__(self, modules: Mapping[str, ast.Module]) -> None:
        self._known: dict[tuple[str, str], Value | None] = {}
        self._origins = {name: _origins(tree) for name, tree in modules.items()}

    def of(self, module: str) -> dict[str, Value]:
        """Return the constants that a module can use, spelt as it would: `WIDTH` or `art.GOLD`."""
        spellings = list(self._origins[module])
        for name, origins in self._origins[module].items():
            for origin in origins:
                if isinstance(origin, str):
                    spellings += [f"{name}.{it}" for it in self._origins.get(origin, ())]
        values = {spelt: self._value(module, spelt) for spelt in spellings}
        return {spelt: value for spelt, value in values.items() if value is not None}

    def _value(self, module: str, spelt: str) -> Value | None:
        """Return what a spelling stands for in a module, or None if it is no constant.

        Names are worked out one at a time, because two modules may import each other.
        """
        key = module, spelt
        if key not in self._known:
            self._known[key] = None
            found = (it for it in self._candidates(module, spelt) if isinstance(it, Value))
            self._known[key] = next(found, None)
        return self._known[key]

    def _candidates(self, module: str, spelt: str) -> Iterator[object]:
        """Yield the value that each import or assignment of this spelling would give it."""
        name, dot, attribute = spelt.partition(".")
        for origin in self._origins.get(module, {}).get(name, ()):
            if isinstance(origin, str):
                source, _, original = (origin + dot + attribute).rpartition(".")
                yield self._value(source, original)
            elif not attribute:
                yield self._evaluate(module, origin).get(name)

    def _evaluate(self, module: str, statement: ast.Assign) -> dict[str, object]:
        """Return the names and values that a statement sets, if they follow from constants."""
        known = {
            spelt: self._value(module, spelt) for spelt in map(spelling, walk(statement.value))
        }
        expression = ast.parse(ast.unparse(statement.value), mode="eval")
        replace(expression, lambda node: inlined(node, known))
        if any(isinstance(it, ast.Name) and it.id not in _FUNCTIONS for it in walk(expression)):
            return {}
        try:
            value = eval(ast.unparse(expression), dict(_FUNCTIONS))
            values = list(value) if isinstance(statement.targets[0], ast.Tuple) else [value]
            found = dict(zip(assigned_names(statement), values, strict=True))
        except Exception:  # The board will raise this itself, and give the line.
            return {}
        return found if all(isinstance(it, Value) for it in values) else {}


def _origins(tree: ast.Module) -> dict[str, list[str | ast.Assign]]:
    """Map each name to the dotted paths that it is imported from, and what assigns to it."""
    origins: dict[str, list[str | ast.Assign]] = defaultdict(list)
    for statement in statements(tree):
        if isinstance(statement, ast.ImportFrom):
            for alias in statement.names:
                origins[alias.asname or alias.name].append(f"{statement.module}.{alias.name}")
    for statement in tree.body:
        if isinstance(statement, ast.Assign):
            for name in assigned_names(statement):
                origins[name].append(statement)
    return origins


def _literal(value: Value) -> ast.expr:
    if isinstance(value, int) and value < 0:
        # As an operation it gets brackets where it needs them, as in `(-2) ** 2`.
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def inlined(node: ast.AST, constants: Mapping[str, Value | None]) -> ast.AST:
    """Return a constant's value in place of a node that reads it, and any other node as it is."""
    if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
        if (value := constants.get(spelling(node))) is not None:
            return ast.copy_location(_literal(value), node)
    return node


def check_use(path: str, nodes: list[ast.AST], constants: Mapping[str, Value]) -> None:
    """Raise BuildError wherever a constant's value would not mean what its name does."""
    uses = defaultdict(list)
    for node in nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and (spelt := spelling(node)) in constants:
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                raise BuildError(path, node.lineno, f"{spelt} is a constant")
            uses[spelt.partition(".")[0]].append(node.lineno)
        elif isinstance(node, ast.Compare) and {ast.Is, ast.IsNot} & {*map(type, node.ops)}:
            for spelt in map(spelling, (node.left, *node.comparators)):
                if spelt in constants and not isinstance(constants[spelt], bool):
                    raise BuildError(path, node.lineno, f"compare the constant {spelt} with ==")
    first: dict[str, object] = {}
    for line, name, origin in sorted(_bindings(nodes), key=lambda binding: binding[0]):
        if name in constants and first.setdefault(name, origin) != origin:
            raise BuildError(path, line, f"{name} is a constant")
        if name not in constants and name in uses:  # It is a module, as in `art.GOLD`.
            if isinstance(origin, str):
                is_hidden = first.setdefault(name, origin) != origin
            else:
                is_hidden = _is_in_scope(nodes, line, uses[name])
            if is_hidden:
                raise BuildError(path, line, f"{name} hides a module whose constants are used here")


def _bindings(nodes: list[ast.AST]) -> Iterator[tuple[int, str, object]]:
    """Yield each binding of a name: its line, the name, and its node or the path it imports."""
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.lineno, node.id, node
        elif isinstance(node, ast.arg):
            yield node.lineno, node.arg, node
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)):
            yield node.lineno, node.name or "", node
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                origin = f"{getattr(node, 'module', '')}.{alias.name}"
                yield node.lineno, alias.asname or alias.name, origin


def _is_in_scope(nodes: list[ast.AST], line: int, uses: list[int]) -> bool:
    """Return whether a name that is bound on `line` is visible on any of the lines in `uses`."""
    around = [
        range(node.lineno, (node.end_lineno or 0) + 1)
        for node in nodes
        if isinstance(node, ast.FunctionDef) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    return not around or any(use in min(around, key=len) for use in uses)

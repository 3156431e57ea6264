"""Ways through a syntax tree. They are quicker than `ast`'s, which matters at every start."""

import ast
from collections.abc import Callable, Iterator

Statement = ast.stmt | ast.ExceptHandler

_BLOCKS = ("body", "handlers", "orelse", "finalbody")


def walk(root: ast.AST) -> list[ast.AST]:
    nodes = [root]
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            if isinstance(value, list):
                nodes += [item for item in value if isinstance(item, ast.AST)]
            elif field != "ctx" and isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def replace(node: ast.AST, change: Callable[[ast.AST], ast.AST]) -> None:
    """Put `change(it)` in the place of everything below the node, from the outside in."""
    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, list):
            for index, item in enumerate(value):
                if isinstance(item, ast.AST):
                    value[index] = change(item)
                    replace(value[index], change)
        elif field != "ctx" and isinstance(value, ast.AST):
            setattr(node, field, value := change(value))
            replace(value, change)


def statements(node: ast.AST) -> Iterator[Statement]:
    """At any depth, in the order of the text."""
    for field in _BLOCKS:
        for statement in getattr(node, field, ()):
            yield statement
            yield from statements(statement)


def edit(node: ast.AST, change: Callable[[Statement], list[Statement]]) -> None:
    """Put `change(it)` in the place of every statement. A block that is emptied gets a `pass`."""
    for field in _BLOCKS:
        if block := getattr(node, field, None):
            for statement in block:
                edit(statement, change)
            edited = [new for old in block for new in change(old)]
            is_optional = field == "orelse" or isinstance(node, ast.Module)
            filler = [] if is_optional else [ast.copy_location(ast.Pass(), block[0])]
            setattr(node, field, edited or filler)


def spelling(node: ast.AST) -> str:
    """Of a name, or of a name's attribute; otherwise empty."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def is_ours(module: str) -> bool:
    """Whether a module is part of the game, and not of the firmware."""
    return module.partition(".")[0] in ("engine", "patience")

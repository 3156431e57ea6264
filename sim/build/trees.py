"""Helpers for walking and editing Python syntax trees.

They are quicker than those in `ast`, which matters because the simulator links the game at every
start.
"""

import ast
from collections.abc import Callable, Iterator

Statement = ast.stmt | ast.ExceptHandler

# These are the fields in which a node can hold a list of statements.
_BLOCKS = ("body", "handlers", "orelse", "finalbody")
# These nodes hold no others worth visiting, and they are half of a typical tree.
_LEAVES = (ast.Name, ast.Constant)


def children(node: ast.AST) -> list[ast.AST]:
    """List the nodes directly inside one, without the Load and Store markers."""
    found: list[ast.AST] = []
    if type(node) not in _LEAVES:
        for field in node._fields:
            value = getattr(node, field, None)
            if type(value) is list:
                found += [item for item in value if isinstance(item, ast.AST)]
            elif field != "ctx" and isinstance(value, ast.AST):
                found.append(value)
    return found


def walk(root: ast.AST) -> list[ast.AST]:
    """List a node and all that lie below it, a level at a time."""
    nodes = [root]
    for node in nodes:
        if type(node) not in _LEAVES:
            nodes += children(node)
    return nodes


def replace(node: ast.AST, change: Callable[[ast.AST], ast.AST]) -> None:
    """Replace every node below this one by what `change` returns for it, from the outside in."""
    if type(node) in _LEAVES:
        return
    for field in node._fields:
        value = getattr(node, field, None)
        if type(value) is list:
            for index, item in enumerate(value):
                if isinstance(item, ast.AST):
                    value[index] = change(item)
                    replace(value[index], change)
        elif field != "ctx" and isinstance(value, ast.AST):
            setattr(node, field, value := change(value))
            replace(value, change)


def statements(node: ast.AST) -> Iterator[Statement]:
    """Yield the statements below a node, at any depth, in the order of the text."""
    for field in _BLOCKS:
        for statement in getattr(node, field, ()):
            yield statement
            yield from statements(statement)


def edit(node: ast.AST, change: Callable[[Statement], list[Statement]]) -> None:
    """Replace every statement below a node by the list that `change` returns for it.

    A block that this leaves empty gets a `pass`, if Python needs something there.
    """
    for field in _BLOCKS:
        if block := getattr(node, field, None):
            for statement in block:
                edit(statement, change)
            edited = [new for old in block for new in change(old)]
            is_optional = field == "orelse" or isinstance(node, ast.Module)
            filler = [] if is_optional else [ast.copy_location(ast.Pass(), block[0])]
            setattr(node, field, edited or filler)


def spelling(node: ast.AST) -> str:
    """Return the text of a name like `art` or an attribute like `art.GOLD`, or else ""."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def is_ours(module: str) -> bool:
    """Return whether a module is part of the game, and not of the firmware."""
    return module.partition(".")[0] in ("engine", "patience")

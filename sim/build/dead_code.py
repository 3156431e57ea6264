"""Drops the functions, classes, methods and globals that the badge would never use."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .trees import spelling, walk

_ONLY_FOR_PROGRAMS = ("__repr__", "__copy__")
_MISUSE_ERRORS = ("ValueError", "TypeError", "engine.game.IllegalMoveError")


@dataclass
class _Definition:
    statement: ast.stmt
    needs: set[str]  # it is kept if all these are used: its own name, and its class's
    uses: set[str]


def drop_misuse_messages(tree: ast.Module) -> None:
    """Raise these errors without their words, which help only someone who calls the engine.

    No screen shows them, and a crash report gives the line that has them in the source.
    """
    for node in walk(tree):
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
            if spelling(node.exc.func) in _MISUSE_ERRORS:
                node.exc = node.exc.func


def drop_unused(trees: Iterable[ast.Module], entry: str) -> None:
    """Keep what the symbol `entry` can reach. A method is kept if anything kept uses its name."""
    trees, used = list(trees), {entry}
    unused = [it for tree in trees for statement in tree.body for it in _definitions(statement)]
    while reached := [it for it in unused if it.needs <= used]:
        unused = [it for it in unused if not it.needs <= used]
        used.update(*(it.uses for it in reached))
    dead = {it.statement for it in unused}
    for tree in trees:
        tree.body = [it for it in tree.body if it not in dead]
        for kind in tree.body:
            if isinstance(kind, ast.ClassDef):
                nothing = ast.copy_location(ast.Pass(), kind.body[0])
                kind.body = [it for it in kind.body if it not in dead] or [nothing]


def _definitions(statement: ast.stmt) -> Iterator[_Definition]:
    needs = _name_defined(statement)
    if isinstance(statement, ast.ClassDef):
        yield _Definition(statement, needs, _uses(*statement.bases, *statement.decorator_list))
        for member in statement.body:
            yield _Definition(member, needs | _name_defined(member), _uses(member))
    else:
        yield _Definition(statement, needs, _uses(statement))


def _name_defined(statement: ast.stmt) -> set[str]:
    """Return the one name that a statement is there to define, or none if it must always run."""
    match statement:
        case ast.FunctionDef(decorator_list=[ast.Attribute(attr="setter")]):
            return set()  # It is called by setting its name, which does not count as a use.
        case ast.Import(names=[alias]) | ast.ImportFrom(names=[alias]):
            return {alias.asname or alias.name}
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign(targets=[ast.Name(name)]):
            is_called_by_python = name.startswith("__") and name not in _ONLY_FOR_PROGRAMS
            return set() if is_called_by_python else {name}
    return set()


def _uses(*roots: ast.AST) -> set[str]:
    """Collect the names that are read. A string counts, as a reference or for `getattr`."""
    names = set()
    for node in (node for root in roots for node in walk(root)):
        if isinstance(node, ast.AugAssign):
            names.add(getattr(node.target, "attr", "") or spelling(node.target))
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Store):
            names.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.add(node.value)
    return names

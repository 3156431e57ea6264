"""Links modules into units: a few files that import only each other and the firmware."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from . import dead_code, minify, names, references
from .portable import BuildError, check_syntax
from .symbols import LazyImport, Resolver, module_of
from .trees import Statement, edit, statements, walk
from .writer import write


@dataclass(frozen=True)
class Unit:
    """One linked file: a line of imports, and then the text that each source file became."""

    imports: str
    texts: dict[str, str]  # by source path; each statement still has its source's line number


@dataclass(frozen=True)
class Linked:
    """A linked program, and the tables that lead from the source's names to its own."""

    units: dict[str, Unit]
    symbols: dict[str, str]  # such as "patience.ui.menu.Menu": "core.a3"
    attributes: dict[str, str]  # such as "cursor": "b7"; any others keep their names


def games_in(paths: Iterable[str]) -> list[str]:
    """List the games, each of which is a folder in engine/."""
    folders = (path.split("/")[:-1] for path in paths)
    return sorted({folder[1] for folder in folders if folder[1:] and folder[0] == "engine"})


def link(
    sources: Mapping[str, str], entry: str, unit_of: Callable[[str], str], has_pointer: bool = False
) -> Linked:
    """Link all that the function `entry` can reach. `sources` go by path. Raises BuildError.

    The POINTER blocks are left out, unless `has_pointer`.
    """
    paths = {minify.module_name(path): path for path in sources}
    trees = _parse_reachable(sources, paths, module_of(entry), has_pointer)
    # The source's imports give the order of a unit's modules, and are gone after the next steps.
    # Those between units are found anew, as an import of constants alone then needs no unit.
    imported = {module: _imports(tree.body, paths) for module, tree in trees.items()}
    minify.inline_constants(trees, paths)
    _resolve_names(trees, paths)
    for tree in trees.values():
        dead_code.drop_misuse_messages(tree)
    dead_code.drop_unused(trees.values(), entry)

    modules_in = defaultdict(list)
    for module in _in_running_order(imported, paths):
        if not all(isinstance(it, LazyImport) for it in trees[module].body):
            modules_in[unit_of(module)].append(module)
    imports = {
        unit: _link_imports([trees[it] for it in modules], unit, unit_of)
        for unit, modules in modules_in.items()
    }
    needed_units = {unit: [str(it.module) for it in imports[unit]] for unit in imports}
    _in_running_order(needed_units, {unit: paths[it[0]] for unit, it in modules_in.items()})
    headers = {unit: ast.Module([*imports[unit]], []) for unit in imports}

    nodes = [
        [node for tree in (headers[unit], *(trees[it] for it in modules)) for node in walk(tree)]
        for unit, modules in modules_in.items()
    ]
    short_names = names.choose(nodes, entry)
    symbols = {it: f"{unit_of(module_of(it))}.{short_names[it]}" for it in short_names if "." in it}
    for unit_nodes in nodes:
        names.rename(unit_nodes, short_names)
        for node, symbol in references.find(unit_nodes):
            node.value = symbols[symbol]
    units = {
        unit: Unit(write(headers[unit]), {paths[it]: write(trees[it]) for it in modules})
        for unit, modules in modules_in.items()
    }
    return Linked(units, symbols, {it: new for it, new in short_names.items() if "." not in it})


def _parse_reachable(
    sources: Mapping[str, str], paths: Mapping[str, str], first: str, has_pointer: bool
) -> dict[str, ast.Module]:
    """Parse a module, and every other that it leads to by an import or a reference."""
    trees, waiting, games = {}, [first], games_in(sources)
    for module in waiting:
        if module in paths and module not in trees:
            path = paths[module]
            tree = trees[module] = minify.parse(path, sources[path], has_pointer)
            nodes = walk(tree)
            check_syntax(path, sources[path], nodes)
            if any(isinstance(node, ast.JoinedStr) for node in nodes):
                references.spell_out(tree, path, games, paths)
                nodes = walk(tree)
            waiting += _imports(statements(tree), paths)
            waiting += [module_of(it) for _, it in references.find(nodes)]
    return dict(sorted(trees.items()))


def _imports(code: Iterable[Statement], paths: Mapping[str, str]) -> list[str]:
    """List the modules of ours that these statements import, or import from."""
    found = []
    for statement in code:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            for alias in statement.names:
                child = f"{statement.module}.{alias.name}"
                found.append(child if child in paths else statement.module)
    return [module for module in found if module in paths]


def _resolve_names(trees: Mapping[str, ast.Module], paths: Mapping[str, str]) -> None:
    """Turn global names and references into symbols."""
    nodes = {module: walk(tree) for module, tree in trees.items()}
    keywords = (node for it in nodes.values() for node in it if isinstance(node, ast.keyword))
    resolver = Resolver(trees, paths, {it.arg for it in keywords if it.arg})
    resolver.resolve_all()
    for module in trees:
        for node, path in references.find(nodes[module]):
            if not (symbol := resolver.symbol_of(path)):
                raise BuildError(paths[module], node.lineno, f"there is no {path}")
            node.value = symbol


def _in_running_order(needs: Mapping[str, list[str]], paths: Mapping[str, str]) -> list[str]:
    """Sort modules, or units, so that each comes after those that it imports as it loads."""
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1]
        reason = "these import each other as they load: " + ", ".join(circle[1:])
        raise BuildError(paths[circle[0]], None, reason) from None


def _link_imports(
    trees: list[ast.Module], unit: str, unit_of: Callable[[str], str]
) -> list[ast.ImportFrom]:
    """Make the imports in a unit's functions name units. Return the imports for its first line."""

    def import_statements(symbols: set[str], line: int) -> list[ast.ImportFrom]:
        homes = sorted((unit_of(module_of(symbol)), symbol) for symbol in symbols)
        return [
            ast.ImportFrom(home, [ast.alias(symbol) for _, symbol in group], 0, lineno=line)
            for home, group in groupby(homes, key=lambda pair: pair[0])
            if home != unit
        ]

    def replace_marker(statement: Statement) -> list[Statement]:
        if not isinstance(statement, LazyImport):
            return [statement]
        return [*import_statements(statement.symbols - at_load, statement.lineno)]

    at_load = set().union(*map(_symbols_needed_at_load, trees))
    for tree in trees:
        edit(tree, replace_marker)
    return import_statements(at_load, 1)


def _symbols_needed_at_load(node: ast.AST) -> set[str]:
    """Collect the symbols that are used below a node, less those that a function imports itself."""
    if not isinstance(node, (ast.Module, ast.ClassDef)):
        nodes = walk(node)
        lazy = (it.symbols for it in nodes if isinstance(it, LazyImport))
        return names.symbols_in(nodes).difference(*lazy)
    return set().union(*map(_symbols_needed_at_load, ast.iter_child_nodes(node)))

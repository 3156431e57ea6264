"""Gives each global name one spelling for the whole program, so that modules can share a file.

That spelling, the symbol, is the module that defines the name and then the name, such as
`patience.ui.menu.Menu`. Local variables get their final, one-letter names on the way.
"""

import ast
import keyword
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain, product
from string import ascii_letters

from .portable import BuildError
from .trees import children, is_ours, walk

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef)


class LazyImport(ast.Pass):
    """Marks where a function imported our code. The linker puts imports of units in its place."""

    symbols: set[str]


@dataclass(frozen=True)
class _Import:
    """One of our modules, or a name in one, and the statement in a function that imported it."""

    path: str
    statement: LazyImport | None = None


@dataclass
class _Scope:
    meanings: dict[str, str | _Import] = field(default_factory=dict)
    is_class: bool = False
    locals_so_far: int = 0  # in this function and those around it


def is_symbol(name: str) -> bool:
    return "." in name


def module_of(symbol: str) -> str:
    return symbol.rpartition(".")[0]


def _nodes_in_scope(scope: ast.AST) -> list[ast.AST]:
    """List the nodes of a scope, without the insides of the functions and classes in it."""
    nodes = children(scope)
    for node in nodes:
        if isinstance(node, _COMPREHENSIONS):  # A `:=` in one of these assigns outside it.
            nodes += [it.target for it in walk(node) if isinstance(it, ast.NamedExpr)]
        elif not isinstance(node, _SCOPES):
            nodes += children(node)
    return nodes


def _assigned_names(nodes: list[ast.AST]) -> list[str]:
    """List the variables that these nodes of one scope create, arguments first."""
    names = [node.arg for node in nodes if isinstance(node, ast.arg)]
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.append(node.id)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)) and node.name:
            names.append(node.name)
        elif isinstance(node, (ast.Import, ast.ImportFrom)) and not _imports_ours(node):
            names += [alias.asname for alias in node.names if alias.asname]
    outer = [
        it for node in nodes if isinstance(node, (ast.Global, ast.Nonlocal)) for it in node.names
    ]
    return [name for name in dict.fromkeys(names) if name not in outer]


def _imports_ours(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and is_ours(node.module or "")


def _imported_paths(statement: ast.ImportFrom) -> dict[str, str]:
    return {it.asname or it.name: f"{statement.module}.{it.name}" for it in statement.names}


class Resolver:
    """Rewrites the names in `trees`, which are the modules of one program.

    Arguments that are in `keywords` keep their names, because some call spells them out.
    """

    def __init__(
        self, trees: Mapping[str, ast.Module], paths: Mapping[str, str], keywords: set[str]
    ) -> None:
        self._trees, self._paths, self._kept = trees, paths, keywords | {"self"}
        self._globals = {module: self._global_scope(module) for module in trees}
        self._reassigned: set[str] = set()
        self._imported: list[tuple[str, str, int]] = []  # the symbol, the importer, and its line
        two_letters = map("".join, product(ascii_letters, ascii_letters.upper()))
        self._local_names = [
            name
            for name in dict.fromkeys(chain(ascii_letters, two_letters))
            if name not in self._kept and not keyword.iskeyword(name)
        ]

    def resolve_all(self) -> None:
        origins: dict[str, str] = {}
        for module, tree in self._trees.items():
            self._module = module
            self._check_firmware_imports(tree, origins)
            self._visit_children(tree, [self._globals[module]])
        for symbol, module, line in self._imported:
            if symbol in self._reassigned:  # the importer would hold a copy that goes stale
                reason = f"{symbol} is reassigned with `global`, so only its own module may use it"
                raise BuildError(self._paths[module], line, reason)

    def symbol_of(self, path: str) -> str | None:
        """Follow a dotted path through any imports. Return None if nothing is defined there."""
        module, _, name = path.rpartition(".")
        meaning = self._globals[module].meanings.get(name) if module in self._globals else None
        return self.symbol_of(meaning.path) if isinstance(meaning, _Import) else meaning

    def _check_firmware_imports(self, tree: ast.Module, origins: dict[str, str]) -> None:
        """Such a name keeps its spelling, so it must mean the same in every module that has it."""
        for node in _nodes_in_scope(tree):
            if isinstance(node, (ast.Import, ast.ImportFrom)) and not _imports_ours(node):
                origin = getattr(node, "module", "")
                for name in (alias.name for alias in node.names if not alias.asname):
                    is_also_ours = name in self._globals[self._module].meanings
                    if is_also_ours or origins.setdefault(name, origin) != origin:
                        raise self._refusal(node, f"{name} has two meanings: import it with `as`")

    def _global_scope(self, module: str) -> _Scope:
        nodes, scope = _nodes_in_scope(self._trees[module]), _Scope()
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and _imports_ours(node):
                scope.meanings |= {name: _Import(it) for name, it in _imported_paths(node).items()}
        scope.meanings |= {name: f"{module}.{name}" for name in _assigned_names(nodes)}
        return scope

    def _function_scope(self, function: ast.AST, around: _Scope) -> _Scope:
        """Name the function's locals. They never hide those of the functions around it."""
        nodes = _nodes_in_scope(function)
        if isinstance(function, _COMPREHENSIONS):
            nodes = [node for loop in function.generators for node in walk(loop.target)]
        scope = _Scope(locals_so_far=around.locals_so_far)
        for name in _assigned_names(nodes):
            scope.meanings[name] = name
            if name not in self._kept:
                scope.meanings[name] = self._local_names[scope.locals_so_far]
                scope.locals_so_far += 1
        return scope

    def _visit(self, node: ast.AST, scopes: list[_Scope]) -> ast.AST:
        """Return the node to put in this one's place."""
        match node:
            case ast.Name(id=name):
                node.id = self._spelling(name, node, scopes)
            case ast.Attribute(value=ast.Name(id=name)) if found := self._module_named(
                name, scopes
            ):
                if not isinstance(node.ctx, ast.Load):
                    raise self._refusal(node, "a module's names are set only by that module")
                member = _Import(f"{found.path}.{node.attr}", found.statement)
                return ast.copy_location(ast.Name(self._use(member, node), node.ctx), node)
            case ast.ImportFrom() if _imports_ours(node):
                marker = LazyImport(lineno=node.lineno, col_offset=0)
                marker.symbols = set()
                if len(scopes) > 1:
                    paths = _imported_paths(node)
                    scopes[-1].meanings |= {name: _Import(it, marker) for name, it in paths.items()}
                return marker
            case ast.alias(asname=str(name)):
                node.asname = self._definition(name, node, scopes)
            case ast.Global():
                self._reassigned.update(f"{self._module}.{name}" for name in node.names)
                scopes[-1].meanings |= {name: f"{self._module}.{name}" for name in node.names}
                node.names = [f"{self._module}.{name}" for name in node.names]
            case ast.Nonlocal():
                node.names = [self._spelling(name, node, scopes) for name in node.names]
            case ast.ExceptHandler(name=str(name)):
                node.name = self._definition(name, node, scopes)
                self._visit_children(node, scopes)
            case ast.Assign():  # the value comes first, for `SIZE = SIZE` in a class
                self._visit_children(node, scopes, "value", "targets")
            case ast.ClassDef():
                self._visit_children(node, scopes, "bases", "decorator_list")
                inside = _Scope(is_class=True, locals_so_far=scopes[-1].locals_so_far)
                self._visit_children(node, [*scopes, inside], "body")
                node.name = self._definition(node.name, node, scopes)
            case ast.FunctionDef() | ast.Lambda():
                self._visit_function(node, scopes)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                first = node.generators[0]
                items = self._visit(first.iter, scopes)  # this alone is evaluated outside it
                first.iter = ast.Constant(None)
                self._visit_children(node, self._enter(node, scopes))
                assert isinstance(items, ast.expr)
                first.iter = items
            case _:
                self._visit_children(node, scopes)
        return node

    def _visit_function(self, function: ast.FunctionDef | ast.Lambda, scopes: list[_Scope]) -> None:
        inside = self._enter(function, scopes)
        self._visit_children(function.args, scopes, "defaults", "kw_defaults")
        for argument in ast.iter_child_nodes(function.args):
            if isinstance(argument, ast.arg):
                argument.arg = self._spelling(argument.arg, argument, inside)
        self._visit_children(function, inside, "body")
        if isinstance(function, ast.FunctionDef):
            self._visit_children(function, scopes, "decorator_list")
            function.name = self._definition(function.name, function, scopes)

    def _enter(self, function: ast.AST, scopes: list[_Scope]) -> list[_Scope]:
        """Return the scopes that a function can see, which leave out any class around it."""
        visible = [scope for scope in scopes if not scope.is_class]
        return [*visible, self._function_scope(function, scopes[-1])]

    def _visit_children(self, node: ast.AST, scopes: list[_Scope], *fields: str) -> None:
        for name in fields or node._fields:
            value = getattr(node, name, None)
            if isinstance(value, list):
                value[:] = [
                    self._visit(it, scopes) if isinstance(it, ast.AST) else it for it in value
                ]
            elif isinstance(value, ast.AST) and name != "ctx":
                setattr(node, name, self._visit(value, scopes))

    def _meaning(self, name: str, scopes: list[_Scope]) -> str | _Import:
        """A name that no scope defines is Python's or the firmware's, and means itself."""
        return next((it.meanings[name] for it in reversed(scopes) if name in it.meanings), name)

    def _module_named(self, name: str, scopes: list[_Scope]) -> _Import | None:
        meaning = self._meaning(name, scopes)
        return meaning if isinstance(meaning, _Import) and meaning.path in self._trees else None

    def _definition(self, name: str, node: ast.AST, scopes: list[_Scope]) -> str:
        """Return the spelling of a name that is being set. A class's members keep theirs."""
        if scopes[-1].is_class:
            scopes[-1].meanings[name] = name
        meaning = self._meaning(name, scopes)
        return self._use(meaning, node) if isinstance(meaning, _Import) else meaning

    def _spelling(self, name: str, node: ast.AST, scopes: list[_Scope]) -> str:
        if isinstance(getattr(node, "ctx", None), ast.Store):
            return self._definition(name, node, scopes)
        meaning = self._meaning(name, scopes)
        return self._use(meaning, node) if isinstance(meaning, _Import) else meaning

    def _use(self, imported: _Import, node: ast.AST) -> str:
        """Return the symbol that an import leads to, and note it for the linker."""
        symbol = self.symbol_of(imported.path)
        if imported.path in self._trees:
            raise self._refusal(node, f"use only the names in {imported.path}, not the module")
        if not symbol:
            raise self._refusal(node, f"there is no {imported.path}")
        self._imported.append((symbol, self._module, getattr(node, "lineno", 0)))
        if imported.statement:
            imported.statement.symbols.add(symbol)
        return symbol

    def _refusal(self, node: ast.AST, reason: str) -> BuildError:
        return BuildError(self._paths[self._module], getattr(node, "lineno", None), reason)

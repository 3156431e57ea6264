"""Rewrites the source for a small heap. Every statement stays on its line, for tracebacks.

It drops what only people and type checkers read, puts each constant's value in
place of its name, and shortens the other names.
"""

import ast
from collections.abc import Iterator, Mapping

from . import names
from .constants import Constants, Value, assigned_names, check_use, inlined, literal
from .portable import BuildError, check_numbers, check_syntax
from .trees import Statement, edit, replace, spelling, statements, walk

_FOR_CHECKERS = ("TYPE_CHECKING", "__slots__", "__all__")


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def squeeze(sources: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Each file's new text, by its path; and the short names. Raises BuildError."""
    paths = {module_name(path): path for path in sources}
    trees = {module: _parse(path, sources[path]) for module, path in paths.items()}
    exports = {it: {*_exports(tree)} for it, tree in trees.items() if names.is_promised(it)}
    for tree in trees.values():
        edit(tree, _strip)
    finder = Constants(trees)
    constants = {module: finder.of(module) for module in trees}
    nodes = {}
    for module, tree in trees.items():
        path, written = paths[module], walk(tree)
        check_syntax(path, sources[path], written)
        check_use(path, written, constants[module])
        _inline(tree, written, constants[module], exports.get(module))
        nodes[module] = walk(tree)
        check_numbers(path, nodes[module])
    short_names = names.choose(nodes, set().union(*exports.values()))
    for found in nodes.values():
        names.rename(found, short_names)
    return {paths[module]: _write(tree) for module, tree in trees.items()}, short_names


def _parse(path: str, text: str) -> ast.Module:
    try:
        tree = ast.parse(text, feature_version=(3, 11))  # later ones have template strings
    except SyntaxError as error:
        raise BuildError(path, error.lineno, error.msg) from None
    for statement in statements(tree):
        if not _is_traceable(statement):
            reason = "import our own code as `from package.module import name`"
            raise BuildError(path, statement.lineno, reason)
    return tree


def _is_traceable(statement: Statement) -> bool:
    """False for an import through which the build could not follow a constant."""
    if isinstance(statement, ast.ImportFrom):
        return not statement.level and statement.names[0].name != "*"
    return not (
        isinstance(statement, ast.Import) and any(names.is_ours(it.name) for it in statement.names)
    )


def _exports(tree: ast.Module) -> Iterator[str]:
    """What a module imports to offer as its own: by `NAME as NAME`, or in `__all__`."""
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            yield from (it.name for it in statement.names if it.asname == it.name)
        elif isinstance(statement, ast.Assign) and spelling(statement.targets[0]) == "__all__":
            yield from ast.literal_eval(statement.value)


def _strip(statement: Statement) -> list[Statement]:
    match statement:
        case ast.Expr(value=ast.Constant()) | ast.ImportFrom(module="__future__"):
            return []
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return [*statement.orelse]
        case ast.Assign(targets=[ast.Name(id=name)]) if name in _FOR_CHECKERS:
            return []
        case ast.AnnAssign(target=target, value=value):
            plain = value and ast.copy_location(ast.Assign([target], value), statement)
            return _strip(plain) if plain else []
        case ast.FunctionDef(args=it):
            statement.returns = None
            for argument in (*it.posonlyargs, *it.args, it.vararg, *it.kwonlyargs, it.kwarg):
                if argument:
                    argument.annotation = None
    return [statement]


def _names(nodes: list[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _inline(
    tree: ast.Module, nodes: list[ast.AST], constants: Mapping[str, Value], exports: set[str] | None
) -> None:
    """A module that programs may import has `exports`, and keeps its public constants."""
    values, remaining = {**constants, "TYPE_CHECKING": False}, set()

    def change(node: ast.AST) -> ast.AST:
        node = _as_call(node) if isinstance(node, ast.JoinedStr) else inlined(node, values)
        if isinstance(node, ast.Name):
            remaining.add(node.id)
        return node

    def is_needed(statement: ast.stmt) -> bool:
        defined = assigned_names(statement)
        is_offered = exports is not None and any(not it.startswith("_") for it in defined)
        return is_offered or not (defined and defined[0] in constants)

    def prune(statement: Statement) -> list[Statement]:
        if not isinstance(statement, ast.ImportFrom):
            return [statement]
        aliases = {it.asname or it.name: it for it in statement.names}
        statement.names = [it for name, it in aliases.items() if name not in unused]
        definitions = [
            ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], literal(value)), statement)
            for name in aliases
            if name in (exports or ()) and (value := constants.get(name)) is not None
        ]
        return [*([statement] if statement.names else []), *definitions]

    tree.body = [statement for statement in tree.body if is_needed(statement)]
    replace(tree, change)
    unused = (_names(nodes) - remaining - (exports or set())) | constants.keys()
    edit(tree, prune)


def _as_call(string: ast.JoinedStr) -> ast.AST:
    """The board reads `f"{a}"` as `"{}".format(a)`, and only that can hold any constant's text."""
    arguments: list[ast.expr] = []

    def template(node: ast.expr) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join(map(template, node.values))
        if not isinstance(node, ast.FormattedValue):
            return str(ast.literal_eval(node))
        arguments.append(node.value)
        conversion = "!" + chr(node.conversion) if node.conversion > 0 else ""
        return (
            "{" + conversion + (":" + template(node.format_spec) if node.format_spec else "") + "}"
        )

    method = ast.Attribute(ast.Constant(template(string)), "format", ast.Load())
    return ast.Call(method, arguments, [])


def _lines(tree: ast.Module) -> Iterator[int]:
    for statement in statements(tree):
        yield from (it.lineno for it in getattr(statement, "decorator_list", ()))
        yield statement.lineno


def _write(tree: ast.Module) -> str:
    """As text, with each statement on the line where it began."""
    for statement in statements(tree):
        match statement:
            # The board assigns `a, b = b, a` directly, but makes a tuple if it is in brackets.
            case ast.Assign(value=ast.Tuple(elts=[_, _, *_])):
                statement.value = ast.Name(ast.unparse(statement.value)[1:-1], ast.Load())
    wanted, lines = _lines(tree), [""]
    for row in filter(None, ast.unparse(tree).split("\n")):
        number = len(lines) if row.strip() in ("else:", "finally:") else next(wanted)
        if number < len(lines):  # as in `def nothing(): ...`
            lines[-1] += (" " if lines[-1].endswith(":") else "; ") + row.strip()
        else:
            lines += [""] * (number - len(lines)) + [row]
    return "".join(line + "\n" for line in lines[1:])

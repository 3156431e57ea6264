"""Drops what only people and type checkers read, and puts each constant's value in its place."""

import ast
from collections.abc import Mapping

from .constants import Constants, Value, assigned_names, check_use, inlined
from .portable import BuildError, check_numbers
from .trees import Statement, edit, is_ours, replace, statements, walk

_FOR_CHECKERS = ("TYPE_CHECKING", "__slots__", "__all__")
_POINTER = "POINTER"


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def parse(path: str, text: str, has_pointer: bool = False) -> ast.Module:
    """Parse a file, without its docstrings, annotations and TYPE_CHECKING blocks.

    Its POINTER blocks go too, unless `has_pointer`. Raises BuildError.
    """
    try:
        tree = ast.parse(text, feature_version=(3, 11))  # later versions have template strings
    except SyntaxError as error:
        raise BuildError(path, error.lineno, error.msg) from None
    for statement in statements(tree):
        if not _is_traceable(statement):
            reason = "import our own code as `from package.module import name`"
            raise BuildError(path, statement.lineno, reason)
    if _POINTER in text:
        _settle_pointer_blocks(path, tree, has_pointer)
    edit(tree, _strip)
    return tree


def inline_constants(trees: Mapping[str, ast.Module], paths: Mapping[str, str]) -> None:
    """Replace each constant by its value, in all the modules. Raises BuildError."""
    finder = Constants(trees)
    constants = {module: finder.of(module) for module in trees}
    for module, tree in trees.items():
        check_use(paths[module], walk(tree), constants[module])
        _inline(tree, constants[module])
        check_numbers(paths[module], walk(tree))


def _is_traceable(statement: Statement) -> bool:
    """Return False for an import through which the build could not follow a name."""
    if isinstance(statement, ast.ImportFrom):
        return not statement.level and statement.names[0].name != "*"
    return not (
        isinstance(statement, ast.Import) and any(is_ours(it.name) for it in statement.names)
    )


def _settle_pointer_blocks(path: str, tree: ast.Module, has_pointer: bool) -> None:
    """Replace each `if POINTER:` by its body or by nothing, and drop the name itself."""

    def settle(statement: Statement) -> list[Statement]:
        match statement:
            case ast.If(test=ast.Name(id="POINTER"), orelse=[]):
                return [*statement.body] if has_pointer else []
            case ast.Assign(targets=[ast.Name(id="POINTER")]):
                return []
            case ast.ImportFrom(module="patience"):
                statement.names = [it for it in statement.names if it.name != _POINTER]
                return [statement] if statement.names else []
        return [statement]

    edit(tree, settle)
    for node in walk(tree):
        if isinstance(node, ast.Name) and node.id == _POINTER:
            raise BuildError(path, node.lineno, "write `if POINTER:` alone, and with no `else`")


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


def _inline(tree: ast.Module, constants: Mapping[str, Value]) -> None:
    values = {**constants, "TYPE_CHECKING": False}

    def change(node: ast.AST) -> ast.AST:
        return _as_call(node) if isinstance(node, ast.JoinedStr) else inlined(node, values)

    tree.body = [it for it in tree.body if not constants.keys() & assigned_names(it)]
    replace(tree, change)


def _as_call(string: ast.JoinedStr) -> ast.AST:
    """Write `f"{a}"` as `"{}".format(a)`, which the board takes it for and any value fits into."""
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

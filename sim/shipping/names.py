"""Shortens the program's own names, which the board keeps for ever and searches at each load.

A name becomes the same short one everywhere. Two names share a short one unless they
meet: in one module, or in one class and its ancestors.
"""

import ast
import builtins
import io
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from string import ascii_lowercase, digits

FIRMWARE_ATTRIBUTES = set(
    """auto_refresh blit board_id brightness calcsize collect crc32 events fill fill_region
    get_into height hidden key_count key_number listdir make_transparent mem_free mkdir modules
    neopixel_write nvm overflowed pack pack_into play pressed print_exception randint refresh
    release remount reset root_group sleep stat statvfs stop switch_to_output sync ticks_ms uname
    unpack unpack_from value width x y array annotations bits_per_value""".split()
)
"""Of the board's modules and objects. A name of ours that is also one of these must stay."""

_SOLVER_METHODS = {"step", "line", "guess"}  # promised, but defined only in private modules
_TYPES = (array, bytearray, bytes, dict, int, io.TextIOWrapper, io.BytesIO, list, set, str)
_FOREIGN = FIRMWARE_ATTRIBUTES.union(
    dir(builtins), *map(dir, _TYPES), {"self", "send"}, _SOLVER_METHODS
)


def is_promised(module: str) -> bool:
    """Whether programs may rely on its names, which is so on the badge too."""
    return module.startswith("engine") and "._" not in module


def choose(modules: Mapping[str, ast.Module]) -> dict[str, str]:
    """A short name for each that may have one."""
    nodes = {name: list(ast.walk(tree)) for name, tree in modules.items()}
    own = {name for found in nodes.values() for name in _defined(found)}
    kept = _FOREIGN.union(*(_fixed(module, found) for module, found in nodes.items()))
    free = {name for name in own - kept if not name.startswith("__")}
    groups = [{*_variables(found)} & free for found in nodes.values()]
    groups += [members & free for members in _class_members(nodes)]
    meets: dict[str, set[str]] = {name: set() for name in free}
    for group in groups:
        for name in group:
            meets[name] |= group
    used = {name for found in nodes.values() for name in _variables(found)} | own
    shorts = ["".join(it) for it in product(ascii_lowercase, digits) if "".join(it) not in used]
    chosen: dict[str, str] = {}
    crowding = Counter({name: len(meets[name]) for name in sorted(free)})
    for name, _ in crowding.most_common():
        taken = {chosen.get(other) for other in meets[name]}
        chosen[name] = next(short for short in shorts if short not in taken)
    return chosen


def rename(tree: ast.Module, names: Mapping[str, str]) -> None:
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg", "name", "asname"):
            name = getattr(node, field, "")
            if name in names:
                setattr(node, field, names[name])
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            node.names = [names.get(name, name) for name in node.names]


def _defined(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                yield name
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.Module(body=body) | ast.ClassDef(body=body):
                yield from _assigned(body)


def _assigned(body: list[ast.stmt]) -> Iterator[str]:
    for statement in body:
        if isinstance(statement, ast.Assign):
            for target in statement.targets:
                yield from (node.id for node in ast.walk(target) if isinstance(node, ast.Name))


def _fixed(module: str, nodes: list[ast.AST]) -> Iterator[str]:
    """Names that something outside the build's sight goes by."""
    yield from module.split(".")
    if module in ("boot", "code"):  # they go on the drive as they are
        yield from _variables(nodes)
    if is_promised(module):
        yield from (name for name in _defined(nodes) if not name.startswith("_"))
    for node in nodes:
        match node:
            case ast.keyword(arg=str(name)):
                yield name
            case ast.ClassDef(name=name) if name.endswith(("Error", "Solver")):
                yield name  # the crash screen shows the one, and the catalogue asks for the other
            case ast.Constant(value=str(name)):  # perhaps for getattr
                yield name
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(source), names=aliases):
                if source.split(".")[0] not in ("engine", "patience"):
                    yield from (alias.name for alias in aliases)


def _variables(nodes: list[ast.AST]) -> Iterator[str]:
    methods = {it for node in nodes if isinstance(node, ast.ClassDef) for it in node.body}
    for node in nodes:
        match node:
            case ast.Name(id=name) | ast.arg(arg=name) | ast.ExceptHandler(name=str(name)):
                yield name
            case ast.alias(name=name, asname=asname):
                yield asname or name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) if node not in methods:
                yield name


def _class_members(nodes: Mapping[str, list[ast.AST]]) -> Iterator[set[str]]:
    """Each class's, with its ancestors'. Classes of one name are taken together."""
    classes = [node for found in nodes.values() for node in found if isinstance(node, ast.ClassDef)]
    members: dict[str, set[str]] = {node.name: set() for node in classes}
    bases: dict[str, set[str]] = {node.name: set() for node in classes}
    for node in classes:
        bases[node.name] |= {ast.unparse(base).split(".")[-1] for base in node.bases} - {node.name}
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef):
                members[node.name].add(statement.name)
            else:
                members[node.name].update(_variables(list(ast.walk(statement))))
        for inner in ast.walk(node):
            match inner:
                case ast.Attribute(value=ast.Name(id="self"), attr=name):
                    members[node.name].add(name)

    def inherited(name: str) -> set[str]:
        return members[name].union(*(inherited(base) for base in bases[name] if base in members))

    return map(inherited, members)

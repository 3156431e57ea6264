"""Shortens the program's own names, which the board keeps for ever and searches at each load.

A name becomes the same short one everywhere. Two names share a short one unless they
meet: in one module, or in one class and its ancestors.
"""

import ast
import builtins
import io
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_lowercase
from types import GeneratorType

from .trees import spelling, walk

FIRMWARE_ATTRIBUTES = set(
    """auto_refresh bitmap bits_per_value brightness events fill get_into height hidden key_count
    key_number make_transparent overflowed play pressed refresh release reset root_group show stop
    switch_to_output value width x y""".split()
)
"""Of the objects that the board's modules give. A name of ours that is also one must stay."""

Nodes = list[ast.AST]

_TYPES = (
    *(array, bytearray, bytes, dict, float, int, list, memoryview, range, set, str),
    *(io.BytesIO, io.TextIOWrapper, GeneratorType, OSError, property),
)
_FOREIGN = FIRMWARE_ATTRIBUTES.union(dir(builtins), *map(dir, _TYPES), {"self"})
_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.arg: ("arg",),
    ast.alias: ("name", "asname"),
    ast.FunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
}
"""Where a node holds a name."""


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("engine", "patience")


def is_promised(module: str) -> bool:
    """Whether programs may rely on its names, which is so on the badge too."""
    return module.partition(".")[0] == "engine" and "._" not in module


def choose(modules: Mapping[str, Nodes], exports: set[str]) -> dict[str, str]:
    """A short name for each that may have one. Promised modules import and offer `exports`."""
    everything = [node for nodes in modules.values() for node in nodes]
    families = _families(everything)
    kept = _FOREIGN.union(
        *(_fixed(module, nodes) for module, nodes in modules.items()),
        _offered(everything, exports),
        _strays(everything, families),
    )
    free = {name for name in _defined(everything) if name not in kept and name[:2] != "__"}
    meets: dict[str, set[str]] = {name: set() for name in free}
    for group in (*({*_variables(nodes)} for nodes in modules.values()), *families):
        group &= free
        for name in group:
            meets[name] |= group
    used = kept.union(_spelt(everything))
    chosen: dict[str, str] = {}
    crowding = Counter({name: len(meets[name]) for name in sorted(free)})
    for name, _ in crowding.most_common():
        taken = {chosen.get(other) for other in meets[name]}
        chosen[name] = next(it for it in _short_names() if it not in taken and it not in used)
    return chosen


def rename(nodes: Nodes, names: Mapping[str, str]) -> None:
    for node in nodes:
        for field in _FIELDS.get(type(node), ()):
            if (name := getattr(node, field)) in names:
                setattr(node, field, names[name])
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            node.names = [names.get(name, name) for name in node.names]


def _short_names() -> Iterator[str]:
    """a0 to z9, then a10 to z19, and so on."""
    for tens in count(0, 10):
        yield from (f"{it}{tens + units}" for it, units in product(ascii_lowercase, range(10)))


def _spelt(nodes: Nodes) -> set[str]:
    return {getattr(node, it) or "" for node in nodes for it in _FIELDS.get(type(node), ())}


def _defined(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        if isinstance(node, (ast.Module, ast.ClassDef)):
            targets = [it for line in node.body for it in getattr(line, "targets", ())]
            yield from (name for target in targets for name in _variables(walk(target)))


def _fixed(module: str, nodes: Nodes) -> Iterator[str]:
    """Names that something outside the build's sight goes by."""
    yield from module.split(".")
    if module in ("boot", "code"):  # they go on the drive as they are
        yield from _spelt(nodes)
    if is_promised(module):
        yield from (name for name in _defined(nodes) if not name.startswith("_"))
    foreign = set()
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):  # perhaps for getattr
            yield node.value
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.ClassDef) and node.name.endswith(("Error", "Solver")):
            yield node.name  # the crash screen shows the one, and the catalogue asks for the other
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            if not is_ours(getattr(node, "module", "")):
                yield from (part for alias in node.names for part in alias.name.split("."))
                foreign |= {alias.asname or alias.name for alias in node.names}
    for node in nodes:
        if isinstance(node, ast.Attribute) and spelling(node.value) in foreign:
            yield node.attr


def _offered(nodes: Nodes, exports: set[str]) -> Iterator[str]:
    """What programs reach through the exports: their public members, and arguments."""
    yield from exports
    for node in nodes:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name in exports:
            if isinstance(node, ast.ClassDef):
                yield from (name for name in _members(node) if not name.startswith("_"))
            for it in (node, *node.body):
                if isinstance(it, ast.FunctionDef) and (it.name[0] != "_" or it.name[:2] == "__"):
                    yield from _defined(walk(it.args))


def _strays(nodes: Nodes, families: list[set[str]]) -> set[str]:
    """Attributes that are set but that no class names, so nothing says which others they meet."""
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    return {it.attr for it in attributes if isinstance(it.ctx, ast.Store)}.difference(*families)


def _variables(nodes: Nodes) -> Iterator[str]:
    """The names that are not attributes, methods or classes within classes."""
    methods = {it for node in nodes if isinstance(node, ast.ClassDef) for it in node.body}
    for node in nodes:
        if isinstance(node, ast.alias):
            yield node.asname or node.name
        elif type(node) in _FIELDS and not isinstance(node, ast.Attribute) and node not in methods:
            yield getattr(node, _FIELDS[type(node)][0]) or ""


def _members(node: ast.ClassDef) -> set[str]:
    """With every name that a class's body reads, as a member would hide a global from it."""
    found = {
        it.attr
        for it in walk(node)
        if isinstance(it, ast.Attribute) and spelling(it.value) == "self"
    }
    for it in node.body:
        if isinstance(it, ast.FunctionDef):
            found.add(it.name)
            parts = [*it.decorator_list, *it.args.defaults, *filter(None, it.args.kw_defaults)]
            found.update(*(_variables(walk(part)) for part in parts))
        else:
            found.update(_variables(walk(it)))
    return found


def _families(nodes: Nodes) -> list[set[str]]:
    """Each class's members, with its ancestors'. Classes of one name are taken together."""
    members: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            members[node.name] |= _members(node)
            bases[node.name] |= {ast.unparse(base).split(".")[-1] for base in node.bases}
        elif isinstance(node, ast.alias) and node.asname:
            bases[node.asname].add(node.name)
    families = []
    for name in members:
        line = [name]
        for ancestor in line:
            line += bases.get(ancestor, set()) - set(line)
        if not all(it in bases or hasattr(builtins, it) for it in line):
            line = list(members)  # a base that the build cannot trace may be any class
        families.append(set().union(*(members.get(it, ()) for it in line)))
    return families

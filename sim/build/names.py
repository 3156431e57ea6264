"""Shortens the symbols and attributes, because the board keeps every name that it meets for ever.

A name becomes the same short one everywhere. Two names share a short one unless they meet: in one
unit, or in one class and its ancestors.
"""

import ast
import builtins
import io
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice, product
from string import ascii_lowercase
from types import GeneratorType

from .symbols import is_symbol
from .trees import spelling, walk

FIRMWARE_ATTRIBUTES = set(
    """auto_refresh bitmap bits_per_value brightness events fill get_into height hidden key_count
    key_number make_transparent overflowed play pressed refresh release reset root_group show stop
    switch_to_output value width x y""".split()
)
"""The attributes of the firmware's objects. An attribute of ours with such a name must keep it."""

Nodes = list[ast.AST]

_TYPES = (
    *(array, bytearray, bytes, dict, float, int, list, memoryview, range, set, str),
    *(io.BytesIO, io.TextIOWrapper, GeneratorType, OSError, property),
)
_FOREIGN = FIRMWARE_ATTRIBUTES.union(dir(builtins), *map(dir, _TYPES))

# The fields in which each kind of node can hold a symbol.
_SYMBOL_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.alias: ("name", "asname"),
    ast.FunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
}


def symbols_in(nodes: Nodes) -> set[str]:
    spelt = (getattr(node, it) for node in nodes for it in _SYMBOL_FIELDS.get(type(node), ()))
    return {name for name in spelt if name and is_symbol(name)}


def choose(units: Iterable[Nodes], entry: str) -> dict[str, str]:
    """Return a new name for every symbol, and for each attribute that may have one."""
    units = list(units)
    everything = [node for nodes in units for node in nodes]
    families = _families(everything)
    # The entry is called from outside the build, and the crash screen shows an error's name.
    unchanged = [it for it in symbols_in(everything) if it == entry or it.endswith("Error")]
    chosen = {symbol: symbol.rpartition(".")[2] for symbol in unchanged}
    kept = _FOREIGN.union(_fixed_attributes(everything), _strays(everything, families))
    attributes = _our_attributes(everything) - kept
    to_shorten = (symbols_in(everything) - chosen.keys()) | attributes
    meets: dict[str, set[str]] = {name: set() for name in to_shorten}
    for group in (*map(symbols_in, units), *families):
        for name in group & to_shorten:
            meets[name] |= group
    # Nothing says which class an attribute belongs to when it is set from outside.
    set_from_outside = _set_from_outside(everything) & attributes
    for name in attributes:
        meets[name] |= attributes if name in set_from_outside else set_from_outside
    # This is greedy graph colouring: the name that meets most others chooses first.
    unavailable = kept | {node.attr for node in everything if isinstance(node, ast.Attribute)}
    available = (it for it in _short_names() if it not in unavailable)
    candidates = list(islice(available, len(to_shorten)))
    for name in sorted(to_shorten, key=lambda it: (-len(meets[it]), it)):
        taken = {chosen.get(other) for other in meets[name]}
        chosen[name] = next(it for it in candidates if it not in taken)
    return chosen


def rename(nodes: Nodes, names: Mapping[str, str]) -> None:
    members = {it for node in nodes if isinstance(node, ast.ClassDef) for it in _member_nodes(node)}
    for node in nodes:
        for field in _SYMBOL_FIELDS.get(type(node), ()):
            name = getattr(node, field)
            if name in names and (is_symbol(name) or node in members):
                setattr(node, field, names[name])
        if isinstance(node, ast.Attribute):
            node.attr = names.get(node.attr, node.attr)
        elif isinstance(node, ast.Global):
            node.names = [names[name] for name in node.names]


def _short_names() -> Iterator[str]:
    """Yield a0 to z9, then a10 to z19, and so on. No local variable has such a name."""
    for tens in count(0, 10):
        yield from (f"{it}{tens + units}" for it, units in product(ascii_lowercase, range(10)))


def _member_nodes(kind: ast.ClassDef) -> Iterator[ast.FunctionDef | ast.ClassDef | ast.Name]:
    """Yield the nodes that define or read a name in a class's own body, outside its methods."""
    waiting: list[ast.AST] = list(kind.body)
    for node in waiting:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Name)):
            yield node
        if isinstance(node, ast.FunctionDef):
            waiting += [*node.decorator_list, node.args]
        elif not isinstance(node, ast.ClassDef):
            waiting += ast.iter_child_nodes(node)


def _name_of(member: ast.FunctionDef | ast.ClassDef | ast.Name) -> str:
    return member.id if isinstance(member, ast.Name) else member.name


def _our_attributes(nodes: Nodes) -> set[str]:
    found = set()
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            found.add(node.attr)
        elif isinstance(node, ast.ClassDef):
            set_here = (it for it in _member_nodes(node) if not _is_read(it))
            found.update(map(_name_of, set_here))
    return {name for name in found if not name.startswith("__")}


def _is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


def _fixed_attributes(nodes: Nodes) -> Iterator[str]:
    """Yield the names that something out of the build's sight may go by."""
    imports = [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
    aliases = [alias for it in imports for alias in it.names if not is_symbol(alias.name)]
    firmware = {alias.asname or alias.name for alias in aliases}
    yield from (alias.name for alias in aliases)
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):  # perhaps for getattr
            yield node.value
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.Attribute) and spelling(node.value) in firmware:
            yield node.attr


def _set_from_outside(nodes: Nodes) -> set[str]:
    """Find the attributes that are set on anything but `self`."""
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    stores = (it for it in attributes if isinstance(it.ctx, ast.Store))
    return {it.attr for it in stores if spelling(it.value) != "self"}


def _strays(nodes: Nodes, families: list[set[str]]) -> set[str]:
    """Find the attributes that are set but that no class of ours has. They are the firmware's."""
    return _set_from_outside(nodes).difference(*families)


def _members(kind: ast.ClassDef) -> set[str]:
    """Collect a class's members, and the globals that its body reads, which one could hide."""
    attributes = (it for it in walk(kind) if isinstance(it, ast.Attribute))
    on_self = {it.attr for it in attributes if spelling(it.value) == "self"}
    return on_self.union(map(_name_of, _member_nodes(kind)))


def _families(nodes: Nodes) -> list[set[str]]:
    """Collect each class's members together with those of its ancestors."""
    members: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            members[node.name] |= _members(node)
            bases[node.name] |= set(map(spelling, node.bases))
    families = []
    for name in members:
        lineage = [name]
        for ancestor in lineage:
            lineage += bases.get(ancestor, set()) - set(lineage)
        if not all(it in bases or hasattr(builtins, it) for it in lineage):
            lineage = list(members)  # a base that the build cannot trace may be any class
        families.append(set().union(*(members.get(it, ()) for it in lineage)))
    return families

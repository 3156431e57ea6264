"""Most records are rows of one `struct` layout, each starting with a rule set's id.

Nothing in this folder is loaded during play.
"""

from __future__ import annotations

import struct

from engine.variants import RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.variants import RuleSet
    from patience.play.profile import Record

    Row = list[Any]

MOST = 1_000_000_000
"""No count goes higher, so that each fits its field and is a small integer on the board."""


class NewerError(Exception):
    """A save names something that only a later version knows."""


def require(is_possible: bool) -> None:
    if not is_possible:
        raise ValueError("the save is impossible")


def saved_rule_set(id: int) -> RuleSet:
    for rule_set in RULE_SETS:
        if rule_set.id == id:
            return rule_set
    raise NewerError


def read(record: Record, layout: str) -> list[Row]:
    data, size = record.data, struct.calcsize(layout)
    require(len(data) % size == 0)
    return [list(struct.unpack_from(layout, data, start)) for start in range(0, len(data), size)]


def write(record: Record, layout: str, rows: list[Row]) -> None:
    record.data = b"".join([struct.pack(layout, *row) for row in rows])


def find(record: Record, layout: str, id: int) -> Row:
    """What follows the id in its row; zeros if it has none."""
    data, size = record.data, struct.calcsize(layout)
    for start in range(0, len(data), size):
        if data[start] == id:
            return list(struct.unpack_from(layout, data, start)[1:])
    return list(struct.unpack(layout, bytes(size))[1:])


def put(record: Record, layout: str, id: int, row: Row) -> None:
    """The reverse of `find`."""
    data, size = record.data, struct.calcsize(layout)
    others = [
        data[start : start + size] for start in range(0, len(data), size) if data[start] != id
    ]
    record.data = b"".join(others) + struct.pack(layout, id, *row)

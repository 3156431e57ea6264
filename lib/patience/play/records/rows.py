"""Reads and writes a record of the profile as a list of rows, and helps to check a loaded save.

A record is one kind of the player's lasting data, kept as bytes. Most are a run of rows in one
`struct` format, called the layout. A row's first byte is the id of a rule set, or of a game.

Nothing in this folder stays in memory during play.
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

# No count goes higher than this, so that each fits its field and is a small integer on the board.
MAX_COUNT = 1_000_000_000


class NewerSaveError(Exception):
    """A save holds something that only a later version of the program knows."""


def require(is_possible: bool) -> None:
    """Raise ValueError unless a condition holds that every undamaged save meets."""
    if not is_possible:
        raise ValueError("the save is impossible")


def saved_rule_set(rule_set_id: int) -> RuleSet:
    """Return the rule set with an id that was read from a save, or raise NewerSaveError."""
    for rule_set in RULE_SETS:
        if rule_set.id == rule_set_id:
            return rule_set
    raise NewerSaveError


def count(record: Record, layout: str) -> int:
    """Return how many rows a record has. Raise ValueError if the last is cut short."""
    rows, rest = divmod(len(record.data), struct.calcsize(layout))
    require(not rest)
    return rows


def read(record: Record, layout: str) -> list[Row]:
    """Return all of a record's rows, with their ids. Raise ValueError if the last is cut short."""
    data, size = record.data, struct.calcsize(layout)
    starts = range(0, count(record, layout) * size, size)
    return [list(struct.unpack_from(layout, data, start)) for start in starts]


def write(record: Record, layout: str, rows: list[Row]) -> None:
    """Replace all of a record's rows with these, which include their ids."""
    record.data = b"".join([struct.pack(layout, *row) for row in rows])


def append(record: Record, layout: str, row: Row, limit: int) -> None:
    """Add a row at the end. If there are then more than `limit`, the first is dropped."""
    packed = struct.pack(layout, *row)
    record.data = (record.data + packed)[-limit * len(packed) :]


def has_row_starting(record: Record, layout: str, start_layout: str, fields: Row) -> bool:
    """Return whether a row starts with these fields. This is much quicker than `read`."""
    data, wanted = record.data, struct.pack(start_layout, *fields)
    for start in range(0, len(data), struct.calcsize(layout)):
        if data.startswith(wanted, start):
            return True
    return False


def find(record: Record, layout: str, row_id: int) -> Row:
    """Return the fields that follow the id in the row with this id, or zeros if there is no row."""
    data, size = record.data, struct.calcsize(layout)
    for start in range(0, len(data), size):
        if data[start] == row_id:
            return list(struct.unpack_from(layout, data, start)[1:])
    return list(struct.unpack(layout, bytes(size))[1:])


def put(record: Record, layout: str, row_id: int, fields: Row) -> None:
    """Store the fields that follow an id as the record's last row, dropping that id's old row."""
    data, size = record.data, struct.calcsize(layout)
    other_rows = [
        data[start : start + size] for start in range(0, len(data), size) if data[start] != row_id
    ]
    record.data = b"".join(other_rows) + struct.pack(layout, row_id, *fields)

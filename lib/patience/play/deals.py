"""Looks up whether a numbered deal is winnable, and its grade of difficulty.

Each rule set has two tables in the asset pack. NAME.deals has one bit a deal, from the lowest bit
of the first byte, which is set if the solver wins that deal within the board's budget. NAME.grades
holds numbers of two bytes: how many deals are Easy, Medium and Hard, and then each grade's deals in
rising order. Both are read from the file a little at a time, to save memory. docs/dev/grades.md
says how they are made.

A new rule set may have neither table yet. Then none of its deals is winnable or graded.
"""

from __future__ import annotations

import struct

from patience.assets import open_pack, seek_asset
from patience.play.round import EASY, HARD, UNGRADED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

    from engine.variants import RuleSet

_BITS_PER_BYTE = 8
_COUNTS, _COUNTS_SIZE = "<3H", 6
_DEAL, _DEAL_SIZE = "<H", 2


def first_winnable(rule_set: RuleSet, deals: Iterable[int]) -> int:
    """Return the first of these deal numbers that is listed as winnable, or 0 if none is."""
    try:
        with open_pack() as pack:
            seek_asset(pack, rule_set.name + ".deals")
            table_start = pack.tell()
            for deal in deals:
                pack.seek(table_start + deal // _BITS_PER_BYTE)
                if pack.read(1)[0] & (1 << (deal % _BITS_PER_BYTE)):
                    return deal
    except OSError:
        pass
    return 0


def grade_of(rule_set: RuleSet, deal: int) -> int:
    """Return a deal's grade, or UNGRADED."""
    with open_pack() as pack:
        for grade, places in zip(range(EASY, HARD + 1), _places_by_grade(pack, rule_set)):
            if _first_from(pack, places, deal) == deal:
                return grade
    return UNGRADED


def next_graded(rule_set: RuleSet, grade: int, after: int) -> int:
    """Return the next deal of a grade after the number `after`, or 0 if the grade has no deals.

    `after` wraps round at the grade's last deal, so it may be any random number.
    """
    with open_pack() as pack:
        places = _places_by_grade(pack, rule_set)[grade - EASY]
        return _first_from(pack, places, after % _deal_at(pack, places[-1]) + 1) if places else 0


def _places_by_grade(pack: BinaryIO, rule_set: RuleSet) -> list[range]:
    """Return, for each grade from Easy to Hard, the offsets of its deals in a newly opened pack.

    If the rule set has no table, each of the three ranges is empty.
    """
    try:
        seek_asset(pack, rule_set.name + ".grades")
    except OSError:
        return [range(0)] * HARD
    counts = struct.unpack(_COUNTS, pack.read(_COUNTS_SIZE))
    places, start = [], pack.tell()
    for count in counts:
        places.append(range(start, start + count * _DEAL_SIZE, _DEAL_SIZE))
        start += count * _DEAL_SIZE
    return places


def _first_from(pack: BinaryIO, places: range, deal: int) -> int:
    """Return the first deal at these offsets that is at least `deal`, or 0, by binary search."""
    found, low, high = 0, 0, len(places)
    while low < high:
        middle = (low + high) // 2
        candidate = _deal_at(pack, places[middle])
        if candidate < deal:
            low = middle + 1
        else:
            found, high = candidate, middle
    return found


def _deal_at(pack: BinaryIO, offset: int) -> int:
    """Return the deal number that is stored at an offset in the pack."""
    pack.seek(offset)
    return int(struct.unpack(_DEAL, pack.read(_DEAL_SIZE))[0])

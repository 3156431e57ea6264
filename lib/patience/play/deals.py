"""Looks up whether a numbered deal is winnable, and its grade of difficulty.

Each rule set has two tables in the asset pack, indexed by the deal's number from the lowest bit of
the first byte. NAME.deals has one bit a deal, which is set if the solver wins that deal within the
board's budget. NAME.grades has two bits a deal: 0 for ungraded, 1 Easy, 2 Medium or 3 Hard. Both
are read from the file a little at a time, to save memory. docs/dev/grades.md says how they are
made.

A new rule set may have neither table yet. Then none of its deals is winnable or graded.
"""

from __future__ import annotations

from patience.assets import open_pack, seek_asset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.variants import RuleSet

_BITS_PER_BYTE = 8
_GRADE_BITS = 2
_GRADE_MASK = 0b11
_GRADES_PER_BYTE = 4
_CHUNK_SIZE = 64  # A search reads this many bytes at a time.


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
    """Return a deal's grade, or 0 if it has none. The table need not reach the last deal."""
    try:
        with open_pack() as pack:
            table_size = seek_asset(pack, rule_set.name + ".grades")
            offset = deal // _GRADES_PER_BYTE
            if offset < table_size:
                pack.seek(pack.tell() + offset)
                return _grade_in_byte(pack.read(1)[0], deal)
    except OSError:
        pass
    return 0


def next_graded(rule_set: RuleSet, grade: int, after: int) -> int:
    """Return the next deal of a grade after the number `after`, or 0 if the grade has no deals.

    The search wraps round at the table's end. `after` wraps too, so it may be any random number.
    """
    try:
        with open_pack() as pack:
            deal_count = seek_asset(pack, rule_set.name + ".grades") * _GRADES_PER_BYTE
            table_start = pack.tell()
            chunk_offset, chunk = 0, b""
            for step in range(1, deal_count + 1):
                deal = (after + step) % deal_count
                offset = deal // _GRADES_PER_BYTE
                if not chunk_offset <= offset < chunk_offset + len(chunk):
                    pack.seek(table_start + offset)
                    chunk_offset, chunk = offset, pack.read(_CHUNK_SIZE)
                if _grade_in_byte(chunk[offset - chunk_offset], deal) == grade:
                    return deal
    except OSError:
        pass
    return 0


def _grade_in_byte(byte: int, deal: int) -> int:
    """Return a deal's grade, given the byte of the table that holds it."""
    shift = _GRADE_BITS * (deal % _GRADES_PER_BYTE)
    return (byte >> shift) & _GRADE_MASK

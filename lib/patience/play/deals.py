"""Each rule set's two tables of deals, which stay in flash. docs/grades.md gives their formats.

A new rule set may have neither yet. Then no deal of it is winnable or graded.
"""

from __future__ import annotations

from patience.assets import open_pack, seek_asset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.variants import RuleSet

_GRADE_BITS = 2
_GRADE_MASK = 3
_GRADES_A_BYTE = 4
_READ = 64  # bytes at a time


def first_winnable(rule_set: RuleSet, deals: Iterable[int]) -> int:
    """The first that the solver is known to win within the board's budget, or 0."""
    try:
        with open_pack() as pack:
            seek_asset(pack, rule_set.name + ".deals")
            start = pack.tell()
            for number in deals:
                pack.seek(start + number // 8)
                if pack.read(1)[0] & (1 << number % 8):
                    return number
    except OSError:
        pass
    return 0


def grade_of(rule_set: RuleSet, deal: int) -> int:
    """EASY, MEDIUM or HARD; 0 if it has none."""
    try:
        with open_pack() as pack:
            if deal // _GRADES_A_BYTE < seek_asset(pack, rule_set.name + ".grades"):
                pack.seek(pack.tell() + deal // _GRADES_A_BYTE)
                return _grade_in(pack.read(1)[0], deal)
    except OSError:
        pass
    return 0


def next_graded(rule_set: RuleSet, grade: int, after: int) -> int:
    """The grade's next deal in order of number, going round at the end of the table; or 0.

    `after` goes round too, so a random number gives a random start.
    """
    try:
        with open_pack() as pack:
            end = seek_asset(pack, rule_set.name + ".grades") * _GRADES_A_BYTE
            start, first, piece = pack.tell(), 0, b""
            for step in range(1, end + 1):
                deal = (after + step) % end
                byte = deal // _GRADES_A_BYTE
                if not first <= byte < first + len(piece):
                    pack.seek(start + byte)
                    first, piece = byte, pack.read(_READ)
                if _grade_in(piece[byte - first], deal) == grade:
                    return deal
    except OSError:
        pass
    return 0


def _grade_in(byte: int, deal: int) -> int:
    return (byte >> _GRADE_BITS * (deal % _GRADES_A_BYTE)) & _GRADE_MASK

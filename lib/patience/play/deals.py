"""Each rule set's two tables of deals, which stay in flash. docs/grades.md gives their formats.

A new rule set may have neither yet. Then no deal of it is winnable or graded.
"""

from __future__ import annotations

from patience import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.variants import RuleSet

_GRADE_BITS = 2
_GRADE_MASK = 3
_GRADES_A_BYTE = 4
_READ = 64  # bytes at a time


def table_path(rule_set: RuleSet) -> str:
    return DATA + rule_set.name + ".deals"


def first_winnable(rule_set: RuleSet, deals: Iterable[int]) -> int:
    """The first that the solver is known to win within the board's budget, or 0."""
    try:
        with open(table_path(rule_set), "rb") as table:
            for number in deals:
                table.seek(number // 8)
                if table.read(1)[0] & (1 << number % 8):
                    return number
    except OSError:
        pass
    return 0


def grade_of(rule_set: RuleSet, deal: int) -> int:
    """EASY, MEDIUM or HARD; 0 if it has none."""
    try:
        with open(_grades_path(rule_set), "rb") as table:
            table.seek(min(deal // _GRADES_A_BYTE, table.seek(0, 2)))  # it may end before
            return _grade_in(sum(table.read(1)), deal)
    except OSError:
        return 0


def next_graded(rule_set: RuleSet, grade: int, after: int) -> int:
    """The grade's next deal in order of number, going round at the end of the table; or 0.

    `after` goes round too, so a random number gives a random start.
    """
    try:
        with open(_grades_path(rule_set), "rb") as table:
            end = table.seek(0, 2) * _GRADES_A_BYTE
            first, piece = 0, b""
            for step in range(1, end + 1):
                deal = (after + step) % end
                if not 0 <= deal // _GRADES_A_BYTE - first < len(piece):
                    first = table.seek(deal // _GRADES_A_BYTE)
                    piece = table.read(_READ)
                if _grade_in(piece[deal // _GRADES_A_BYTE - first], deal) == grade:
                    return deal
    except OSError:
        pass
    return 0


def _grades_path(rule_set: RuleSet) -> str:
    return DATA + rule_set.name + ".grades"


def _grade_in(byte: int, deal: int) -> int:
    return (byte >> _GRADE_BITS * (deal % _GRADES_A_BYTE)) & _GRADE_MASK

"""Reads the badge's tables of deals and levels whole. docs/grades.md has their formats."""

from engine.variants import RuleSet, find_rule_set
from patience.play import round

from .build.assets import FOLDER

GRADES = {round.GRADES[it].lower(): it for it in (round.EASY, round.MEDIUM, round.HARD)}
"""By the names that commands use."""

BYTE_BITS = 8
WINNABLE_BITS = 1
GRADE_BITS = 2


def read_winnable(rule_set: RuleSet) -> list[int]:
    return list(_unpack(rule_set.name + ".deals", WINNABLE_BITS))


def read_grades(rule_set: RuleSet) -> dict[int, int]:
    return _unpack(rule_set.name + ".grades", GRADE_BITS)


def read_levels(game: str) -> list[tuple[RuleSet, int]]:
    """Each level's rule set and deal."""
    lines = _read(game + ".levels").decode().splitlines()
    return [(find_rule_set(game, name), int(deal)) for name, deal in map(str.split, lines)]


def _read(name: str) -> bytes:
    """A new rule set or game has no tables yet."""
    return (FOLDER / name).read_bytes() if (FOLDER / name).exists() else b""


def _unpack(name: str, bits: int) -> dict[int, int]:
    table, values = _read(name), {}
    for deal in range(len(table) * BYTE_BITS // bits):
        byte, shift = divmod(deal * bits, BYTE_BITS)
        if value := (table[byte] >> shift) & ((1 << bits) - 1):
            values[deal] = value
    return values

"""Reads the badge's tables of winnable deals, graded deals and levels, each table in full.

A deal is the number that fixes a shuffle, and a grade is how hard a deal is. The levels are the
fixed series of deals in a game's journey. docs/dev/grades.md gives the files' formats.
"""

from engine.catalogue import GAMES
from engine.variants import RuleSet, find_rule_set
from patience.play.records.layouts import DESCENT_ASSET, SECOND_ROAD_ASSET
from patience.play.round import EASY, HARD, MEDIUM
from patience.play.round import GRADES as GRADE_NAMES

from .build.assets import FOLDER

GRADES = {GRADE_NAMES[grade].lower(): grade for grade in (EASY, MEDIUM, HARD)}
"""Each grade's number, by the name that the command line uses for it."""

BYTE_BITS = 8
WINNABLE_BITS = 1
GRADE_BITS = 2


def read_winnable(rule_set: RuleSet) -> list[int]:
    """Return the deals that are known to be winnable under a rule set, in ascending order."""
    return list(_unpack(rule_set.name + ".deals", WINNABLE_BITS))


def read_grades(rule_set: RuleSet) -> dict[int, int]:
    """Return the grade of each deal that has one, by deal."""
    return _unpack(rule_set.name + ".grades", GRADE_BITS)


def read_levels(game: str) -> list[tuple[RuleSet, int]]:
    """Return the rule set and the deal of each level, on both roads, in order of number."""
    lines = (_read(game + ".levels") + _read(game + SECOND_ROAD_ASSET)).decode().splitlines()
    return [(find_rule_set(game, name), int(deal)) for name, deal in map(str.split, lines)]


def games_with_descent() -> list[str]:
    return [game for game in GAMES if _read(game + DESCENT_ASSET)]


def _read(name: str) -> bytes:
    """Return a table's bytes, or no bytes if it is missing, as for a new rule set or game."""
    path = FOLDER / name
    return path.read_bytes() if path.exists() else b""


def _unpack(name: str, bits_per_deal: int) -> dict[int, int]:
    """Return a table's nonzero values, by deal. They are packed from deal 0, low bits first."""
    table = _read(name)
    mask = (1 << bits_per_deal) - 1
    values = {}
    for deal in range(len(table) * BYTE_BITS // bits_per_deal):
        byte, shift = divmod(deal * bits_per_deal, BYTE_BITS)
        if value := (table[byte] >> shift) & mask:
            values[deal] = value
    return values

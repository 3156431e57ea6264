"""Reads the badge's tables of winnable deals, graded deals and levels, each table in full.

A deal is the number that fixes a shuffle, and a grade is how hard a deal is. The levels are the
fixed series of deals in a game's journey. docs/dev/grades.md gives the files' formats.
"""

import struct
from itertools import islice

from engine.catalogue import GAMES
from engine.variants import RuleSet, find_rule_set
from patience.play.records.layouts import DESCENT_ASSET, SECOND_ROAD_ASSET
from patience.play.round import EASY, HARD, MEDIUM
from patience.play.round import GRADES as GRADE_NAMES

from .build.assets import FOLDER

GRADES = {GRADE_NAMES[grade].lower(): grade for grade in (EASY, MEDIUM, HARD)}
"""Each grade's number, by the name that the command line uses for it."""

BYTE_BITS = 8


def read_winnable(rule_set: RuleSet) -> list[int]:
    """Return the deals that are known to be winnable under a rule set, in ascending order."""
    table = _read(rule_set.name + ".deals")
    deals = range(len(table) * BYTE_BITS)
    return [deal for deal in deals if table[deal // BYTE_BITS] >> deal % BYTE_BITS & 1]


def read_grades(rule_set: RuleSet) -> dict[int, int]:
    """Return the grade of each deal that has one, by deal, in ascending order."""
    numbers = (number for (number,) in struct.iter_unpack("<H", _read(rule_set.name + ".grades")))
    # The table starts with a count for each grade. Each grade's deals follow in turn.
    counts = {grade: next(numbers, 0) for grade in GRADES.values()}
    pairs = [(deal, grade) for grade, count in counts.items() for deal in islice(numbers, count)]
    return dict(sorted(pairs))


def read_levels(game: str) -> list[tuple[RuleSet, int]]:
    """Return the rule set and the deal of each level, on both roads, in order of number."""
    lines = (_read(game + ".levels") + _read(game + SECOND_ROAD_ASSET)).decode().splitlines()
    return [(find_rule_set(game, name), int(deal)) for name, deal in map(str.split, lines)]


def games_with_descent() -> list[str]:
    """Return the games that have a table of floors for the Descent."""
    return [game for game in GAMES if _read(game + DESCENT_ASSET)]


def _read(name: str) -> bytes:
    """Return a table's bytes, or no bytes if it is missing, as for a new rule set or game."""
    path = FOLDER / name
    return path.read_bytes() if path.exists() else b""

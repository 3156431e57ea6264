"""Writes the tables of winnable and graded deals, and reads the lists of levels.

docs/dev/grades.md gives the formats. The simulator reads these files with `sim.deal_tables`, which
is not used here because `sim` does not run on PyPy.
"""

from __future__ import annotations

from collections.abc import Mapping

from engine.cards import LAST_DEAL
from engine.variants import RuleSet, find_rule_set
from patience.play.records.layouts import SECOND_ROAD_ASSET
from tools import ROOT

FOLDER = ROOT / "sim/assets"

_BYTE_BITS = 8
_WINNABLE_BITS = 1
_GRADE_BITS = 2


def write_winnable(rule_set: RuleSet, deals: list[int]) -> None:
    """Write a rule set's table that has a bit for every deal, set for those in `deals`."""
    table = _pack(dict.fromkeys(deals, 1), _WINNABLE_BITS, LAST_DEAL)
    (FOLDER / f"{rule_set.name}.deals").write_bytes(table)


def write_grades(rule_set: RuleSet, grades: Mapping[int, int]) -> None:
    """Write a rule set's table of grades, given by deal number. It ends at the last graded deal."""
    table = _pack(grades, _GRADE_BITS, max(grades, default=0))
    (FOLDER / f"{rule_set.name}.grades").write_bytes(table)


def read_levels(game: str) -> list[tuple[RuleSet, int]]:
    """Return the (rule set, deal) of each level in a game's journey, its fixed series of deals.

    The list is empty if the game has no journey.
    """
    paths = (FOLDER / f"{game}.levels", FOLDER / (game + SECOND_ROAD_ASSET))
    lines = [line for path in paths if path.exists() for line in path.read_text().splitlines()]
    return [(find_rule_set(game, name), int(deal)) for name, deal in map(str.split, lines)]


def _pack(values: Mapping[int, int], bits: int, last_deal: int) -> bytes:
    """Return a table of `bits` bits for each deal from 0 to `last_deal`, lowest bits first.

    `values` is keyed by deal number, and any deal that it lacks gets 0.
    """
    table = bytearray(last_deal * bits // _BYTE_BITS + 1)
    for deal, value in values.items():
        byte, shift = divmod(deal * bits, _BYTE_BITS)
        table[byte] |= value << shift
    return bytes(table)

"""Writes the tables of winnable and graded deals, and reads the lists of levels.

docs/dev/grades.md gives the formats. The simulator reads these files with `sim.deal_tables`, which
is not used here because `sim` does not run on PyPy.
"""

from __future__ import annotations

import struct
from collections.abc import Mapping

from engine.cards import LAST_DEAL
from engine.variants import RuleSet, find_rule_set
from patience.play.records.layouts import SECOND_ROAD_ASSET
from patience.play.round import EASY, HARD, MEDIUM
from tools import ROOT

FOLDER = ROOT / "sim/assets"

_BYTE_BITS = 8


def write_winnable(rule_set: RuleSet, deals: list[int]) -> None:
    """Write a rule set's table that has a bit for every deal, set for those in `deals`."""
    table = bytearray(LAST_DEAL // _BYTE_BITS + 1)
    for deal in deals:
        table[deal // _BYTE_BITS] |= 1 << deal % _BYTE_BITS
    (FOLDER / f"{rule_set.name}.deals").write_bytes(table)


def write_grades(rule_set: RuleSet, grades: Mapping[int, int]) -> None:
    """Write how many deals each grade has, and then each grade's deals in ascending order.

    `grades` gives the grade of each deal that has one.
    """
    lists = [sorted(it for it in grades if grades[it] == grade) for grade in (EASY, MEDIUM, HARD)]
    numbers = [*map(len, lists), *(deal for deals in lists for deal in deals)]
    table = struct.pack(f"<{len(numbers)}H", *numbers)
    (FOLDER / f"{rule_set.name}.grades").write_bytes(table)


def read_levels(game: str) -> list[tuple[RuleSet, int]]:
    """Return the (rule set, deal) of each level in a game's journey, its fixed series of deals.

    The second road's levels follow the first's. The list is empty if the game has no journey.
    """
    paths = (FOLDER / f"{game}.levels", FOLDER / (game + SECOND_ROAD_ASSET))
    lines = [line for path in paths if path.exists() for line in path.read_text().splitlines()]
    return [(find_rule_set(game, name), int(deal)) for name, deal in map(str.split, lines)]

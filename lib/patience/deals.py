"""The tables of winnable deals: a bit for each deal number, read from flash when needed."""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from patience import DATA

_TRIES = 1000  # one classic Scorpion deal in nine is winnable, so this never runs out


def table_path(name: str, rule_set: int) -> str:
    return f"{DATA}{name}{rule_set}.deals"


def is_winnable(name: str, rule_set: int, deal: int) -> bool:
    """Whether the solver wins this deal within the board's budget."""
    with open(table_path(name, rule_set), "rb") as table:
        table.seek(deal // 8)
        return bool(table.read(1)[0] >> deal % 8 & 1)


def pick(name: str, rule_set: int, any_deal: bool) -> int:
    """A deal number at random."""
    for _ in range(_TRIES):
        deal = random.randint(1, LAST_DEAL)
        if any_deal or is_winnable(name, rule_set, deal):
            return deal
    raise ValueError(table_path(name, rule_set) + " is damaged")

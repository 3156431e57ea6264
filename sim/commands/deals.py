"""`pocket-patience deals`: a rule set's graded deals, or a game's journey."""

import json
from argparse import Namespace
from functools import cache

from engine.variants import RuleSet, rule_sets_of

from ..deal_tables import GRADES, read_grades, read_levels

Row = dict[str, int | str]

_WIDTHS = {"level": 7, "rules": 15, "deal": 7, "grade": 0}


@cache
def _grades(rule_set: RuleSet) -> dict[int, str]:
    names = {grade: name for name, grade in GRADES.items()}
    return {deal: names[grade] for deal, grade in read_grades(rule_set).items()}


def _levels(game: str, rules: str | None) -> list[Row]:
    return [
        {"level": level, "rules": rule_set.name, "deal": deal, "grade": _grades(rule_set)[deal]}
        for level, (rule_set, deal) in enumerate(read_levels(game), 1)
        if rules in (None, rule_set.name)
    ]


def run(options: Namespace) -> int:
    if options.journey:
        keys, rows = list(_WIDTHS), _levels(options.game, options.rules)
    else:
        grades = _grades(rule_sets_of(options.game)[options.rule_set or 0])
        keys, rows = ["deal", "grade"], [{"deal": it, "grade": grades[it]} for it in grades]
    rows = [row for row in rows if options.grade in (None, row["grade"])]
    heading: list[Row] = [] if options.json else [{key: key for key in keys}]
    for row in heading + rows:
        cells = (f"{value:<{_WIDTHS[key]}}" for key, value in row.items())
        print(json.dumps(row) if options.json else "".join(cells))
    return 0

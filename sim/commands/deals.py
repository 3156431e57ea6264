"""`pocket-patience deals` lists a rule set's graded deals, or the levels of a game's journey.

A deal's grade is easy, medium or hard. A journey is a fixed series of deals, called levels.
"""

import json
from argparse import Namespace

from engine.variants import rule_sets_of
from patience.play.records.journey import grade_of_level

from ..deal_tables import GRADES, read_grades, read_levels

Row = dict[str, int | str]

_COLUMN_WIDTHS = {"level": 7, "rules": 15, "deal": 7, "grade": 0}
_GRADE_NAMES = {grade: name for name, grade in GRADES.items()}


def _level_rows(game: str, rules: str | None) -> list[Row]:
    """Return a row for each level, or only for those of the rule set that `rules` names."""
    return [
        {
            "level": level,
            "rules": rule_set.name,
            "deal": deal,
            "grade": _GRADE_NAMES[grade_of_level(level)],
        }
        for level, (rule_set, deal) in enumerate(read_levels(game), 1)
        if rules in (None, rule_set.name)
    ]


def run(options: Namespace) -> int:
    """Print the rows as a table with a heading, or as one JSON object a line."""
    if options.journey:
        keys = list(_COLUMN_WIDTHS)
        rows = _level_rows(options.game, options.rules)
    else:
        grades = read_grades(rule_sets_of(options.game)[options.rule_set or 0])
        keys = ["deal", "grade"]
        rows = [{"deal": deal, "grade": _GRADE_NAMES[grade]} for deal, grade in grades.items()]
    rows = [row for row in rows if options.grade in (None, row["grade"])]
    heading: list[Row] = [] if options.json else [{key: key for key in keys}]
    for row in heading + rows:
        cells = (f"{value:<{_COLUMN_WIDTHS[key]}}" for key, value in row.items())
        print(json.dumps(row) if options.json else "".join(cells))
    return 0

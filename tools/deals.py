"""Rebuild the tables of winnable and graded deals. The journeys' levels are never rewritten.

Scorpion's deals are graded with the help of tools.expert, which needs a C compiler.
"""

from __future__ import annotations

import os
from argparse import ArgumentParser
from collections import Counter
from functools import partial

from engine.cards import LAST_DEAL
from engine.variants import RULE_SETS, RuleSet
from patience.play.round import EASY, HARD, MEDIUM
from tools import expert, tables
from tools.grading import grade_deals, needs_expert
from tools.hinted import is_winnable, is_won_by_hints
from tools.workers import Workers


def check_levels(rule_set: RuleSet) -> None:
    """Exit with an error if the solver or the hints cannot win a level under this rule set."""
    for number, (level_rules, deal) in enumerate(tables.read_levels(rule_set.game), 1):
        if level_rules is rule_set and not (
            is_winnable(rule_set, deal) and is_won_by_hints(rule_set, deal)
        ):
            level = f"{rule_set.game}'s level {number} ({rule_set.name} {deal})"
            raise SystemExit(f"the solver and the hint must both win {level}")


def rebuild(rule_set: RuleSet, workers: Workers) -> None:
    """Write one rule set's tables of winnable and graded deals, and print a summary."""
    check_levels(rule_set)
    winnable = list(workers.collect(partial(is_winnable, rule_set), range(1, LAST_DEAL + 1)))
    grades = grade_deals(rule_set, winnable, workers)
    tables.write_winnable(rule_set, winnable)
    tables.write_grades(rule_set, grades)
    counts = Counter(grades.values())
    graded = f"{counts[EASY]} easy, {counts[MEDIUM]} medium, {counts[HARD]} hard"
    print(f"{rule_set.name}: {len(winnable)} winnable deals; {graded}", flush=True)


def main(arguments: list[str] | None = None) -> None:
    """Rebuild the tables of the rule sets named on the command line, or else of them all."""
    by_name = {rule_set.name: rule_set for rule_set in RULE_SETS}
    parser = ArgumentParser("python -m tools.deals", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="rule sets (default: all)")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    options = parser.parse_args(arguments)
    for name in options.names:
        if name not in by_name:
            parser.error(f"{name!r} is not a rule set; they are: {', '.join(by_name)}")
    if options.jobs is not None and options.jobs < 1:
        parser.error("--jobs is 1 or more")
    rule_sets = [by_name[name] for name in options.names or by_name]
    if any(map(needs_expert, rule_sets)):
        expert.require_compiler("grading Scorpion's deals")
    for rule_set in rule_sets:
        rebuild(rule_set, Workers(options.jobs or os.cpu_count() or 1))


if __name__ == "__main__":
    main()

"""Decides which deals are Easy, Medium and Hard. docs/dev/grades.md explains the method.

A deal is measured by the "panel", a group of programmed casual players who each play it once. Under
a game's default rule set, a grade is a "band": a range for the number of them who win. Under the
other rule sets, deals are ranked by the panel's results, and cut into thirds.
"""

from __future__ import annotations

from functools import partial

from engine.variants import RuleSet
from tools.hinted import is_won_by_hints
from tools.panel import PANEL_SIZE, Tally, running_tallies, tally
from tools.workers import Workers

EASY, MEDIUM, HARD = GRADES = (1, 2, 3)

BANDS = {
    "classic": {EASY: (66, PANEL_SIZE), MEDIUM: (11, 44), HARD: (0, 4)},
    "standard": {EASY: (52, PANEL_SIZE), MEDIUM: (17, 25), HARD: (0, 2)},
}
"""For each default rule set and grade, this gives the fewest and the most wins by the panel."""

_MAX_DEALS_PER_BAND = 1000
# To save time, a deal is rejected once its wins fall more than this far behind a band's pace.
_HOPELESS_LAG = 5

# A rule set without bands has this many deals ranked.
_DEALS_TO_RANK = 3000
# Each third keeps this many deals. The rest, which are near the borders, stay ungraded.
_MAX_DEALS_PER_THIRD = 800


def grade_deals(rule_set: RuleSet, winnable: list[int], workers: Workers) -> dict[int, int]:
    """Return a grade for some of the winnable deals. Only deals that the hints win are graded."""
    if rule_set.name not in BANDS:
        ranked = workers.collect(partial(_tally_if_hints_win, rule_set), winnable, _DEALS_TO_RANK)
        easiest_first = sorted(ranked, key=ranked.__getitem__, reverse=True)
        return grade_by_thirds(easiest_first)
    grades = {}
    for grade, band in BANDS[rule_set.name].items():
        found = workers.collect(partial(is_in_band, rule_set, band), winnable, _MAX_DEALS_PER_BAND)
        grades.update(dict.fromkeys(found, grade))
    return grades


def grade_by_thirds(easiest_first: list[int]) -> dict[int, int]:
    """Grade equally many deals from the start, the middle and the end of a ranked list."""
    size = min(_MAX_DEALS_PER_THIRD, len(easiest_first) // len(GRADES))
    last_start = len(easiest_first) - size
    starts = {EASY: 0, MEDIUM: last_start // 2, HARD: last_start}
    return {deal: grade for grade, start in starts.items() for deal in easiest_first[start:][:size]}


def is_in_band(rule_set: RuleSet, band: tuple[int, int], deal: int) -> bool:
    """Return whether the panel's wins on a deal lie within a band, and the hints win it too."""
    least, most = band
    for played, so_far in enumerate(running_tallies(rule_set, deal), 1):
        wins_needed_so_far = least * played // PANEL_SIZE
        if so_far.wins > most or so_far.wins + _HOPELESS_LAG < wins_needed_so_far:
            return False
    return so_far.wins >= least and is_won_by_hints(rule_set, deal)


def _tally_if_hints_win(rule_set: RuleSet, deal: int) -> Tally | None:
    """Return the panel's totals for a deal, or None if following the hints does not win it."""
    return tally(rule_set, deal) if is_won_by_hints(rule_set, deal) else None

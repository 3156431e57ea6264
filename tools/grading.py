"""Decides which deals are Easy, Medium and Hard. docs/grades.md has the method."""

from __future__ import annotations

from functools import partial

from engine.variants import RuleSet
from tools.hinted import is_won_by_hints
from tools.panel import PANEL_SIZE, Tally, tallies, tally
from tools.workers import Workers

EASY, MEDIUM, HARD = GRADES = (1, 2, 3)

BANDS = {
    "classic": {EASY: (66, PANEL_SIZE), MEDIUM: (11, 44), HARD: (0, 4)},
    "standard": {EASY: (52, PANEL_SIZE), MEDIUM: (17, 25), HARD: (0, 2)},
}
"""For the default rule sets, the least and most of the panel who win a deal of each grade."""

_MOST_IN_A_BAND = 1000
_HOPELESS_LAG = 5  # a deal is passed over once its wins are this far behind a band's pace

_RANKED = 3000  # under the other rule sets, this many deals are cut in thirds
_KEPT_OF_A_THIRD = 800  # the rest, near the borders, stay ungraded


def grade(rule_set: RuleSet, winnable: list[int], workers: Workers) -> dict[int, int]:
    """The grades of some of these deals. The hint wins each of them."""
    if rule_set.name not in BANDS:
        ranked = workers.collect(partial(_tally_if_fair, rule_set), winnable, _RANKED)
        return thirds(sorted(ranked, key=ranked.__getitem__, reverse=True))
    grades = {}
    for band_grade, band in BANDS[rule_set.name].items():
        found = workers.collect(partial(is_in_band, rule_set, band), winnable, _MOST_IN_A_BAND)
        grades.update(dict.fromkeys(found, band_grade))
    return grades


def thirds(easiest_first: list[int]) -> dict[int, int]:
    """Equally many deals from the start, the middle and the end."""
    size = min(_KEPT_OF_A_THIRD, len(easiest_first) // len(GRADES))
    spare = len(easiest_first) - size
    starts = {EASY: 0, MEDIUM: spare // 2, HARD: spare}
    return {deal: it for it, start in starts.items() for deal in easiest_first[start:][:size]}


def is_in_band(rule_set: RuleSet, band: tuple[int, int], deal: int) -> bool:
    least, most = band
    for played, so_far in enumerate(tallies(rule_set, deal), 1):
        if so_far.wins > most or so_far.wins + _HOPELESS_LAG < least * played // PANEL_SIZE:
            return False
    return so_far.wins >= least and is_won_by_hints(rule_set, deal)


def _tally_if_fair(rule_set: RuleSet, deal: int) -> Tally | None:
    return tally(rule_set, deal) if is_won_by_hints(rule_set, deal) else None

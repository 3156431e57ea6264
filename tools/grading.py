"""Decides which deals are Easy, Medium and Hard. docs/dev/grades.md explains the method.

A deal is measured by the "panel", a group of programmed casual players who each play it once. A
grade is usually a "band": a range for the number of them who win. A rule set that has no bands has
its deals ranked by the panel's results, and cut into thirds.

Every graded deal is also won by following the hints, and is "fair": it can be won without seeing a
hidden card. No Medium or Hard deal is won by pressing only A.
"""

from __future__ import annotations

from functools import partial

from engine.variants import RuleSet, rule_sets_of
from patience.play.round import EASY, HARD, MEDIUM
from tools import expert
from tools.hinted import is_won_by_hints
from tools.only_a import is_won_by_only_a
from tools.panel import PANEL_SIZE, Tally, running_tallies, tally
from tools.workers import Workers

GRADES = (EASY, MEDIUM, HARD)

_SCORPION_BANDS = {EASY: (66, PANEL_SIZE), MEDIUM: (15, 52), HARD: (0, 10)}
BANDS = {
    **{rule_set.name: _SCORPION_BANDS for rule_set in rule_sets_of("scorpion")},
    "standard": {EASY: (52, PANEL_SIZE), MEDIUM: (17, 25), HARD: (0, 2)},
}
"""For a rule set's name and a grade, this gives the fewest and the most wins by the panel."""

# A band keeps at most this many deals under a game's default rule set, and under any other.
_MAX_DEALS_PER_DEFAULT_BAND = 1000
_MAX_DEALS_PER_BAND = {EASY: 400, MEDIUM: 400, HARD: 200}
# To save time, a deal is rejected once its wins fall more than this far behind a band's pace.
_HOPELESS_LAG = 5

# A rule set without bands has this many deals ranked.
_DEALS_TO_RANK = 3000
# Each third keeps this many deals. The rest, which are near the borders, stay ungraded.
_MAX_DEALS_PER_THIRD = 800

# The expert plays a deal once for each number here, weighing its moves against that many orders of
# the unseen cards. Each game's guesses depend on its place in the list, so the order matters.
_EXPERT_SHUFFLES = (24, 24, 24, 24, 12, 12, 12, 12, 16, 16, 48, 48)
_MOST_EXPERT_LOSSES = 1


def grade_deals(rule_set: RuleSet, winnable: list[int], workers: Workers) -> dict[int, int]:
    """Return a grade for some of the winnable deals. Only deals that the hints win are graded."""
    if rule_set.name not in BANDS:
        ranked = workers.collect(partial(_tally_if_hints_win, rule_set), winnable, _DEALS_TO_RANK)
        thirds = grade_by_thirds(sorted(ranked, key=ranked.__getitem__, reverse=True))
        return {deal: it for deal, it in thirds.items() if _needs_thought(rule_set, it, deal)}
    is_default = rule_set is rule_sets_of(rule_set.game)[0]
    grades = {}
    for grade in GRADES:
        most = _MAX_DEALS_PER_DEFAULT_BAND if is_default else _MAX_DEALS_PER_BAND[grade]
        found = workers.collect(partial(_deserves_grade, rule_set, grade), winnable, most)
        grades.update(dict.fromkeys(found, grade))
    return grades


def grade_by_thirds(easiest_first: list[int]) -> dict[int, int]:
    """Grade equally many deals from the start, the middle and the end of a ranked list."""
    size = min(_MAX_DEALS_PER_THIRD, len(easiest_first) // len(GRADES))
    last_start = len(easiest_first) - size
    starts = {EASY: 0, MEDIUM: last_start // 2, HARD: last_start}
    return {deal: grade for grade, start in starts.items() for deal in easiest_first[start:][:size]}


def needs_expert(rule_set: RuleSet) -> bool:
    """Return whether a rule set's hint sees hidden cards, so that its wins do not show fairness."""
    return rule_set.game == "scorpion"


def is_fair(rule_set: RuleSet, deal: int) -> bool:
    """Return whether a deal that the hints win can be won without seeing a hidden card."""
    if not needs_expert(rule_set):
        return True
    losses = 0
    for number, shuffles in enumerate(_EXPERT_SHUFFLES):
        losses += not expert.play(rule_set, deal, game_number=number, shuffles=shuffles).is_won
        if losses > _MOST_EXPERT_LOSSES:
            return False
    return True


def _needs_thought(rule_set: RuleSet, grade: int, deal: int) -> bool:
    """Return whether a deal needs enough thought for a grade. Only Easy may be won by A alone."""
    return grade == EASY or not is_won_by_only_a(rule_set, deal)


def _deserves_grade(rule_set: RuleSet, grade: int, deal: int) -> bool:
    """Return whether a deal passes every test for a grade. The quicker tests come first."""
    return (
        _needs_thought(rule_set, grade, deal)
        and _is_in_band(rule_set, BANDS[rule_set.name][grade], deal)
        and is_won_by_hints(rule_set, deal)
        and is_fair(rule_set, deal)
    )


def _is_in_band(rule_set: RuleSet, band: tuple[int, int], deal: int) -> bool:
    """Return whether the panel's wins fall in a band. A hopeless deal is given up early."""
    least, most = band
    for played, so_far in enumerate(running_tallies(rule_set, deal), 1):
        wins_needed_so_far = least * played // PANEL_SIZE
        if so_far.wins > most or so_far.wins + _HOPELESS_LAG < wins_needed_so_far:
            return False
    return so_far.wins >= least


def _tally_if_hints_win(rule_set: RuleSet, deal: int) -> Tally | None:
    """Return the panel's totals for a deal, or None if following the hints does not win it."""
    return tally(rule_set, deal) if is_won_by_hints(rule_set, deal) else None

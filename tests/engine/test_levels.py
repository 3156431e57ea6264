"""Tests each game's journey, which is a fixed series of 60 deals, called levels.

Saves record stars by level number, so a level must stay the same deal for ever. The "panel" is the
programmed players whose wins measure how hard a deal is.
"""

from hashlib import sha256
from itertools import pairwise

import pytest

from engine.variants import rule_sets_of
from sim.deal_tables import FOLDER, read_grades, read_levels
from tools.grading import EASY, HARD, MEDIUM
from tools.hinted import is_won_by_hints
from tools.panel import tally

DIGESTS = {
    "scorpion": "32c20e00faca26d9f0469401707d4ba483541f8e8aa85d1937c587be480f67d8",
    "scoundrel": "d317ba0a2402ff5da72d89b30a1a03cf19c510234c500bf14c4569399e70e606",
}

pytestmark = pytest.mark.parametrize("game", DIGESTS)


def test_the_levels_never_change(game):
    assert sha256((FOLDER / f"{game}.levels").read_bytes()).hexdigest() == DIGESTS[game]


def test_sixty_different_deals_have_the_grade_of_their_third(game):
    levels = read_levels(game)
    grades = {rules: read_grades(rules) for rules in rule_sets_of(game)}
    assert len({deal for _, deal in levels}) == 60
    found = [grades[rules].get(deal) for rules, deal in levels]
    assert found == [EASY] * 20 + [MEDIUM] * 20 + [HARD] * 20


def test_after_ten_levels_the_other_rule_sets_come_one_at_a_time(game):
    order = [rules for rules, _ in read_levels(game)]
    assert order[:10] == rule_sets_of(game)[:1] * 10
    firsts = sorted(map(order.index, set(order)))
    assert len(firsts) >= 4
    assert all(later - earlier >= 5 for earlier, later in pairwise(firsts))
    for first in firsts:
        assert order[first : first + 3] == [order[first]] * 3
        assert order[first] in order[first + 4 :]


def test_the_hint_wins_every_level(game):
    assert [level for level in read_levels(game) if not is_won_by_hints(*level)] == []


@pytest.mark.slow
def test_the_panel_finds_the_levels_ever_harder(game):
    # Take every sixth level, from the last backwards.
    sample = read_levels(game)[::-1][::6]
    wins = [tally(*level).wins for level in sample]
    assert wins == sorted(wins)
    assert wins[0] == 0
    assert tally(*read_levels(game)[0]).wins > max(90, wins[-1])

"""Tests each game's journey, which is a fixed series of deals, called levels, on roads of 60.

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
from tools.only_a import is_won_by_only_a
from tools.panel import tally

DIGESTS = {
    "scorpion.levels": "32c20e00faca26d9f0469401707d4ba483541f8e8aa85d1937c587be480f67d8",
    "scorpion_second.levels": "2f96ede4262e1e6d882c57ae2e6f95018037e88ad7da637d4976be9edae710a1",
    "scoundrel.levels": "d317ba0a2402ff5da72d89b30a1a03cf19c510234c500bf14c4569399e70e606",
}

FAIR_ROAD = read_levels("scorpion")[60:]
ROADS = {
    "scorpion": read_levels("scorpion")[:60],
    "scorpion's second": FAIR_ROAD,
    "scoundrel": read_levels("scoundrel"),
}

on_each_road = pytest.mark.parametrize("levels", ROADS.values(), ids=ROADS)


@pytest.mark.parametrize("name", DIGESTS)
def test_the_levels_never_change(name):
    assert sha256((FOLDER / name).read_bytes()).hexdigest() == DIGESTS[name]


@pytest.mark.parametrize(("game", "count"), [("scorpion", 120), ("scoundrel", 60)])
def test_no_deal_comes_twice_in_a_journey(game, count):
    assert len({deal for _, deal in read_levels(game)}) == len(read_levels(game)) == count


@pytest.mark.parametrize("road", ["scorpion's second", "scoundrel"])
def test_the_levels_of_a_fair_road_have_the_grade_of_their_third(road):
    grades = {rules: read_grades(rules) for rules in {rules for rules, _ in ROADS[road]}}
    found = [grades[rules].get(deal) for rules, deal in ROADS[road]]
    assert found == [EASY] * 20 + [MEDIUM] * 20 + [HARD] * 20


def test_pressing_only_a_wins_no_level_of_the_second_road_but_its_first_three():
    assert [level for level in FAIR_ROAD[3:] if is_won_by_only_a(*level)] == []


@on_each_road
def test_after_ten_levels_the_other_rule_sets_come_one_at_a_time(levels):
    order = [rules for rules, _ in levels]
    assert order[:10] == rule_sets_of(order[0].game)[:1] * 10
    firsts = sorted(map(order.index, set(order)))
    assert len(firsts) >= 4
    assert all(later - earlier >= 5 for earlier, later in pairwise(firsts))
    for first in firsts:
        assert order[first : first + 3] == [order[first]] * 3
        assert order[first] in order[first + 4 :]


@on_each_road
def test_the_hint_wins_every_level(levels):
    assert [level for level in levels if not is_won_by_hints(*level)] == []


@pytest.mark.slow
@on_each_road
def test_the_panel_finds_the_levels_ever_harder(levels):
    # Take every sixth level, from the last backwards.
    wins = [tally(*level).wins for level in levels[::-1][::6]]
    assert wins == sorted(wins)
    assert wins[0] == 0
    assert tally(*levels[0]).wins > max(90, wins[-1])

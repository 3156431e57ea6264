"""Tests the pars of Scoundrel's levels. A par is the health with which the hints finish."""

import hashlib

import pytest

from engine.catalogue import deal_game
from sim.build.assets import FOLDER
from sim.deal_tables import read_levels
from tests.cases import slow
from tests.handheld.test_journey import at_the_map, begin, stars
from tests.player import hinted_line
from tests.saves.rig import Rig

TEXT = (FOLDER / "scoundrel_pars.txt").read_text()
# Each level has its par, and its full health.
PARS = [tuple(map(int, line.split())) for line in TEXT.splitlines()]
LEVELS = read_levels("scoundrel")


def hints_of(level):
    return hinted_line(deal_game(*LEVELS[level - 1]))


def record_win(rig, level, score):
    """Enter a win of a level with this score, and return its par, best score and mark."""
    journey = rig.module("patience.play.records.journey")
    rig.deal(LEVELS[level - 1][0].name, LEVELS[level - 1][1], level)
    journey.add_win(rig.profile, rig.profile.current_round(), score)
    rig.save()
    rig.reboot()
    return journey.pars_of(rig.profile, "scoundrel")[level - 1]


def test_the_pars_are_as_released():
    digest = "b3af75d5695699600b006cb16c71f5dda425bf8b33727c47a4460a918084a221"
    assert (hashlib.sha256(TEXT.encode()).hexdigest(), len(PARS)) == (digest, len(LEVELS))


@pytest.mark.parametrize("stride", [14, slow(1)])
def test_each_par_is_the_health_with_which_the_hints_finish(stride):
    """If a better hint fails this, the pars still stay: it is their description that changes."""
    for (rule_set, deal), (par, full_health) in list(zip(LEVELS, PARS, strict=True))[::stride]:
        game = deal_game(rule_set, deal)
        assert game.health() == full_health
        hinted_line(game)
        assert game.health() == par > 0


def test_a_mark_is_for_beating_the_par_and_the_best_score_stands():
    rig, (par, _) = Rig(), PARS[2]
    for score, best, has_mark in (
        (par - 1, par - 1, False),
        (par, par, False),
        (par + 1, par + 1, True),
        (1, par + 1, True),
    ):
        assert record_win(rig, 3, score) == (par, best, has_mark)


def test_full_health_earns_the_mark_where_the_par_cannot_be_beaten():
    rig = Rig()
    assert record_win(rig, 1, 19) == (20, 19, False)
    assert record_win(rig, 1, 20) == (20, 20, True)


def test_stars_still_go_by_help_alone_and_scorpion_has_no_pars():
    rig = Rig()
    pars_of = rig.module("patience.play.records.journey").pars_of
    begin(rig, 3)
    rig.play(*hints_of(3))
    begin(rig, 1)
    assert rig.referee.hint()
    rig.play(*hints_of(1))
    assert [has_mark for _, _, has_mark in pars_of(rig.profile, "scoundrel")[:3]] == [
        True,
        False,
        False,
    ]
    assert stars(rig) == [1, 0, 3]
    assert pars_of(rig.profile, "scorpion") == []


@pytest.mark.parametrize(("level", "mark"), [(1, " ♥"), (3, "")])
def test_the_result_and_the_map_show_the_par_beside_the_score(switch_on, level, mark):
    player, (par, _) = at_the_map(switch_on), PARS[level - 1]
    player.press(*["right"] * (level - 1))
    assert f"Par {par}, best -" in player.texts
    player.press("select")
    assert player.toast.startswith("Par is")
    player.press("a")
    player.hurry_through(hints_of(level))
    assert f"Score {par}, par {par}{mark}" in player.texts
    player.choose("Journey map")
    player.press("left")
    assert f"Par {par}, best {par}{mark}" in player.texts
    assert ("♥" in player.texts) == bool(mark)

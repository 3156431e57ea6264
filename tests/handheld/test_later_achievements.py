"""Tests the achievements for the second road, the Descent, pars, times and kept deals."""

import pytest

from patience.play.profile import game_id
from patience.play.records import achievements
from sim.commands.play import desktop_game
from tests.handheld.test_journey import begin
from tests.handheld.test_pars import PARS, hints_of
from tests.handheld.test_records import earned, win
from tests.player import hinted_line, winning_line
from tests.saves.rig import Rig


def by_level(game, values):
    """Return a record that has these values for the first levels of a game's road."""
    return bytes([game_id(game), *values]).ljust(61, b"\0")


@pytest.mark.parametrize(
    ("stars", "is_earned"), [([3] * 9, True), ([3] * 8 + [2], False)], ids=["ten", "nine"]
)
def test_sound_reasoning_takes_three_stars_on_ten_levels_of_the_second_road(stars, is_earned):
    rig = Rig()
    rig.profile.stars.data = by_level("scorpion", [3] * 60)
    rig.profile.second_road_stars.data = by_level("scorpion", [0, *stars])
    rig.play(*begin(rig, 61, "scorpion"))
    assert (achievements.SOUND_REASONING in earned(rig)) == is_earned


def test_roads_end_takes_level_120():
    rig = Rig()
    for level in (60, 119, 120):
        assert achievements.ROADS_END not in earned(rig)
        rig.play(*begin(rig, level, "scorpion"))
    assert achievements.ROADS_END in earned(rig)


@pytest.mark.parametrize(
    ("depth", "takes_hint", "is_earned"), [(2, False, False), (3, True, False), (3, False, True)]
)
def test_deep_down_takes_the_third_dungeon_unaided(depth, takes_hint, is_earned):
    rig = Rig()
    dungeon = rig.module("patience.play.descent").dungeon_of("scoundrel", 1, depth)
    rig.dealer.start_round(rig.profile, dungeon)
    if takes_hint:
        assert rig.referee.hint()
    rig.play(*hinted_line(desktop_game(dungeon)))
    assert rig.referee.game.status() == "won"
    assert (achievements.DEEP_DOWN in earned(rig)) == is_earned
    assert achievements.QUICK_HANDS not in earned(rig)


@pytest.mark.parametrize("marks", [8, 9])
def test_above_par_takes_ten_marks(marks):
    rig = Rig()
    scores = [full_health for _, full_health in PARS[1:][:marks]]
    rig.profile.level_scores.data = by_level("scoundrel", [0, *scores])
    begin(rig, 1)
    rig.play(*hints_of(1))
    assert (achievements.ABOVE_PAR in earned(rig)) == (marks == 9)


@pytest.mark.parametrize(
    ("seconds", "flaw", "is_earned"),
    [(179, "", True), (180, "", False), (9, "hint", False), (9, "untimed", False)],
)
def test_quick_hands_takes_an_unaided_win_timed_at_under_three_minutes(seconds, flaw, is_earned):
    rig = Rig()
    rig.deal("standard", 5)
    game_round = rig.profile.current_round()
    game_round.seconds, game_round.is_partly_timed = seconds, flaw == "untimed"
    if flaw == "hint":
        assert rig.referee.hint()
    rig.play(*winning_line("scoundrel", 5))
    assert (achievements.QUICK_HANDS in earned(rig)) == is_earned


def test_old_friend_takes_a_win_of_a_deal_that_was_kept():
    rig = Rig()
    recent = rig.module("patience.play.records.recent")
    rig.lose()
    recent.toggle_kept(rig.profile, recent.results_of(rig.profile)[-1])
    rig.lose()
    win(rig, 5)
    assert achievements.OLD_FRIEND not in earned(rig)
    win(rig, 1)
    assert achievements.OLD_FRIEND in earned(rig)

"""Tests the second road of Scorpion's journey, which has levels 61 to 120."""

import pytest

from patience.play.round import GRADES
from tests.handheld.test_journey import LEVELS, begin, line_of
from tests.saves.rig import Rig

FIRST, SECOND = "Scorpion 1-60", "Scorpion 61-120"


def at_the_roads(switch_on, first=b"", second=b""):
    """Return a player at the Journey menu, who has these stars on the levels of each road."""
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.give_stars(first)
    player.give_stars(second, road=1)
    player.from_menu("Title screen", "Journey")
    return player


def attempt(player, level):
    """Press A on a level of the map, and go past any word about its rules."""
    player.badge.app.screen.cursor = level
    player.press("a")
    if player.screen == "confirm":
        player.choose("Play level")


def test_a_new_player_is_led_to_level_61(switch_on):
    player = switch_on()
    player.choose("Journey")
    assert player.labels[:2] == [SECOND, FIRST]
    player.press("a", "a")
    player.choose("Just play")
    assert (player.table.round.level, player.position["deal"]) == (61, LEVELS["scorpion"][60][1])


@pytest.mark.parametrize(
    ("first", "second", "road"), [(b"", b"", SECOND), (b"\1", b"", FIRST), (b"\1", b"\1", SECOND)]
)
def test_the_first_road_is_offered_only_to_one_whose_stars_are_all_there(
    switch_on, first, second, road
):
    player = at_the_roads(switch_on, first, second)
    assert player.labels[player.badge.app.screen.cursor] == road


@pytest.mark.parametrize(
    ("first", "second", "road", "last_open"),
    [(b"\1" * 60, b"", SECOND, 63), (b"", b"\0\1", SECOND, 65), (b"", b"\1" * 60, FIRST, 3)],
    ids=["none", "one", "other"],
)
def test_each_road_is_unlocked_by_its_own_wins(switch_on, first, second, road, last_open):
    player = at_the_roads(switch_on, first, second)
    player.choose(road)
    attempt(player, last_open + 1)
    assert player.toast.startswith("Locked")
    attempt(player, last_open)
    assert player.table.round.level == last_open


def test_each_road_keeps_its_own_stars():
    rig = Rig()
    for level in (1, 62):
        rig.play(*begin(rig, level, "scorpion"))
    rig.reboot()
    stars_of = rig.module("patience.play.records.journey").stars_of
    stars = [stars_of(rig.profile, "scorpion", road).rstrip(b"\0") for road in (0, 1)]
    assert stars == [b"\3", b"\0\3"]


@pytest.mark.parametrize(("level", "road"), [(60, FIRST), (119, SECOND), (120, SECOND)])
def test_a_road_ends_at_its_last_level(switch_on, level, road):
    player = at_the_roads(switch_on, b"\1" * 59, b"\1" * 59)
    player.choose(road)
    attempt(player, level)
    player.hurry_through(line_of("scorpion", level))
    assert ("Next level" in player.labels) == (level == 119)
    player.choose("Journey map")
    player.press("left", "down", "left")
    assert player.badge.app.screen.cursor == (60 if road == FIRST else 120)


@pytest.mark.parametrize(("road", "first"), [(FIRST, 1), (SECOND, 61)])
def test_a_levels_grade_goes_by_its_third_of_the_road_whatever_its_deals_is(switch_on, road, first):
    player, rig = at_the_roads(switch_on), Rig()
    player.choose(road)
    for index in (0, 19, 20, 39, 40, 59):
        level, grade = first + index, ("Easy", "Medium", "Hard")[index // 20]
        rule_set, _ = LEVELS["scorpion"][level - 1]
        player.badge.app.screen.cursor = level
        assert f"Level {level}: {rule_set.title}, {grade}" in player.texts
        # Classic's deal 1 cannot be won, so it has no grade of its own.
        rig.deal("classic", 1, level)
        assert GRADES[rig.profile.current_round().grade] == grade

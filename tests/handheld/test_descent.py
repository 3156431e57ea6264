"""Tests the Descent: a run of Scoundrel's dungeons, which goes on until the player dies."""

import hashlib
import struct
from statistics import median

import pytest

from engine.variants import rule_sets_of
from patience.play.descent import REST
from patience.play.round import HINTED, UNAIDED, UNDONE
from sim.build.assets import FOLDER
from sim.commands.play import desktop_game
from sim.deal_tables import read_levels, read_winnable
from tests.cases import slow
from tests.player import hinted_line
from tests.saves.rig import Rig
from tools.hinted import is_winnable

STANDARD = rule_sets_of("scoundrel")[0]
ASSET = (FOLDER / "scoundrel.descent").read_bytes()
DEALS = [deal for (deal,) in struct.iter_unpack("<H", ASSET)]
# These are the deals of the first ten dungeons of some runs. They must never change.
RUNS = {
    1: [29400, 29404, 29414, 29431, 29508, 29484, 29458, 29502, 29516, 29535],
    252: [29409, 29416, 29430, 29468, 29553, 29548, 29519, 29577, 29584, 29589],
    31999: [31976, 30676, 29414, 30796, 29530, 30787, 29500, 30743, 29584, 30781],
}


@pytest.fixture(scope="module")
def dungeon_of():
    """Provide the board's function that returns a run's dungeon at a depth."""
    descent = Rig().module("patience.play.descent")
    return lambda run, depth: descent.dungeon_of("scoundrel", run, depth)


@pytest.fixture
def player(switch_on):
    """Provide a player in the first dungeon of run 1."""
    player = switch_on()
    player.turn_off_animations()
    player.descend(1)
    return player


@pytest.fixture
def deeper(player):
    """Provide a player in the second dungeon of run 1, unaided and short of full health."""
    player.win()
    player.choose("Go down")
    assert player.game.health() < 20
    return player


def best_depths(player):
    """Go to the Descent's menu from the table or a result, and return its line of best depths."""
    player.from_menu("The Descent")
    return next(text for text in player.texts if text.startswith("unaided"))


def test_the_dungeons_and_the_rest_are_as_released():
    digest = "32f77226b07718baf6533e0a7603c865a2c5f6b2db93ead4f2a445bd4a296dc8"
    assert (hashlib.sha256(ASSET).hexdigest(), REST) == (digest, 3)


@pytest.mark.parametrize("run", RUNS)
def test_a_runs_number_fixes_its_dungeons(dungeon_of, run):
    dungeons = [dungeon_of(run, depth) for depth in range(1, 11)]
    assert [dungeon.deal for dungeon in dungeons] == RUNS[run]
    assert {dungeon.rule_set.name for dungeon in dungeons} == {"standard"}


def test_a_long_run_meets_no_deal_twice(dungeon_of):
    assert len({dungeon_of(31999, depth).deal for depth in range(1, 251)}) == 250


@pytest.mark.parametrize("stride", [250, slow(1)])
def test_every_dungeon_is_winnable_and_none_is_a_level(stride):
    assert set(DEALS) <= set(read_winnable(STANDARD))
    assert not set(DEALS) & {deal for _, deal in read_levels("scoundrel")}
    assert all(is_winnable(STANDARD, deal) for deal in DEALS[::stride])


@pytest.mark.parametrize("runs", [5, slow(201)])
def test_hints_alone_clear_a_median_of_two_to_four_dungeons(dungeon_of, runs):
    def dungeons_cleared(run):
        health, cleared = 20, 0
        while True:
            dungeon = dungeon_of(run, cleared + 1)
            dungeon.starting_health = health
            game = desktop_game(dungeon)
            hinted_line(game)
            if not game.health():
                return cleared
            health, cleared = min(game.health() + REST, 20), cleared + 1

    assert 2 <= median(map(dungeons_cleared, range(1, runs + 1))) <= 4


def test_health_carries_down_with_the_rest_and_the_weapon_does_not(player):
    assert (player.game.health(), player.position["deal"]) == (20, RUNS[1][0])
    assert "Depth 1" in player.texts
    player.win()
    above = desktop_game(player.profile.current_round())
    assert above.weapon() and above.health() + REST < 20
    assert f"After a rest: {above.health() + REST}." in player.texts
    player.choose("Go down")
    assert (player.game.health(), player.game.weapon()) == (above.health() + REST, 0)
    assert player.table.game.health() == player.game.health()
    assert player.position["deal"] == RUNS[1][1] and "Depth 2" in player.texts


def test_a_rest_never_heals_past_full_health():
    rig = Rig()
    descent = rig.module("patience.play.descent")
    descent.begin(rig.profile, "scoundrel", 1)
    # The hints finish the first level's deal on full health.
    dungeon = rig.profile.current_round()
    dungeon.deal = read_levels("scoundrel")[0][1]
    rig.play(*hinted_line(desktop_game(dungeon)))
    assert rig.referee.game.health() + REST > 20
    descent.go_down(rig.profile)
    assert rig.referee.game.health() == 20


def test_a_run_waits_through_power_off_free_play_and_the_journey(deeper):
    deeper.follow_hints(3)
    before = deeper.position
    deeper.badge.switch_on()
    assert deeper.position == before
    deeper.from_menu("Title screen", "Scoundrel")
    deeper.follow_hints(1)
    free_play = deeper.position
    deeper.from_menu("Title screen", "Journey", "Scoundrel")
    deeper.press("a")
    deeper.follow_hints(1)
    deeper.open("scorpion", 5)
    deeper.badge.switch_on()
    deeper.from_menu("Title screen", "Journey", "The Descent Depth 2", "Resume run 1")
    assert deeper.position == before
    deeper.from_menu("Title screen", "Scoundrel Resume")
    assert deeper.position == free_play and "depth" not in free_play


def test_a_run_waits_at_the_stairs_too_and_the_title_says_so(player):
    player.win()
    player.choose("Title screen", "Scoundrel")
    player.badge.switch_on()
    player.from_menu("Title screen", "Journey Resume", "The Descent", "Resume run 1", "Go down")
    assert player.position["depth"] == 2


def test_a_death_ends_the_run_and_enters_no_statistics(deeper):
    deeper.play_badly()
    assert {"Run 1, depth 2.", "Your best unaided depth!"} <= set(deeper.texts)
    assert best_depths(deeper) == "unaided 2, aided -"
    assert deeper.labels == ["New run", "Enter a run number"]
    assert (deeper.statistics("scoundrel")[0], deeper.profile.recent.data) == (0, b"")
    deeper.choose("New run")
    assert (deeper.position["depth"], deeper.game.health()) == (1, 20)
    deeper.play_badly()
    assert "Best unaided depth: 2." in deeper.texts


def test_help_stays_with_a_run_and_its_best_depth_is_kept_apart(player):
    player.press("select")
    player.win()
    assert "Depth 1, aided." in player.texts
    player.choose("Go down")
    player.badge.switch_on()
    assert player.table.round.help_level == HINTED
    assert best_depths(player) == "unaided -, aided 2"


def test_another_run_is_entered_by_number_and_asks_before_giving_one_up(deeper):
    for answer, run, depth in (("Keep playing", 1, 2), ("Yes", 252, 1)):
        deeper.from_menu("The Descent", "Enter a run")
        deeper.dial(252)
        deeper.press("a")
        deeper.choose(answer)
        assert (deeper.table.round.run, deeper.position["deal"]) == (run, RUNS[run][depth - 1])


def test_restarting_a_cleared_dungeon_asks_first_as_it_aids_the_run(player):
    player.win()
    player.press("start")
    player.choose("Restart")
    assert "The run will count as aided." in player.texts
    assert player.profile.current_round().help_level == UNAIDED
    player.choose("Yes")
    assert player.table.round.help_level == UNDONE


def test_a_restart_goes_back_to_the_health_that_was_carried_down(deeper):
    start = deeper.position
    deeper.follow_hints(6)
    deeper.from_menu("Restart")
    assert deeper.position == start


def test_a_solution_is_watched_from_the_health_that_was_carried_down(deeper):
    health = deeper.game.health()
    deeper.from_menu("Coach")
    deeper.point_at("Watch")
    assert "The run will count as aided." in deeper.texts
    deeper.choose("Watch", "Yes")
    watched = deeper.table.round
    assert (deeper.screen, watched.starting_health) == ("watch", health)
    assert deeper.game.status() == "won"


@pytest.mark.parametrize("labels", [("Back to winnable",), ("What went wrong", "Play on")])
def test_a_way_out_of_a_death_wins_from_the_health_that_was_carried_down(deeper, labels):
    deeper.play_badly()
    deeper.choose(*labels)
    assert deeper.table.game.health() == deeper.game.health()
    deeper.win()
    assert "Depth 2, aided." in deeper.texts


def test_the_coach_promises_no_win_to_a_player_too_weak_for_one(player):
    player.win()
    player.choose("Go down")
    dungeon = player.table.round
    dungeon.starting_health, dungeon.winnable_at = 1, None
    dungeon.forget_moves()
    player.open("scorpion", 5)
    player.descend(1)
    player.from_menu("Watch")
    assert player.toast == "No solution was found."
    player.press("start")
    player.play_badly()
    assert "Back to winnable" not in player.offered
    player.choose("What went wrong")
    assert "From 1 health, this dungeon" in player.texts

"""What counts as aided or seen, between free play, the journey, solutions and lessons."""

import pytest

from engine.notation import parse_move
from patience.play.records import layouts, rows
from patience.play.round import HINTED
from patience.play.settings import EASY_DEALS, MEDIUM_DEALS
from tests.player import DEATH, winning_line
from tests.saves.rig import Rig

# This is the deal of the first level of Scoundrel's journey. Level 0 means free play.
LEVEL_1 = 11334
LINE = winning_line("scoundrel", LEVEL_1)


def outcome(rig):
    """Return the last game's outcome, and whether any achievement has been earned."""
    last = rows.read(rig.profile.recent, layouts.RECENT_GAME)[-1]
    return last[layouts.OUTCOME], bool(rig.profile.achievements.data)


def stars(rig):
    """Return the stars earned on Scoundrel's first level."""
    return rig.module("patience.play.records.journey").stars_of(rig.profile, "scoundrel")[0]


def take_a_hint(rig):
    rig.referee.hint()
    rig.save()


@pytest.mark.parametrize("level", [0, 1])
def test_a_deal_that_is_new_to_the_player_is_won_unaided(level):
    rig = Rig()
    rig.deal("standard", LEVEL_1, level)
    rig.play(*LINE)
    assert outcome(rig) == (layouts.UNAIDED_WIN, True)


@pytest.mark.parametrize("moves", [len(LINE), 5], ids=["finished", "under way"])
@pytest.mark.parametrize(("first", "second"), [(1, 0), (0, 1), (1, 1), (0, 0)])
def test_a_deal_played_anywhere_is_seen_everywhere(first, second, moves):
    rig = Rig()
    rig.deal("standard", LEVEL_1, first)
    take_a_hint(rig)
    rig.play(*LINE[:moves])
    rig.deal("standard", LEVEL_1, second)
    rig.reboot()
    rig.play(*LINE)
    assert outcome(rig) == (layouts.AIDED_WIN, False)
    assert not second or stars(rig) == 3, "stars judge the attempt alone"


def test_finishing_a_deal_makes_it_seen_for_a_round_that_was_dealt_before():
    rig = Rig()
    rig.deal("standard", LEVEL_1)
    waiting = rig.profile.current_round()
    rig.deal("standard", LEVEL_1, 1)
    take_a_hint(rig)
    rig.play(*LINE)
    rig.deal("standard", 2, 2)
    rig.dealer.make_current(rig.profile, waiting)
    rig.play(*LINE)
    assert outcome(rig) == (layouts.AIDED_WIN, False)


def test_a_levels_own_loss_does_not_make_it_seen_if_it_is_undone():
    rig = Rig()
    rig.deal("standard", 1, 1)
    rig.play(*DEATH)
    rig.referee.undo(len(DEATH))
    assert not rig.profile.current_round().is_seen_level


def open_level_1(switch_on):
    """Return a new player who is at Scoundrel's first level, with animations off."""
    player = switch_on()
    player.choose("Settings", "Animations")
    player.press("b")
    player.choose("Journey", "Scoundrel")
    player.press("a")
    player.choose("Just play")
    return player


def test_copying_a_levels_solution_earns_stars_but_no_achievement(switch_on):
    player = open_level_1(switch_on)
    player.from_menu("Coach")
    player.choose("Watch")
    player.point_at("Yes")
    player.badge.tap("a")
    player.badge.run_until(lambda: player.screen == "watch")
    player.press("b")
    player.from_menu("Restart")
    player.play(*LINE)
    assert (player.screen, player.profile.achievements.data) == ("won", b"")
    assert player.profile.stars.data[1] == 3


def test_a_press_that_the_result_ignores_leaves_an_achievements_notice(switch_on):
    player = open_level_1(switch_on)
    player.play(*LINE[:-1])
    player.aim(parse_move(player.game, LINE[-1]))
    for _ in range(3):
        player.badge.tap("a")
        player.badge.run_for(300)
    player.badge.settle()
    assert (player.screen, player.toast[0]) == ("won", "★")
    player.press("down")
    assert not player.toast


def finish_lesson(player, title):
    player.from_menu("How to play", f"{title} Guided")
    play_lesson(player)


def play_lesson(player, most_moves=99):
    for button in ["select", "a"] * most_moves:
        if player.screen == "lesson":
            player.press(button)


def test_a_lesson_leads_back_to_the_level_of_one_who_plays_only_the_journey(switch_on):
    player = open_level_1(switch_on)
    player.play(*LINE[:2])
    level = player.position
    finish_lesson(player, "Scoundrel")
    assert player.position == level


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_lesson_does_not_change_the_grade_of_one_who_has_played(switch_on, is_finished):
    player = open_level_1(switch_on)
    if is_finished:
        finish_lesson(player, "Scorpion")
    else:
        player.from_menu("How to play", "Scorpion Guided")
        player.press("start")
    assert player.profile.deal_choice("scoundrel") == MEDIUM_DEALS


@pytest.mark.parametrize(("is_finished", "grade"), [(False, MEDIUM_DEALS), (True, EASY_DEALS)])
def test_only_a_finished_lesson_starts_a_newcomer_on_easy(switch_on, is_finished, grade):
    player = switch_on()
    player.choose("Scoundrel", "Teach me")
    while player.screen == "lesson":
        player.press(*(["select", "a"] if is_finished else ["start"]))
    assert player.profile.deal_choice("scoundrel") == grade
    assert any("Easy" in notice for notice in player.badge.app.context.notices) == is_finished


def test_a_lesson_left_half_way_has_shown_its_deal_and_deals_no_other_game(switch_on):
    player = open_level_1(switch_on)
    player.from_menu("How to play", "Scorpion Guided")
    play_lesson(player, 2)
    player.press("start")
    assert (player.screen, list(player.profile.rounds)) == ("table", ["scoundrel"])
    player.open("scorpion", 637)
    assert player.table.round.help_level == HINTED


def test_dealing_a_seen_deal_says_that_it_is_aided(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.enter_deal(2)
    assert "aided" not in player.toast
    player.enter_deal(1)
    assert "counts as aided" in player.toast

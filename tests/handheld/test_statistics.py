"""Tests that each game is counted once, and that help makes a win an aided one.

A tally lists played, won, won unaided, streak, best streak, best score and fewest moves.
"""

import pytest

from patience.ui.screen import FOOTER_Y
from tests.player import DEATH, winning_line
from tests.saves.rig import Rig

LINE = winning_line("scoundrel", 1)


def test_a_win_counts_once_whatever_is_undone_or_resumed(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*LINE)
    counted = [1, 1, 1, 1, 1, player.position["score"], len(LINE)]
    assert player.statistics("scoundrel") == counted
    player.from_menu("Restart")
    player.from_menu("Redo")
    player.badge.switch_on()
    assert player.screen == "won"
    player.choose("New deal")
    assert player.statistics("scoundrel") == counted


def test_a_loss_counts_once_and_a_rescue_turns_it_into_an_aided_win(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*LINE)
    player.enter_deal(1)
    player.play(*DEATH)
    player.press("b")
    player.play(DEATH[-1])
    assert player.statistics("scoundrel")[:5] == [2, 1, 1, 0, 1]
    player.badge.switch_on()
    player.choose("Try it again")
    player.play(*LINE)
    assert player.statistics("scoundrel")[:5] == [2, 2, 1, 2, 2]


def test_giving_up_asks_and_counts_as_a_loss_only_once_a_move_is_made(switch_on):
    player = switch_on("scorpion", 5, 1)
    player.from_menu("New deal")
    assert player.statistics("scorpion", 1)[0] == 0
    player.follow_hints(1)
    own = player.position
    player.press("start")
    player.choose("New deal", "Keep playing")
    assert player.position == own
    player.from_menu("Rules", "Classic")
    assert player.statistics("scorpion", 1)[:2] == [1, 0]
    assert player.statistics("scorpion", 0)[0] == 0


def test_a_hint_makes_a_win_aided_even_across_a_power_cut(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.press("select")
    player.badge.switch_on()
    player.play(*LINE)
    assert player.statistics("scoundrel")[:3] == [1, 1, 0]


def test_resetting_asks_first(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.press("start")
    player.choose("More", "Records", "Reset")
    player.press("a")
    assert player.statistics("scoundrel")[0] == 1
    player.press("a")
    player.choose("Yes")
    player.badge.switch_on()
    assert player.statistics("scoundrel")[0] == 0


def test_a_deal_whose_solution_was_watched_is_aided_when_it_is_entered_again(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.from_menu("Watch a solution")
    player.badge.run_for(2000)
    player.badge.switch_on()
    player.open("scoundrel", 2)
    player.enter_deal(1)
    player.play(*LINE)
    assert player.statistics("scoundrel")[:3] == [1, 1, 0]


def test_watching_after_an_unaided_win_leaves_it_unaided(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*LINE)
    player.from_menu("Watch a solution")
    player.badge.run_for(2000)
    assert player.table.referee.history.moves_made()
    player.badge.switch_on()
    assert (player.screen, player.profile.current_round().help_level) == ("won", False)
    assert player.statistics("scoundrel")[:3] == [1, 1, 1]


@pytest.mark.parametrize("retry", ["restarted", "dealt again"])
def test_a_retry_after_resetting_the_statistics_is_aided(retry):
    rig = Rig()
    rig.lose()
    rig.counting.reset_statistics(rig.profile)
    rig.save()
    rig.reboot()
    rig.referee.restart() if retry == "restarted" else rig.deal("standard", 1)
    rig.play(*LINE)
    assert rig.tally("standard")[:5] == [1, 1, 0, 1, 1]


@pytest.mark.parametrize(("others", "unaided"), [(19, 0), (20, 1)])
def test_the_last_20_deals_are_remembered(others, unaided):
    rig = Rig()
    rig.lose()
    rig.deal("standard", 2)
    for deal in range(1, others + 1):
        rig.deal("classic", deal)
        rig.counting.note_watched(rig.profile, rig.profile.current_round())
    rig.save()
    rig.reboot()
    rig.deal("standard", 1)
    rig.play(*LINE)
    assert rig.tally("standard")[1:3] == [1, unaided]


def test_a_deal_is_known_under_every_rule_set_of_its_game_and_in_no_other_game():
    rig = Rig()
    rig.deal("classic", 5)
    rig.play(*winning_line("scorpion", 5))
    for rules, is_aided in (("wasp", True), ("standard", False)):
        rig.deal(rules, 5)
        assert bool(rig.profile.current_round().help_level) == is_aided


def test_the_rows_of_the_grades_and_the_ungraded_add_up_on_a_page_that_fits(switch_on):
    player = switch_on()
    player.turn_off_animations()
    player.choose("Scoundrel", "Teach me")
    while player.screen == "lesson":
        player.press("select", "a")
    player.follow_hints()
    assert (player.screen, player.profile.current_round().grade) == ("won", 0)
    player.choose("New deal")
    player.play_badly()
    player.from_menu("Records", "Statistics")
    page_rows = player.badge.module("patience.screens.records.statistics").page_rows
    rows = page_rows(player.profile, [player.profile.current_round().rule_set])
    assert [(label.strip(), value) for label, value in rows[:5]] == [
        ("Free games won", "1 of 2, 50%"),
        ("Easy", "0 of 1, 0%"),
        ("Medium", "-"),
        ("Hard", "-"),
        ("Ungraded", "1 of 1, 100%"),
    ]
    above_footer = player.badge.screenshot().crop((0, FOOTER_Y - 3, 160, FOOTER_Y))
    assert len(rows) == 9 and len(above_footer.getcolors()) == 1

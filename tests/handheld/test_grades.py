"""Tests how the badge deals and shows games of each grade: easy, medium and hard."""

from types import SimpleNamespace

import pytest

from engine.cards import LAST_DEAL
from engine.variants import RULE_SETS
from patience.play import settings
from patience.play.round import UNGRADED
from sim.deal_tables import GRADES, read_grades, read_winnable
from tests.saves.rig import Rig, sample

# This maps each grade's number to the value of the Deals setting that asks for it.
CHOICES = dict(enumerate((settings.EASY_DEALS, settings.MEDIUM_DEALS, settings.HARD_DEALS), 1))

under_each_rule_set = pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rules: rules.name)


def deal_next(rig, rules):
    """Let the dealer pick a deal under the named rule set, and return the new round."""
    rig.dealer.deal(rig.profile, rig.rule_sets[rules])
    return rig.profile.current_round()


@pytest.fixture(scope="module")
def deals():
    """Return the badge's module that looks up deals in the asset pack."""
    return Rig().module("patience.play.deals")


@under_each_rule_set
def test_the_badge_finds_each_grades_ends_and_wraps_round(deals, rule_set):
    grades = read_grades(rule_set)
    for grade in GRADES.values():
        listed = [deal for deal in grades if grades[deal] == grade]
        for index in (0, 1, len(listed) // 2, -2, -1):
            deal = listed[index]
            assert deals.next_graded(rule_set, grade, deal - 1) == deal
            assert deals.next_graded(rule_set, grade, listed[index - 1]) == deal
            for near in (deal - 1, deal, deal + 1):
                assert deals.grade_of(rule_set, near) == grades.get(near, UNGRADED)
        assert deals.next_graded(rule_set, grade, 0) == listed[0]
        assert deals.next_graded(rule_set, grade, listed[-1] + listed[0]) == listed[1]
    assert deals.grade_of(rule_set, LAST_DEAL) == grades.get(LAST_DEAL, UNGRADED)


def test_a_rule_set_without_tables_has_no_winnable_or_graded_deal(deals):
    rule_set = SimpleNamespace(name="golf")
    assert (read_winnable(rule_set), read_grades(rule_set)) == ([], {})
    assert deals.first_winnable(rule_set, [5]) == 0
    assert deals.grade_of(rule_set, 5) == UNGRADED
    assert [deals.next_graded(rule_set, grade, 5) for grade in GRADES.values()] == [0, 0, 0]


@under_each_rule_set
def test_each_choice_deals_its_grade(rule_set):
    rig, grades = Rig(), read_grades(rule_set)
    for grade, choice in CHOICES.items():
        rig.change_setting(settings.DEALS, choice)
        for _ in range(5):
            game_round = deal_next(rig, rule_set.name)
            assert (grades[game_round.deal], game_round.grade, game_round.winnable_at) == (
                grade,
                grade,
                0,
            )


def test_none_repeats_until_its_grade_is_used_up_whatever_comes_between():
    rig, dealt = Rig(), []
    hard = [deal for deal, grade in read_grades(RULE_SETS[0]).items() if grade == GRADES["hard"]]
    for count in range(len(hard) + 3):
        if count % 100 == 0:
            rig.change_setting(settings.DEALS, settings.EASY_DEALS)
            deal_next(rig, "classic")
            rig.change_setting(settings.DEALS, settings.HARD_DEALS)
            deal_next(rig, "wasp")
            rig.save()
            rig.reboot()
        dealt.append(deal_next(rig, "classic").deal)
    assert sorted(dealt[: len(hard)]) == hard
    assert dealt[len(hard) :] == dealt[:3]


def test_winnable_and_any_reach_beyond_the_grades():
    rig, classic = Rig(), RULE_SETS[0]
    rig.change_setting(settings.DEALS, settings.WINNABLE_DEALS)
    dealt = {deal_next(rig, "classic").deal for _ in range(60)}
    assert dealt <= set(read_winnable(classic))
    assert not dealt <= read_grades(classic).keys()
    rig.change_setting(settings.DEALS, settings.ANY_DEALS)
    assert not {deal_next(rig, "classic").deal for _ in range(20)} <= set(read_winnable(classic))


def test_a_newcomer_is_playing_a_medium_deal_within_three_presses(switch_on):
    player = switch_on()
    player.press("a", "down", "a")
    assert (player.screen, player.table.round.grade) == ("table", GRADES["medium"])


def test_after_a_lesson_a_newcomer_is_dealt_easy(switch_on):
    player = switch_on()
    player.press("a", "a")
    while player.screen == "lesson":
        player.press("select", "a")
    player.from_menu("New deal")
    assert player.table.round.grade == GRADES["easy"]


def test_a_lesson_starts_only_its_own_game_on_easy_and_leaves_alone_a_choice_or_a_round():
    shared, own, seasoned = Rig(), Rig(), Rig()
    shared.change_setting(settings.DEALS, settings.HARD_DEALS)
    own.profile.choose_deals("scoundrel", settings.MEDIUM_DEALS)
    seasoned.lose()
    for rig in (shared, own, seasoned):
        choice = rig.profile.deal_choice("scoundrel")
        assert not rig.dealer.start_newcomer_on_easy(rig.profile, "scoundrel")
        assert rig.profile.deal_choice("scoundrel") == choice
    assert seasoned.dealer.start_newcomer_on_easy(seasoned.profile, "scorpion")
    assert seasoned.profile.deal_choice("scorpion") == settings.EASY_DEALS
    assert seasoned.profile.deal_choice("scoundrel") == settings.MEDIUM_DEALS


def test_each_game_keeps_its_own_choice_or_else_follows_the_shared_one():
    rig = Rig()
    rig.change_setting(settings.DEALS, settings.ANY_DEALS)
    rig.profile.choose_deals("scoundrel", settings.EASY_DEALS)
    assert rig.profile.deal_choice("scorpion") == settings.ANY_DEALS
    rig.profile.choose_deals("scorpion", settings.WINNABLE_DEALS)
    rig.profile.choose_deals("scoundrel", settings.HARD_DEALS)
    rig.save()
    assert rig.reboot() == []
    assert rig.profile.deal_choice("scorpion") == settings.WINNABLE_DEALS
    assert rig.profile.deal_choice("scoundrel") == settings.HARD_DEALS
    assert rig.profile.setting(settings.DEALS) == settings.ANY_DEALS


def test_a_kind_of_deal_from_a_later_version_is_not_overwritten():
    rig = Rig()
    rig.profile.choose_deals("scoundrel", settings.HARD_DEALS + 1)
    rig.save()
    rig.reboot()
    assert rig.save_writer.has_newer_save


def test_a_choice_saved_before_there_were_grades_is_kept():
    rig = Rig()
    rig.store(bytes(len(rig.file)), sample("format1-nvm"))
    rig.reboot()
    assert rig.profile.deal_choice("scorpion") == settings.WINNABLE_DEALS


def test_the_grade_is_chosen_on_the_row_that_deals_and_is_kept(switch_on):
    player = switch_on("scoundrel", 1)
    player.press("start")
    player.point_at("New deal")
    player.press("right", "a")
    assert player.table.round.grade == GRADES["hard"]
    player.badge.switch_on()
    assert player.table.round.grade == GRADES["hard"]
    player.from_menu("Title screen", "Scorpion", "Just play")
    assert player.table.round.grade == GRADES["medium"]


def test_the_title_chooses_the_grade_of_a_new_game(switch_on):
    player = switch_on()
    player.press("left", "a", "down", "a")
    assert player.table.round.grade == GRADES["easy"]

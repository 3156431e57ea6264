"""Tests kept deals: those that the player marks, to deal them again from a list."""

import struct

import pytest

from engine.variants import rule_sets_of
from patience.play.records import layouts
from patience.play.records.layouts import AIDED_WIN, DEFEAT, GIVEN_UP, UNAIDED_WIN
from sim.deal_tables import read_levels
from tests.player import DEATH
from tests.saves.rig import Rig

STANDARD = rule_sets_of("scoundrel")[0]


@pytest.fixture
def player(switch_on):
    """Provide a player who has just lost Scoundrel's deal 1."""
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*DEATH)
    return player


def kept(player):
    """Return the numbers of the kept deals, oldest first."""
    results = struct.iter_unpack(layouts.RESULT, player.profile.kept.data)
    return [result[layouts.DEAL] for result in results]


def test_select_on_a_result_keeps_its_deal_or_drops_it(player):
    for expected, words in (([1], "Kept,"), ([], "no longer kept")):
        player.press("select")
        assert words in player.toast
        player.badge.switch_on()
        assert kept(player) == expected
    player.from_menu("Records")
    assert "Kept deals" not in player.offered


def test_a_recent_game_is_kept_and_dealt_again_under_its_own_rules(player):
    player.open("scoundrel", 7, 2)
    player.play_badly()
    player.open("scorpion", 5)
    player.from_menu("Records", "Recent games")
    before = player.badge.screenshot()
    player.press("select", "down", "up")
    assert before != player.badge.screenshot() == player.fresh_picture()
    player.press("b")
    player.choose("Reset", "Yes", "Kept deals 1 of 20", "Scoundrel #7")
    game_round = player.table.round
    assert (game_round.rule_set.name, game_round.deal, game_round.has_moves) == ("frail", 7, False)


def test_a_kept_level_is_dealt_again_as_free_play(player):
    player.from_menu("Title screen", "Journey", "Scoundrel")
    player.press("a")
    player.play_badly()
    player.press("select")
    player.from_menu("Records", "Kept deals")
    player.press("a")
    assert (player.table.round.level, player.position["deal"]) == (
        0,
        read_levels("scoundrel")[0][1],
    )


def test_a_dungeon_cannot_be_kept(player):
    player.descend(1)
    player.play_badly()
    player.press("select")
    assert not kept(player) and not any("Keep" in text for text in player.texts)


def test_the_21st_deal_is_refused_until_another_is_dropped(player):
    others = list(range(101, 121))
    player.profile.kept.data = b"".join(
        struct.pack(layouts.RESULT, STANDARD.id, deal, 0, 0, DEFEAT, -9, 60) for deal in others
    )
    player.press("select")
    assert "kept 20 deals" in player.toast and kept(player) == others
    player.from_menu("Records", "Kept deals")
    player.press("select", "start", "select")
    assert kept(player) == others[:-1] + [1]


def test_a_dropped_deal_stays_in_view_but_is_dealt_only_once_it_is_kept_again(player):
    player.press("select")
    player.open("scoundrel", 5)
    player.follow_hints(1)
    player.from_menu("Records", "Kept deals")
    player.press("select", "a")
    assert (player.screen, kept(player)) == ("kept", [])
    assert "SELECT keeps it again" in player.toast
    player.press("select", "a", "b")
    assert (player.screen, player.labels) == ("kept", ["Scoundrel #1"])


def test_the_list_shows_the_best_on_a_deal_after_a_better_game_and_a_worse(player):
    player.press("select")
    player.from_menu("Records", "Kept deals")
    assert "Your best: lost, score -188" in player.texts
    player.press("a")
    player.win()
    best = f"Your best: aided win, score {player.position['score']}"
    player.from_menu("Records", "Kept deals", "Scoundrel #1")
    player.play(*DEATH)
    player.from_menu("Records", "Kept deals")
    assert best in player.texts


def test_a_win_is_best_and_then_the_higher_score_and_then_the_shorter_time():
    rig = Rig()
    recent = rig.module("patience.play.records.recent")
    rig.deal("standard", 1)
    game_round = rig.profile.current_round()
    best = [GIVEN_UP, layouts.NO_SCORE, 5]
    recent.toggle_kept(rig.profile, [STANDARD.id, 1, 0, game_round.grade, *best])
    for outcome, score, seconds, is_better in (
        (DEFEAT, -90, 10, True),
        (DEFEAT, -95, 5, False),
        (UNAIDED_WIN, 4, 300, True),
        (AIDED_WIN, 6, 400, True),
        (AIDED_WIN, 6, 350, True),
        (AIDED_WIN, 6, 351, False),
        (DEFEAT, 50, 1, False),
    ):
        game_round.seconds = seconds
        recent.add_result(rig.profile, game_round, outcome, score)
        best = [outcome, score, seconds] if is_better else best
        assert [result[layouts.OUTCOME :] for result in recent.kept_of(rig.profile)] == [best]
    # The same cards under other rules are another deal.
    rig.deal("strict", 1)
    recent.add_result(rig.profile, rig.profile.current_round(), UNAIDED_WIN, 20)
    assert recent.kept_of(rig.profile)[0][layouts.OUTCOME :] == best

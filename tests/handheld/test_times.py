"""Tests the figures on a result, the best times, and the chart of recent games."""

import struct

import pytest

from engine.variants import rule_sets_of
from patience.play.records import layouts
from patience.ui.art import GOLD, GREY, LIME, PALETTE, RED
from tests.player import DEATH, winning_line
from tests.saves.rig import Rig

BEST = "Best unaided time!"
OUTCOME_COLOURS = GREY, RED, LIME, GOLD


@pytest.fixture
def player(switch_on):
    player = switch_on()
    player.turn_off_animations()
    return player


def win_in(player, minutes, deal, hints=0):
    """Win a Scoundrel deal in a few seconds over this many minutes. Return the result's texts."""
    player.open("scoundrel", deal)
    player.follow_hints(hints)
    player.table.round.seconds = 60 * minutes
    player.win()
    return player.texts


def time_of_result(player):
    return "{}:{:02}".format(*divmod(player.profile.current_round().seconds, 60))


def test_a_result_has_its_time_moves_and_hints(player):
    player.open("scoundrel", 1)
    player.badge.run_for(65_000)
    player.play(*DEATH)
    assert time_of_result(player).startswith("1:0")
    assert f"{time_of_result(player)}, 2 moves, 0 hints" in player.texts
    player.press("b", "select", "select")
    player.play(DEATH[1])
    player.badge.switch_on()
    assert f"{time_of_result(player)}, 2 moves, 1 hint" in player.texts


def test_a_result_claims_no_time_or_hints_that_it_does_not_know(player):
    player.open("scoundrel", 1)
    player.table.round.is_partly_timed = True
    player.play(*DEATH)
    player.choose("Back to winnable")
    player.play_badly()
    moves = player.profile.current_round().open().moves_made()
    assert f"{moves} moves" in player.texts


def test_only_a_quicker_unaided_win_is_called_a_best(player):
    assert BEST in win_in(player, 5, 5)
    assert "Won unaided!" in win_in(player, 6, 7)
    assert "Won with help." in win_in(player, 1, 9, hints=1)
    assert BEST in win_in(player, 4, 1)
    best = time_of_result(player)
    player.badge.switch_on()
    player.choose("Records", "Times")
    rows = player.texts
    assert best in rows[rows.index("Standard") + 1]
    assert best not in rows[rows.index("Strict") + 1]


def test_each_rule_set_has_its_own_best_time_from_free_play_until_a_reset():
    rig = Rig()
    best_time = rig.module("patience.play.records.statistics").best_time
    for rules, deal, level, seconds in (
        ("classic", 5, 0, 300),
        ("wasp", 2, 0, 400),
        ("standard", 5, 1, 100),
    ):
        rig.deal(rules, deal, level)
        rig.profile.current_round().seconds = seconds
        rig.play(*winning_line(rig.rule_sets[rules].game, deal, rules))
    rig.reboot()
    rule_sets = [rig.rule_sets[name] for name in ("classic", "wasp", "standard")]
    assert [best_time(rig.profile, rule_set) for rule_set in rule_sets] == [300, 400, 0]
    rig.counting.reset_statistics(rig.profile)
    assert [best_time(rig.profile, rule_set) for rule_set in rule_sets] == [0, 0, 0]


def test_the_chart_has_a_bar_for_each_game_with_wins_above_the_line(player):
    player.choose("Records", "Times")
    assert "No games yet" in player.texts
    player.press("b")
    # The oldest two games have no time, as in a save from before times were kept.
    outcomes, times = [3, 2, 1, 0] * 5, [0, 0, *range(10, 190, 10)]
    rule_set_id = rule_sets_of("scorpion")[0].id
    player.profile.recent.data = b"".join(
        struct.pack(layouts.RECENT_GAME, rule_set_id, 5, 0, 0, outcome, 0) for outcome in outcomes
    )
    player.profile.recent_times.data = struct.pack("<18H", *times[2:])
    player.choose("Times")
    assert {"10 of last 20 won", "3:00"} <= set(player.texts)
    picture, line_y = player.badge.screenshot(), 35
    for index, (outcome, seconds) in enumerate(zip(outcomes, times, strict=True)):
        # The display keeps only the top five bits of each part of a colour.
        colour = [part >> 3 for part in PALETTE[2 * OUTCOME_COLOURS[outcome]].to_bytes(3)]
        column = {y: picture.getpixel((5 + 5 * index, y)) for y in range(14, 57)}
        bar = [y for y, pixel in column.items() if [part >> 3 for part in pixel] == colour]
        assert len(bar) == 2 + seconds // 10
        assert {y < line_y for y in bar} == {outcome >= layouts.AIDED_WIN}

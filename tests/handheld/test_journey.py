"""Tests the journey: each game's first 60 levels, their stars, and the map that they are on."""

import struct
from itertools import cycle

import pytest

from engine.catalogue import GAMES
from engine.variants import rule_sets_of
from patience.games.scoundrel.cards import picture_of
from patience.play.records.layouts import RECENT_GAME
from patience.play.round import JOURNEY
from patience.ui.art import HIGHLIGHT
from sim.deal_tables import read_levels
from tests.player import DEATH, winning_line
from tests.saves.rig import Rig

LEVELS = {game: read_levels(game) for game in GAMES}


def line_of(game, level):
    """Return the moves that win a level."""
    rule_set, deal = LEVELS[game][level - 1]
    return winning_line(game, deal, rule_set.name)


def begin(rig, level, game="scoundrel"):
    """Deal a level, and return the moves that win it."""
    rule_set, deal = LEVELS[game][level - 1]
    rig.deal(rule_set.name, deal, level)
    return line_of(game, level)


def stars(rig, game="scoundrel"):
    """Return the stars of each level, up to the last level that has any."""
    return list(
        rig.module("patience.play.records.journey").stars_of(rig.profile, game).rstrip(b"\0")
    )


def at_the_map(switch_on, won=b""):
    """Return a player at Scoundrel's map. `won` holds the stars of each level in order."""
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.give_stars(won)
    player.from_menu("Title screen", "Journey", "Scoundrel")
    return player


def slip(rig, line):
    """Take back one move at once, which does not count as help."""
    rig.play(line[0])
    rig.referee.undo()


def undo(rig, line):
    rig.play(*line[:4])
    rig.referee.undo(4)


def hint(rig, line):
    assert rig.referee.hint()


def watch(rig, line):
    rig.counting.note_watched(rig.profile, rig.profile.current_round().copy())


@pytest.mark.parametrize(("use_help", "earned"), [(slip, 3), (undo, 2), (hint, 1), (watch, 1)])
def test_stars_go_by_the_help_that_was_had_even_across_a_restart(use_help, earned):
    rig = Rig()
    line = begin(rig, 2)
    assert line[0] != "avoid", "which shows new cards"
    use_help(rig, line)
    rig.save()
    rig.reboot()
    rig.play(*line)
    assert stars(rig) == [0, earned]


def test_each_attempt_is_judged_afresh_and_the_best_stands():
    rig = Rig()
    for use_help, best in ((hint, 1), (undo, 2), (hint, 2), (lambda rig, line: None, 3)):
        line = begin(rig, 1)
        use_help(rig, line)
        rig.play(*line)
        assert stars(rig) == [best]


def test_levels_and_free_play_never_disturb_each_other():
    rig = Rig()
    rig.deal("standard", 1)
    rig.play(DEATH[0])
    rig.play(*begin(rig, 1))
    rig.play(*begin(rig, 2)[:3])
    rig.play(*begin(rig, 3)[:5])
    rig.play(*begin(rig, 1, "scorpion")[:2])
    rig.reboot()
    assert rig.tally("standard")[:2] == [0, 0]
    rig.dealer.resume(rig.profile, "scoundrel")
    rig.play(DEATH[1])
    rig.deal("frail", 9)
    rig.reboot()
    assert rig.tally("standard")[:2] == [1, 0]
    rounds = [rig.dealer.round_of(rig.profile, game, JOURNEY) for game in GAMES]
    assert [(game_round.level, game_round.open().moves_made()) for game_round in rounds] == [
        (1, 2),
        (3, 5),
    ]


def test_a_cut_at_any_step_keeps_both_rounds_and_counts_a_level_once():
    rig = Rig()
    rig.deal("standard", 1)
    rig.play(DEATH[0])
    rig.every_cut(lambda: begin(rig, 1))
    line = line_of("scoundrel", 1)
    rig.every_cut(lambda: rig.play(line[0]))
    rig.play(*line[1:-1])
    assert rig.every_cut(lambda: rig.play(line[-1])) > 34
    assert (stars(rig), len(rig.profile.recent.data)) == ([3], 8)
    rig.every_cut(lambda: (rig.dealer.resume(rig.profile, "scoundrel"), rig.save()))
    assert (rig.profile.current_round().deal, rig.referee.history.moves_made()) == (1, 1)


@pytest.mark.parametrize(("won", "last_open"), [(b"", 3), (b"\1", 4), (b"\0\0\1", 6)])
def test_three_levels_past_the_furthest_win_are_open(switch_on, won, last_open):
    player = at_the_map(switch_on, won)
    player.badge.app.screen.cursor = last_open + 1
    player.press("a")
    assert (player.screen, player.toast[:6]) == ("journey", "Locked")
    player.badge.app.screen.cursor = last_open
    player.press("a")
    game_round = player.table.round
    assert (game_round.level, game_round.deal) == (last_open, LEVELS["scoundrel"][last_open - 1][1])


def test_the_arrows_follow_the_road_to_its_end(switch_on):
    player, seen = at_the_map(switch_on), []
    for level in range(1, 61):
        seen.append(player.badge.app.screen.cursor)
        player.press("left" if (level - 1) // 5 % 2 else "right")
    assert seen + [player.badge.app.screen.cursor] == [*range(1, 61), 60]


def test_each_new_rule_set_comes_with_a_word(switch_on):
    names = [rule_set for rule_set, _ in LEVELS["scoundrel"]]
    for rule_set in rule_sets_of("scoundrel")[1:]:
        player = at_the_map(switch_on, b"\1" * names.index(rule_set))
        player.press("a")
        question = player.badge.app.visit.route
        assert (question.title, question.text) == ("New rules: " + rule_set.title, rule_set.summary)
        player.press("a")
        assert player.table.round.rule_set.name == rule_set.name


def test_a_level_lost_and_tried_again_earns_three_stars_and_leads_to_the_next(switch_on):
    player = at_the_map(switch_on)
    player.press("a", "select")
    player.play_badly()
    player.choose("Try it again")
    player.play(*line_of("scoundrel", 1))
    player.badge.switch_on()
    player.choose("Next level")
    assert (player.table.round.level, player.profile.stars.data[1:3]) == (2, b"\3\0")
    player.from_menu("Title screen", "Scoundrel")
    assert (player.table.round.level, player.position["deal"]) == (0, 1)


@pytest.mark.parametrize("labels", [("Back to winnable",), ("What went wrong", "Play on")])
def test_a_way_out_of_a_loss_is_a_hint(switch_on, labels):
    player = at_the_map(switch_on)
    player.press("a")
    player.play_badly()
    player.choose(*labels)
    player.play(*player.line_from_here())
    assert player.profile.stars.data[1] == 1


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_lesson_offered_on_the_map_leads_back_to_the_level(switch_on, is_finished):
    player = switch_on()
    player.choose("Journey", "Scoundrel")
    player.press("right", "a", "a")
    buttons = cycle(("select", "a") if is_finished else ("start",))
    while player.screen == "lesson":
        player.press(next(buttons))
    assert player.screen == "journey"
    player.press("a")
    assert (player.table.round.level, player.table.round.help_level) == (2, 0)


def pages_drawn(player, buttons):
    """Return how many presses redraw the page. Each must leave what a fresh drawing would."""
    canvas, count = player.badge.app.screen.canvas, 0
    for button in buttons:
        # This blot stays unless the page is drawn again.
        canvas.fill(0, 20, 1, 1, HIGHLIGHT)
        canvas.show()
        blot = player.badge.screenshot().getpixel((0, 20))
        player.press(button)
        picture, fresh = player.badge.screenshot(), player.fresh_picture()
        count += picture.getpixel((0, 20)) != blot
        picture.putpixel((0, 20), fresh.getpixel((0, 20)))
        assert picture.tobytes() == fresh.tobytes()
    return count


@pytest.mark.parametrize("game", GAMES)
def test_a_step_on_the_map_draws_scenery_only_in_a_new_land(switch_on, game):
    player = switch_on(game, 1)
    player.give_stars(b"\3\0\1\2" * 3)
    player.from_menu("Title screen", "Journey", game.title() + " 1-60")
    buttons = ["up", "left", "right", "right", *["down"] * 10, *["left"] * 3]
    assert pages_drawn(player, buttons) == 2
    assert player.badge.app.screen.cursor == 60


def test_the_traveller_stands_before_the_next_level_wherever_the_cursor_is(switch_on):
    def road_before_level_3(won):
        player = at_the_map(switch_on, won)
        player.press("down")
        x, y, _, _ = player.badge.module("patience.screens.journey.level_map").box_of(3)
        return player.badge.screenshot().crop((x - 10, y, x, y + 10)).tobytes()

    assert road_before_level_3(b"\1") == road_before_level_3(b"\1\1\1")
    assert road_before_level_3(b"\1") != road_before_level_3(b"\1\1")


def test_recent_games_show_emblem_grade_and_outcome_on_every_page(switch_on):
    player = switch_on("scoundrel", 1)
    player.profile.recent.data = b"".join(
        struct.pack(RECENT_GAME, rule_sets_of(game)[0].id, 7, 0, kind, kind, 20)
        for game in [*GAMES, GAMES[0]]
        for kind in range(4)
    )
    player.from_menu("Records", "Recent games")
    assert pages_drawn(player, ["up", "up", *["down"] * 6]) == 2
    picture = player.badge.screenshot()

    def looks(left, right, rows):
        tops = [player.badge.app.screen.TOP + 11 * row for row in rows]
        return len({picture.crop((left, y, right, y + 10)).tobytes() for y in tops})

    assert looks(0, 12, range(7)) == 2
    assert looks(101, 110, range(4)) == 4
    assert looks(140, 152, range(7)) == 4


def test_the_escape_shows_the_weapon_and_the_health_that_were_left(switch_on):
    weapons = set()
    for deal in (1, 5, 7, 9):
        player = switch_on("scoundrel", deal)
        player.turn_off_animations()
        player.play(*winning_line("scoundrel", deal))
        game, picture = player.badge.app.screen.context.referee().game, player.fresh_picture()
        weapons.add((picture_of(game.weapon()), picture.crop((28, 8, 54, 30)).tobytes()))
        assert f"Score {game.health()}: your health." in player.texts
    facts, looks = zip(*weapons, strict=True)
    assert len(set(facts)) == len(set(looks)) == len(weapons) > 1

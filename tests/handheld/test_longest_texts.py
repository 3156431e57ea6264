"""Tests that the longest figures and names that play can bring keep clear of each other.

The `switch_on` fixture also catches any text that runs off the right side of the screen.
"""

import struct
from itertools import combinations

import pytest

from engine.catalogue import GAMES
from engine.variants import RULE_SETS, find_rule_set, rule_sets_of
from patience.play.profile import game_id
from patience.play.records import layouts
from patience.play.round import MEDIUM
from patience.ui.surface import HEIGHT, LINE_HEIGHT
from sim.bench.full_records import fill_records
from sim.commands.play import show_table
from tests.player import winning_line

LONG_TIME = 100 * 60
LONG_RULES = find_rule_set("scorpion", "two-down-wasp")
STANDARD = rule_sets_of("scoundrel")[0]
# Lines of text whose tops are nearer than this are side by side.
LEAST_PITCH = 6


@pytest.fixture
def player(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    fill_records(player.profile)
    player.profile.statistics.data = player.profile.results.data = b""
    return player


def check(player, *expected):
    """Check that the screen has texts with these parts, and that no two of its texts touch."""
    placed = {each for each in player.placed_texts() if each[0].strip("★")}
    assert all(any(part in text for text, _, _, _ in placed) for part in expected), placed
    assert all(left >= 0 for _, left, _, _ in placed)
    for one, other in combinations(sorted(placed, key=lambda each: each[1]), 2):
        assert abs(one[3] - other[3]) >= LEAST_PITCH or one[2] < other[1], (one, other)


def deal_level(player, rule_set, deal, level):
    variants = player.badge.module("engine.variants")
    rules = next(it for it in variants.rule_sets_of(rule_set.game) if it.name == rule_set.name)
    player.badge.module("patience.play.dealer").deal(player.profile, rules, deal, level)
    show_table(player.badge)


def make_it_long(player):
    """Show the result again, as that of a game of 100 minutes, 157 moves and 157 hints."""
    game_round = player.profile.current_round()
    game_round.seconds, game_round.hints = LONG_TIME, 157
    player.badge.app.context.referee().history.moves_made = lambda: 157


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_won", [False, True])
def test_a_result(player, game, is_won):
    player.open(game, 5)
    if is_won:
        player.hurry_through(winning_line(game, 5))
    else:
        player.play_badly()
    make_it_long(player)
    check(player, "100:00  157 MOVES  157 HINTS")
    picture_right = 52
    assert all(left >= picture_right for text, left, _, _ in player.placed_texts() if "157" in text)


def test_level_120_under_the_longest_rules(player):
    deal_level(player, LONG_RULES, 5, 120)
    player.press("start")
    check(player, "Level 120, Two-down Wasp")
    battery_x = 140
    assert all(right < battery_x for _, _, right, y in player.placed_texts() if y < LINE_HEIGHT)
    player.choose("Title screen", "Journey")
    check(player, "in level 120", "180/180")
    player.press("a")
    check(player, "Level 120", "Under way")


def test_the_longest_caption_of_a_map(switch_on):
    canvas = switch_on().badge.app.context.canvas
    canvas.text(3, 0, f"Level 100: {LONG_RULES.title}, Medium", 1)


def test_scoundrels_last_level_with_its_par(player):
    deal_level(player, find_rule_set("scoundrel", "no-retreat"), 5, 60)
    player.from_menu("Title screen", "Journey")
    check(player, "Scoundrel, in level 60")
    player.press("a")
    for level in (60, 2):
        player.badge.app.screen.cursor = level
        check(player, "best 20 ♥")


def test_depth_12_of_the_last_run(player):
    player.profile.best_depths.data = struct.pack(layouts.BEST_DEPTHS, game_id("scoundrel"), 12, 12)
    player.descend(31999)
    player.table.round.depth = 12
    check(player, "Depth 12")
    player.press("start")
    check(player, "Depth 12 of run 31999")
    player.choose("The Descent")
    check(player, "Resume run 31999", "unaided 12, aided 12")
    player.press("start")
    player.win()
    check(player, "Depth 12, unaided.", "to depth 13")
    player.choose("Go down")
    player.play_badly()
    check(player, "Your best unaided depth!")


def test_every_achievements_caption(player):
    player.from_menu("Records", "Achievements")
    for _ in range(layouts.ACHIEVEMENTS):
        player.press("down")
    check(player, "22 of 22")


def test_the_records(player):
    results = 7 * [
        (LONG_RULES.id, 31999, 120, MEDIUM, layouts.AIDED_WIN, 100, LONG_TIME),
        (STANDARD.id, 28888, 60, MEDIUM, layouts.DEFEAT, -188, LONG_TIME),
        (STANDARD.id, 28888, 0, MEDIUM, layouts.UNAIDED_WIN, 20, LONG_TIME),
    ]
    results, profile = results[: layouts.RECENT_LIMIT], player.profile
    for record, layout, contents in (
        (profile.recent, layouts.RECENT_GAME, [result[:-1] for result in results]),
        (profile.recent_times, layouts.RECENT_TIME, [result[-1:] for result in results]),
        (profile.kept, layouts.RESULT, [(*it[:2], 0, *it[3:]) for it in results]),
        (profile.best_times, layouts.BEST_TIME, [(it.id, LONG_TIME) for it in RULE_SETS]),
    ):
        record.data = b"".join(struct.pack(layout, *row) for row in contents)
    player.from_menu("Records", "Times")
    player.press("left")
    check(player, "Two-down Wasp", "Wasp II", "100:00", "of last 20")
    for label in ("Recent", "Kept"):
        player.press("b")
        player.choose(label)
        player.press("down")
        check(player, "Two-down Wasp, Medium", "score 100", "100:00")
        # A row's steps, which show its grade, lie between its name and its time.
        rows = [each for each in player.placed_texts() if LINE_HEIGHT < each[3] < 90]
        assert all(right <= 101 or left >= 110 for _, left, right, _ in rows), rows


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["free play", "level", "dungeon"])
def test_the_pause_menu_and_the_title_are_one_page_each(player, game, kind):
    player.open(game, 5)
    if kind == "level":
        deal_level(player, rule_sets_of(game)[0], 5, 60)
    elif kind == "dungeon":
        player.descend(1)
    player.press("start")
    for label in ("Title screen", "Journey", None):
        menu = player.badge.app.screen
        assert len(menu.items) <= menu.ROWS
        assert menu.TOP + len(menu.items) * LINE_HEIGHT <= HEIGHT
        if label:
            player.choose(label)

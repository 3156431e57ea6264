"""Compares screens with the PNGs in tests/screens. `pytest --record-screens` rewrites them."""

import struct
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from engine.variants import RULE_SETS
from patience.games.scorpion.fitting import KIND_MASK, KIND_SHIFT, MORE_ABOVE
from patience.play.records import layouts
from patience.ui import art
from sim.build.forms import line_map
from tests.cases import LONG_COLUMN, slow
from tests.player import DEATH, winning_line


def keys(text):
    return lambda player: player.press(*text.split())


def menu(*labels):
    return lambda player: player.from_menu(*labels)


def choose(*labels):
    return lambda player: player.choose(*labels)


def rules(title):
    return menu("Rules", title)


def deal(number):
    return lambda player: player.enter_deal(number)


def stars(levels, road=0):
    return lambda player: player.give_stars(levels, road)


def enter_journey(title):
    return lambda player: (player.from_menu("Title", "Journey", title), player.press("a"))


def careless(player):
    player.play_badly()


def die(player):
    player.play(*DEATH)


def hints(count):
    return lambda player: player.follow_hints(count)


def no_animations(player):
    player.turn_off_animations()


def long_column(player):
    """Play until all 52 cards are in one column."""
    for move in LONG_COLUMN["moves"]:
        if 52 not in map(len, player.position["columns"]):
            player.play(move)


def scrolled_column(player):
    """Follow the win of Wasp's deal 2 until a column has too many rows for the screen."""
    for move in winning_line("scorpion", 2, 1):
        rows = [row for column in player.table.columns for row in column.rows]
        if any(row >> KIND_SHIFT & KIND_MASK == MORE_ABOVE for row in rows):
            return
        player.play(move)


def change(*settings):
    return lambda player: player.change(*settings)


def win(name):
    return lambda player: player.play(*winning_line(name, 5))


def descend(run):
    return lambda player: player.descend(run)


def clear_dungeon(player):
    player.win()


def month_of_games(player):
    """Give the player a mixture of recent games with their times, some kept, and best times."""
    games = [
        (rule_set.id, 1000 * number + 7, 0, number % 4, number * 7 % 11 % 4, 12)
        for number, rule_set in enumerate(2 * RULE_SETS)
    ]
    times = [(90 + number * 137 % 400,) for number in range(len(games))]
    profile = player.profile
    for record, layout, contents in (
        (profile.recent, layouts.RECENT_GAME, games),
        (profile.recent_times, layouts.RECENT_TIME, times),
        (profile.kept, layouts.RESULT, [games[index] + times[index] for index in (1, 8, 15, 18)]),
        (profile.best_times, layouts.BEST_TIME, [(games[0][0], 187), (games[3][0], 642)]),
    ):
        record.data = b"".join(struct.pack(layout, *row) for row in contents)


def crash(player):
    """Make the table raise an exception, which brings up the crash screen."""
    player.expects_errors = True

    def fail(button):
        raise IndexError("list index out of range")

    # A real traceback's line would change the picture at every edit of that file.
    rows = [row.split() for row in line_map(player.badge.linked).splitlines()]
    unit, before, _ = next(row for row in rows if row[-1] == "lib/patience/app.py")
    call = f'  File "{unit}.mpy", line {int(before) + 57}, in a0'
    player.badge.interpreter.load("traceback").format_exception = lambda error: [call]
    player.table.press = fail
    player.press("a")
    player.badge.errors.clear()


# Each scene is a game and a deal to open, or None for the title, and then its steps. A step is a
# function of the player. The functions above either are steps or return them.
SCENES = {
    "title": (None, None),
    "offer": (None, None, keys("a")),
    "lesson": (None, None, keys("down a a a")),
    "lesson_scorpion": (None, None, keys("a a a a a")),
    "how_to": (None, None, choose("How to")),
    "help": (None, None, choose("How to", "Scorpion Rules"), keys("a")),
    "help_runs": (None, None, choose("How to", "Scorpion Controls"), keys("a a a a")),
    "help_frail": ("scoundrel", 1, rules("Frail"), menu("How to", "Scoundrel Rules")),
    "journeys": (None, None, choose("Journey")),
    "journey": ("scorpion", 5, stars(b"\3\3\2\0\1\3\2"), menu("Title", "Journey", "Scorpion 1")),
    "journey_rules": ("scoundrel", 1, stars(b"\1" * 10), enter_journey("Scoundrel")),
    "level_won": ("scoundrel", 1, no_animations, enter_journey("Scoundrel"), hints(99), keys("up")),
    "settings": (None, None, keys("up a")),
    "scorpion": ("scorpion", 5),
    "scorpion_hint": ("scorpion", 5, hints(44), keys("select")),
    "scorpion_gap": ("scorpion", 5387, keys("a a right right a")),
    "scorpion_looking": (
        "scorpion",
        5,
        no_animations,
        hints(44),
        keys("down left left left up up"),
    ),
    "scorpion_finished": ("scorpion", 5, no_animations, hints(51)),
    "scorpion_long": ("scorpion", 717, long_column),
    "scorpion_scrolled": ("scorpion", 1, no_animations, rules("Wasp"), deal(2), scrolled_column),
    "scorpion_wasp": ("scorpion", 1, no_animations, rules("Wasp"), deal(1357), keys("a " * 14)),
    "scorpion_redo": ("scorpion", 637, keys("a a a b b")),
    "scorpion_dead_end": ("scorpion", 1),
    "scorpion_won": ("scorpion", 5, win("scorpion")),
    "scorpion_lost": ("scorpion", 1, hints(99)),
    "scorpion_final": ("scorpion", 1, no_animations, hints(99), choose("Look")),
    "scorpion_two_colours": ("scorpion", 5, no_animations, change("Deck"), hints(44)),
    "scorpion_contrast": ("scorpion", 5, no_animations, change("High contrast"), hints(44)),
    "scoundrel": ("scoundrel", 1, hints(7), keys("right")),
    "scoundrel_avoid": ("scoundrel", 1, keys("right right")),
    "scoundrel_deadly": ("scoundrel", 1, keys("left left a right right a")),
    "scoundrel_contrast": ("scoundrel", 16678, change("High contrast", "Deck"), keys("a right")),
    "scoundrel_won": ("scoundrel", 5, win("scoundrel")),
    "scoundrel_lost": ("scoundrel", 1, die),
    "tracker": ("scoundrel", 1, no_animations, hints(25), menu("Tracker")),
    "watch": ("scoundrel", 5, menu("Watch"), keys("left left left")),
    "menu": ("scoundrel", 1, keys("a b start")),
    "coach": ("scoundrel", 1, die, menu("Coach"), keys("down down")),
    "menu_level": ("scorpion", 5, enter_journey("Scorpion 1"), keys("start")),
    "more": ("scorpion", 1, menu("More")),
    "give_up": ("scorpion", 5, keys("a start"), choose("New deal")),
    "number": ("scorpion", 617, menu("Enter a deal")),
    "rules": ("scorpion", 5, menu("Rules"), keys("down")),
    "statistics": ("scoundrel", 5, win("scoundrel"), choose("Records", "Statistics")),
    "recent": ("scoundrel", 5, no_animations, win("scoundrel"), choose("Records", "Recent")),
    "achievements": (
        "scoundrel",
        5,
        no_animations,
        win("scoundrel"),
        choose("Records", "Achievements"),
    ),
    "what_went_wrong": ("scorpion", 5, careless, choose("What went")),
    "turning_point": ("scorpion", 5, no_animations, careless, choose("What went", "Show")),
    "blockers": ("scorpion", 5, no_animations, careless, choose("What went", "Show"), keys("a")),
    "never_winnable": ("scorpion", 1, no_animations, hints(99), choose("What went")),
    "scoundrel_went_wrong": ("scoundrel", 1, die, choose("What went")),
    "scoundrel_frail": ("scoundrel", 1, rules("Frail"), deal(1), hints(7)),
    "scoundrel_strict": ("scoundrel", 1, rules("Strict"), deal(1), hints(7)),
    "scoundrel_no_retreat": ("scoundrel", 1, rules("No retreat"), deal(1), keys("right right")),
    "statistics_all": (
        "scoundrel",
        1,
        die,
        rules("Frail"),
        careless,
        menu("Records", "Stat"),
        keys("right"),
    ),
    "wasp_grade": ("scorpion", 1, rules("Two-down Wasp")),
    "level_lost": ("scoundrel", 1, enter_journey("Scoundrel"), careless),
    "title_resume": ("scorpion", 5, enter_journey("Scorpion 1"), menu("Title"), keys("down")),
    "scorpion_2": ("scorpion", 1, rules("Scorpion II"), deal(5)),
    "second_road": (
        "scorpion",
        5,
        stars(b"\3\2\3", 1),
        menu("Title", "Journey"),
        keys("a left left left"),
    ),
    "journey_par": (
        "scoundrel",
        1,
        no_animations,
        enter_journey("Scoundrel"),
        hints(99),
        choose("Journey map"),
        keys("left"),
    ),
    "help_par": (None, None, choose("How to", "Scoundrel Rules"), keys("a a a a")),
    "help_descent": (None, None, choose("How to", "Scoundrel Rules"), keys("a a a a a")),
    "descent": (None, None, no_animations, descend(1), clear_dungeon, choose("The Descent")),
    "run_number": (None, None, choose("Journey", "The Descent", "Enter a run")),
    "dungeon": (None, None, no_animations, descend(1), clear_dungeon, choose("Go down")),
    "dungeon_won": (None, None, no_animations, descend(1), clear_dungeon),
    "dungeon_lost": (None, None, no_animations, descend(1), careless),
    "records": (None, None, month_of_games, choose("Records")),
    "times": (None, None, month_of_games, choose("Records", "Times")),
    "recent_full": (None, None, month_of_games, choose("Records", "Recent")),
    "kept": (None, None, month_of_games, choose("Records", "Kept")),
    "self_test": ("scorpion", 5, menu("Self-test"), keys("a left")),
    "crash": ("scorpion", 5, crash),
}


@pytest.mark.parametrize("name", SCENES)
def test_screen(switch_on, request, name):
    game, deal, *steps = SCENES[name]
    player = switch_on(game, deal)
    for step in steps:
        step(player)
    path = Path(__file__).parents[1] / "screens" / f"{name}.png"
    if request.config.getoption("--record-screens"):
        player.badge.screenshot().save(path, optimize=True)
    with Image.open(path) as expected:
        assert not ImageChops.difference(player.badge.screenshot(), expected).getbbox()


@pytest.mark.parametrize(("game", "deal"), [("scorpion", 717), ("scoundrel", 3)])
@pytest.mark.parametrize("most_moves", [10, slow(None)])
def test_a_partly_redrawn_table_equals_a_fresh_one_after_every_press(
    switch_on, game, deal, most_moves
):
    player = switch_on(game, deal)
    press = player.press

    def press_and_compare(*buttons):
        for button in buttons:
            press(button)
            if player.screen == "table":
                assert player.badge.screenshot() == player.fresh_picture()

    player.press = press_and_compare
    line = LONG_COLUMN["moves"] if game == "scorpion" else winning_line(game, deal)
    player.play(*line[:most_moves])
    assert player.screen == ("table" if most_moves else "won")


def glyph(font, code):
    """Return the (x, y) of every inked pixel of a character."""
    left, right = font.edges[code], font.edges[code + 1]
    return {
        (x - left, y) for x in range(left, right) for y in range(font.height) if font.sheet[x, y]
    }


@pytest.mark.parametrize("font", ["small", "normal"])
def test_8_b_and_0_differ(switch_on, font):
    font = getattr(switch_on().badge.app.context.canvas.style, font)
    for one, other in combinations(b"8B0", 2):
        assert len(glyph(font, one) ^ glyph(font, other)) >= 3


@pytest.mark.parametrize("font", ["small", "normal", "big"])
def test_suits_differ_by_shape_alone(switch_on, font):
    font = getattr(switch_on().badge.app.context.canvas.style, font)
    shapes = [glyph(font, suit) for suit in range(4)]
    for one, other in combinations(shapes, 2):
        assert len(one ^ other) >= 6


@pytest.mark.parametrize("contrast", [0, 1])
def test_every_suit_stands_out_from_its_card_in_grey(contrast):
    def luminance(colour):
        parts = [(part / 255) ** 2.2 for part in art.PALETTE[2 * colour + contrast].to_bytes(3)]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for ink in art.FOUR_COLOUR_DECK:
        for paper in (art.PAPER, art.HIGHLIGHT):
            assert luminance(paper) / luminance(ink) >= 3.5

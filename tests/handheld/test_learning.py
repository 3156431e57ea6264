"""Tests the guided lessons and the help pages, and that all text fits the screen."""

import ast
import re

import pytest

from engine.catalogue import GAMES, new_solver, title_of
from engine.variants import RULE_SETS, rule_sets_of
from sim import DRIVE

# Texts that match this go to the serial console, and need not fit the screen.
CONSOLE_ONLY = "PyGamer|could not make|record holds|format 1"
DATA = DRIVE / "sim/assets"


@pytest.mark.parametrize("name", GAMES)
def test_the_lesson_becomes_a_game_that_can_be_won(switch_on, name):
    heading, *steps = (DATA / f"{name}_lesson.txt").read_text(encoding="utf-8").splitlines()
    deal = heading.split("|")[0]
    player = switch_on()
    player.choose(title_of(name), "Teach me")
    for step in steps:
        move, *words = step.split("|")
        assert player.toast == "\n".join(words)
        if move:
            player.play(move)
    assert (player.screen, player.position["deal"]) == ("table", int(deal))
    # Following the cursor cannot lose for a while.
    for _ in range(9):
        assert new_solver(name).solve(player.game, 5_000) == "won"
        assert "Dead end" not in player.toast
        player.press("a")


def test_the_lesson_is_offered_once(switch_on):
    player = switch_on()
    player.choose("Scorpion")
    assert player.labels == ["Teach me", "Just play"]
    player.press("b", "a")
    assert player.screen == "table"


def test_another_move_is_turned_down_and_the_cursor_shows_the_way(switch_on):
    player = switch_on()
    player.choose("Scoundrel", "Teach me")
    player.press("right", "a")
    assert player.toast.startswith("Not that one")
    assert player.position["room"] == ["5D", "3S", "6H", "9C"]
    player.press("a")
    assert player.position["weapon"] == "5D"


def test_leaving_the_lesson_deals_an_ordinary_game(switch_on):
    player = switch_on()
    player.choose("Scorpion", "Teach me")
    player.press("start")
    assert (player.screen, player.table.round.help_level) == ("table", False)


def test_a_lesson_costs_no_game_under_way(switch_on):
    player = switch_on("scorpion", 5)
    player.press("a")
    own = player.position
    player.from_menu("How to play", "Scorpion Guided")
    player.press("a", "start")
    assert player.position == own
    assert player.statistics("scorpion")[0] == 0


def opened_help(switch_on, rule_set, topic):
    """Return a player who is reading a topic of the help, with this rule set in play."""
    player = switch_on()
    player.turn_off_animations()
    player.open(rule_set.game, 5, rule_sets_of(rule_set.game).index(rule_set))
    player.from_menu("How to play", f"{title_of(rule_set.game)} {title_of(topic)}")
    return player


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set.name)
def test_help_is_true_for_each_rule_set(switch_on, rule_set):
    topics = ("rules", "controls", "strategy")
    screens = [opened_help(switch_on, rule_set, topic).badge.app.screen for topic in topics]
    text, name = " ".join(line for screen in screens for line in screen._lines()), rule_set.name
    assert "@rules" in text and "?" not in text
    if rule_set.game == "scorpion":
        is_wasp = "wasp" in name
        claims = {"column takes any card": is_wasp, "column takes a King": not is_wasp}
    else:
        claims = {
            "with 20": name != "frail",
            "up to 20": name != "frail",
            "up to 14": name == "frail",
        }
        claims |= {"that value or": name != "strict", "of a lower value": name == "strict"}
        claims |= dict.fromkeys(("may avoid", "Avoid big", "avoids it"), name != "no-retreat")
    assert {claim: claim in text for claim in claims} == claims


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set.name)
@pytest.mark.parametrize("topic", ["rules", "controls", "strategy"])
def test_every_line_of_help_fits_and_has_its_glyphs(switch_on, rule_set, topic):
    """The `switch_on` fixture catches a line that runs off the side."""
    player = opened_help(switch_on, rule_set, topic)
    text = " ".join(player.badge.app.screen._lines())
    for _ in range(text.count(" = ") + 1):
        assert player.screen == "help"
        assert player.badge.app.screen._y <= 118, "the text runs into the footer"
        player.press("a")
    assert player.screen == "how-to"
    edges = player.badge.app.context.canvas.style.normal.edges
    letters = {ord(letter) for letter in text if letter.isascii()} - set(b"\n*@")
    assert all(edges[letter + 1] > edges[letter] for letter in letters)


def test_every_message_fits_the_screen(switch_on):
    """This takes every text in the board's code, however rare, and each rule set's summary."""
    canvas = switch_on().badge.app.context.canvas
    lines = {line for rule_set in RULE_SETS for line in rule_set.summary.split("\n")}
    for path in (DRIVE / "lib").rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in set(ast.walk(tree)) - docstrings:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                lines |= set(node.value.replace("|", "\n").splitlines())
    sentences = [line for line in lines if " " in line.strip()]
    sentences = [line for line in sentences if not re.search(CONSOLE_ONLY, line)]
    assert len(sentences) > 150
    for line in sentences:
        canvas.show_message(line + ".")

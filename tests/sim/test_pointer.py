"""Tests the pointer handlers, which turn the mouse's actions into presses of the badge's buttons.

These tests call the window's controls directly, with no window, so they can try more positions than
real events would have time for. Points are in the badge's pixels.
"""

import math
import random

import pytest

from engine import scoundrel
from engine.notation import parse_move
from engine.scorpion import DEAL, destination, moved_card
from patience.games.scorpion import fitting
from sim.build.minify import module_name
from sim.build.program import source_files
from sim.window import lettering
from sim.window.controls import Controls
from sim.window.pointer import HANDLERS, current_handler
from tests.cases import LONG_COLUMN, RULE_SETS, SCORPION_RULE_SETS
from tests.player import DEATH

RESERVE = (146, 6)
WEAPON, USED_PILE, DUNGEON = (15, 81), (105, 81), (138, 81)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def column_x(column):
    """Return the x of the middle of one of Scorpion's columns, which are counted from 0."""
    return 23 * column + 11


def gesture(controls, start, end=None):
    """Click at `start`, or drag from there to `end`, too late to make a double click."""
    controls.mouse.pass_time(1000)
    controls.mouse.press(start)
    controls.mouse.release(end or start)
    controls.driver.skip_animation()


def bring_into_sight(controls, card):
    """Scroll a Scorpion card's column until the card has a row of its own, and return its point."""
    handler = current_handler(controls.driver)
    x = column_x(handler.game.column_of(card))
    for step in [-1] * 52 + [1] * 52:
        for y in range(14, 128):
            if (found := handler.cards_at((x, y))) and found.first == card:
                return x, y
        controls.mouse.move((x, 60))
        controls.mouse.scroll(step)
    raise AssertionError("the card never showed")


def source_modules_by_class(badge):
    """Map every class in the badge's built program to the source module that defines it."""
    modules = {}
    for source_path, built_path in badge.linked.symbols.items():
        unit, name = built_path.split(".")[:2]
        value = getattr(badge.interpreter.load(unit), name)
        if type(value) is type:
            modules[value] = source_path.rpartition(".")[0]
    return modules


def distance_to_ancestor(cls, matches):
    """Return how far up a class's ancestry the first match is: 0 for itself, infinity for none."""
    return next((index for index, base in enumerate(cls.__mro__) if matches(base)), math.inf)


def test_each_handler_is_for_a_module_that_exists():
    assert set(HANDLERS) <= set(map(module_name, source_files()))


def test_each_screen_has_a_handler_that_was_chosen_for_its_buttons(switch_on):
    """A screen may inherit a handler only along with `press`, which says what the buttons do."""
    badge = switch_on().badge
    modules = source_modules_by_class(badge)
    # The last ancestor of any class is `object`, and the one before it is its root class.
    screens = {cls for cls in modules if modules.get(cls.__mro__[-2]) == "patience.ui.screen"}
    base_classes = {base for screen in screens for base in screen.__mro__[1:]}
    # The build may have shortened the method's name.
    press = badge.linked.attributes.get("press", "press")
    unserved = []
    for screen in screens - base_classes:
        to_handler = distance_to_ancestor(screen, lambda cls: modules.get(cls) in HANDLERS)
        to_press = distance_to_ancestor(screen, lambda cls: press in vars(cls))
        if to_handler > to_press:
            unserved.append(modules[screen])
    assert len(screens) > 25
    assert not unserved, "give each a row in sim/window/pointer/__init__.py"


@pytest.mark.parametrize(
    ("rule_set", "drags"), [(1, 5), *(slow(rule_set, 20) for rule_set in SCORPION_RULE_SETS)]
)
def test_a_drag_makes_just_its_move_wherever_the_cursor_was(switch_on, rule_set, drags):
    player = switch_on("scorpion", 5, rule_set)
    chance = random.Random(rule_set)
    controls = Controls(player.badge)
    player.change("Animations")
    for _ in range(drags):
        if player.screen != "table" or player.table.round.is_over:
            break
        player.press(*chance.choices(["up", "down", "left", "right"], k=chance.randrange(4)))
        move = chance.choice(player.game.legal_moves())
        history = player.table.referee.history
        before = history.moves_made()
        if move == DEAL:
            # While a card is looked at, the header names it. A first click restores the reserve.
            if player.table.looked_at:
                gesture(controls, RESERVE)
            gesture(controls, RESERVE)
        else:
            start = bring_into_sight(controls, moved_card(move))
            gesture(controls, start, (column_x(destination(move)), 60))
        assert (history.moves_made(), history.last_move()) == (before + 1, move)


@pytest.mark.parametrize(
    "rule_set", [0, *(slow(index) for game, index in RULE_SETS if game == "scoundrel" and index)]
)
def test_scoundrel_is_played_to_its_end_by_drags_under_every_rule_set(switch_on, rule_set):
    player = switch_on("scoundrel", 5, rule_set)
    chance = random.Random(rule_set)
    controls = Controls(player.badge)
    history = player.table.referee.history
    while (game := player.game).legal_moves():
        move = chance.choice(game.legal_moves())
        before = history.moves_made()
        name, card = game.move_name(move), scoundrel.played_card(move)
        # A deadly move must be made twice, since the first try only brings a warning.
        for _ in range(1 if game.health_after(move) else 2):
            if card:
                goes_to_weapon = name.startswith("weapon") or name.endswith("D")
                slot = 21 + 39 * game.room().index(card), 40
                gesture(controls, slot, WEAPON if goes_to_weapon else USED_PILE)
            else:
                gesture(controls, DUNGEON)
        assert (history.moves_made(), history.last_move()) == (before + 1, move)
        if not game.health_after(move) or player.screen != "table":
            break
    assert player.position["status"] != "playing"


def test_every_card_of_a_52_card_column_can_be_taken(switch_on):
    player = switch_on("scorpion", 717, 1)
    game, moves = player.game, []
    while len(game.column(2)) < 52:
        moves.append(parse_move(game, LONG_COLUMN["moves"][len(moves)]))
        game.play(moves[-1])
    # Playing through the referee, and then reopening the table, is much quicker than steering.
    for move in moves[:-1]:
        player.table.referee.play(move)
    player.open("scorpion")
    player.play(LONG_COLUMN["moves"][len(moves) - 1])
    controls = Controls(player.badge)
    before = player.position
    x = column_x(2)
    handler = current_handler(controls.driver)

    def rows():
        return list(handler._rows(2))

    run = next(row for row in rows() if len(row.cards) > 1)
    # Any card in a folded run could be meant, so the click only unfolds it.
    gesture(controls, run.box.center)
    assert controls.overlay.banner.text == "Click the card to move."
    assert set(run.cards) <= {row.card for row in rows()}

    looked_at = player.table.looked_at
    gesture(controls, next(row for row in rows() if row.kind == fitting.MORE_BELOW).box.center)
    assert player.table.looked_at not in (looked_at, *run.cards)

    controls.mouse.move((x, 60))
    controls.mouse.scroll(-52)
    taken = set()
    for _ in range(52):
        taken |= {found.first for y in range(128) if (found := handler.cards_at((x, y)))}
        controls.mouse.scroll(1)
    # One card is face down.
    assert (len(taken), player.position) == (51, before)


@pytest.mark.parametrize(
    ("game", "rule_set", "actions"),
    [("scorpion", 0, 30), ("scoundrel", 0, 30), *(slow(*rules, 200) for rules in RULE_SETS[::3])],
)
def test_random_input_harms_nothing_and_every_banner_fits(switch_on, game, rule_set, actions):
    chance = random.Random(rule_set)
    player = switch_on(game, 5, rule_set, model=chance.choice(["pybadge", "pygamer"]))
    controls = Controls(player.badge)
    screens = set()

    def anywhere():
        return chance.randrange(160), chance.randrange(128)

    for _ in range(actions):
        # In ten actions there are two drags, five clicks, a turn of the wheel and two keys.
        kind = chance.randrange(10)
        if kind < 7:
            gesture(controls, anywhere(), anywhere() if kind < 2 else None)
        elif kind == 7:
            controls.mouse.move(anywhere())
            controls.mouse.scroll(chance.choice((-2, 1)))
        else:
            controls.press("key", chance.choice("b start select down redo enter 4".split()))
            controls.release("key")
        player.badge.run_for(chance.choice((0, 200)))
        assert not player.badge.errors
        assert not player.badge.parts.held
        banner = controls.overlay.banner
        for line in banner.text.splitlines() if banner else ():
            assert lettering.text_width(line) <= 160, line
        screens.add(player.screen)
    # A short run may get no further than one other screen.
    assert len(screens) > (2 if actions > 100 else 1)


def test_a_notice_that_steering_would_skip_is_shown(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.app.context.notices = [player.toast, "The battery is low."]
    controls = Controls(player.badge)
    gesture(controls, (99, 40))
    assert controls.overlay.banner.text == "The battery is low."


def test_the_final_table_is_only_looked_at(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.choose("Look at the table")
    controls = Controls(player.badge)
    gesture(controls, (60, 40))
    gesture(controls, DUNGEON)
    assert player.screen == "final-table"
    # This point is on "Ⓑ goes back to the result.".
    gesture(controls, (80, 110))
    assert player.screen == "lost"


def test_the_crash_screen_takes_a_click(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.app.screen.think = lambda: 1 / 0
    player.badge.run_for(50)
    assert not player.badge.app
    # This point is on the name of the button that starts the program again.
    gesture(Controls(player.badge), (40, 117))
    assert player.screen == "title"
    assert [type(error) for error in player.badge.errors] == [ZeroDivisionError]
    player.badge.errors.clear()

"""The pointer's jobs, over more positions than real events would have time for."""

import math
import random

import pytest

from engine import scoundrel
from engine.scorpion import DEAL, destination, moved_card
from patience.games.scorpion import fitting
from sim.build.minify import module_name
from sim.build.program import source_files
from sim.window import lettering
from sim.window.controls import Controls
from sim.window.pointer import JOBS, job_for
from tests.cases import LONG_COLUMN, RULE_SETS, SCORPION_RULE_SETS
from tests.player import DEATH


def gesture(controls, start, end=None):
    controls.mouse.age(1000)
    controls.mouse.press(start)
    controls.mouse.release(end or start)
    controls.fingers.skip_motion()


def bring_into_sight(controls, card):
    """As a player would, with the wheel."""
    job = job_for(controls.fingers)
    x = 23 * job.game.column_of(card) + 11
    for step in [-1] * 52 + [1] * 52:
        for y in range(14, 128):
            if (found := job.cards_at((x, y))) and found.first == card:
                return x, y
        controls.mouse.move((x, 60))
        controls.mouse.scroll(step)
    raise AssertionError("the card never showed")


def test_each_job_is_for_a_module_that_exists():
    assert set(JOBS) <= set(map(module_name, source_files()))


def test_each_screen_has_a_job_that_was_chosen_for_its_buttons(switch_on):
    """It may inherit a job only along with `press`, which says what the buttons do."""
    badge, unserved = switch_on().badge, []
    paths = {tuple(path.split(".")): symbol for symbol, path in badge.linked.symbols.items()}
    found = {path: getattr(badge.interpreter.load(path[0]), path[1]) for path in paths}
    modules = {it: paths[path].rpartition(".")[0] for path, it in found.items() if type(it) is type}
    screens = {it for it in modules if modules.get(it.__mro__[-2]) == "patience.ui.screen"}
    press = badge.linked.attributes.get("press", "press")
    for screen in screens - {it for kind in screens for it in kind.__mro__[1:]}:
        job, buttons = (
            next((index for index, it in enumerate(screen.__mro__) if test(it)), math.inf)
            for test in (lambda it: modules.get(it) in JOBS, lambda it: press in vars(it))
        )
        if job > buttons:
            unserved.append(modules[screen])
    assert len(screens) > 25
    assert not unserved, "give each a row in sim/window/pointer/__init__.py"


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_a_drag_makes_just_its_move_wherever_the_buttons_left_the_cursor(switch_on, rule_set):
    player, chance = switch_on("scorpion", 5, rule_set), random.Random(rule_set)
    controls = Controls(player.badge)
    player.change("Animations")
    for _ in range(20):
        if player.screen != "table" or player.table.round.is_over:
            break
        player.press(*chance.choices(["up", "down", "left", "right"], k=chance.randrange(4)))
        move, made = chance.choice(player.game.legal_moves()), player.table.referee.history
        before = made.moves_made()
        if move == DEAL:
            if player.table.looked_at:  # the header names that card, and a click puts it back
                gesture(controls, (146, 6))
            gesture(controls, (146, 6))
        else:
            start = bring_into_sight(controls, moved_card(move))
            gesture(controls, start, (23 * destination(move) + 11, 60))
        assert (made.moves_made(), made.last_move()) == (before + 1, move)


@pytest.mark.parametrize("rule_set", [it for game, it in RULE_SETS if game == "scoundrel"])
def test_scoundrel_is_played_to_its_end_by_drags_under_every_rule_set(switch_on, rule_set):
    player, chance = switch_on("scoundrel", 5, rule_set), random.Random(rule_set)
    controls, made = Controls(player.badge), player.table.referee.history
    while (game := player.game).legal_moves():
        move, before = chance.choice(game.legal_moves()), made.moves_made()
        name, card = game.move_name(move), scoundrel.played_card(move)
        for _ in range(1 if game.health_after(move) else 2):
            if card:
                is_gear = name.startswith("weapon") or name.endswith("D")
                slot = 21 + 39 * game.room().index(card), 40
                gesture(controls, slot, (15 if is_gear else 105, 81))
            else:
                gesture(controls, (138, 81))
        assert (made.moves_made(), made.last_move()) == (before + 1, move)
        if not game.health_after(move) or player.screen != "table":
            break
    assert player.position["status"] != "playing"


@pytest.mark.slow
def test_every_card_of_a_52_card_column_can_be_taken(switch_on):
    player, moves = switch_on("scorpion", 717, 1), iter(LONG_COLUMN["moves"])
    player.change("Animations")
    while max(map(len, player.position["columns"])) < 52:
        player.play(next(moves))
    controls, before, x = Controls(player.badge), player.position, 57
    job = job_for(controls.fingers)

    def rows():
        return list(job._rows(2))

    run = next(row for row in rows() if len(row.cards) > 1)
    gesture(controls, run.box.center)  # any card inside it could be meant
    assert controls.notes.shown.text == "Click the card to move."
    assert set(run.cards) <= {row.card for row in rows()}

    looked_at = player.table.looked_at
    gesture(controls, next(it for it in rows() if it.kind == fitting.MORE_BELOW).box.center)
    assert player.table.looked_at not in (looked_at, *run.cards)

    controls.mouse.move((x, 60))
    controls.mouse.scroll(-52)
    taken = set()
    for _ in range(52):
        taken |= {found.first for y in range(128) if (found := job.cards_at((x, y)))}
        controls.mouse.scroll(1)
    assert (len(taken), player.position) == (51, before)  # one is face down


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rule_set"), RULE_SETS[::3])
def test_a_wild_pointer_harms_nothing_and_its_notes_fit(switch_on, game, rule_set):
    chance = random.Random(rule_set)
    player = switch_on(game, 5, rule_set, model=chance.choice(["pybadge", "pygamer"]))
    controls, screens = Controls(player.badge), set()

    def anywhere():
        return chance.randrange(160), chance.randrange(128)

    for _ in range(200):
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
        for line in controls.notes.shown.text.splitlines() if controls.notes.shown else ():
            assert len(lettering.columns(line)) <= 160, line
        screens.add(player.screen)
    assert len(screens) > 2


def test_a_notice_that_steering_would_skip_is_shown(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.app.context.notices = [player.toast, "The battery is low."]
    controls = Controls(player.badge)
    gesture(controls, (99, 40))
    assert controls.notes.shown.text == "The battery is low."


def test_the_final_table_is_only_looked_at(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.choose("Look at the table")
    controls = Controls(player.badge)
    gesture(controls, (60, 40))
    gesture(controls, (138, 81))
    assert player.screen == "final-table"
    gesture(controls, (80, 110))  # "Ⓑ goes back to the result."
    assert player.screen == "lost"


def test_the_crash_screen_takes_a_click(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.app.screen.think = lambda: 1 / 0
    player.badge.run_for(50)
    assert not player.badge.app
    gesture(Controls(player.badge), (40, 117))
    assert player.screen == "title"
    assert [type(it) for it in player.badge.errors] == [ZeroDivisionError]
    player.badge.errors.clear()

"""Tests that the screen alone decides what code is loaded, whatever memory is free.

The build links the source into a few modules, called units, which are loaded and unloaded whole.
"""

import ast
import random
import re

import pytest

from engine.catalogue import GAMES
from patience import saves
from sim import DRIVE
from sim.board.models import BUTTONS
from tests.cases import slow
from tests.player import DEATH

ALWAYS = {"main", "launch", "core"}
AT_THE_TABLE = ALWAYS | {"scoundrel", "scoundrel_solver", "scoundrel_table"}


def units(player):
    """Return the names of the units that are loaded."""
    return set(player.badge.interpreter.modules)


def test_the_table_and_its_menu_have_the_same_code_however_they_are_reached(switch_on):
    player = switch_on("scorpion", 5)
    for labels in (["Title screen", "Scoundrel", "Just play"], ["New deal"], ["Restart"]):
        player.from_menu(*labels)
        assert units(player) == AT_THE_TABLE
    player.from_menu("Records", "Achievements")
    player.press("b", "b", "b")
    assert (player.screen, units(player)) == ("menu", AT_THE_TABLE)
    player.badge.switch_on()
    assert units(player) == AT_THE_TABLE


def test_a_stale_pointer_to_a_table_that_was_left_keeps_nothing_else_in_memory(switch_on):
    player = switch_on("scoundrel", 1)
    table = player.badge.table
    assert table.referee and table.game
    player.press("start")
    assert (table.referee, table.game) == (None, None)


def test_another_screen_has_neither_the_table_nor_the_last_screens_code(switch_on):
    player = switch_on("scoundrel", 1)
    player.from_menu("How to play", "Scoundrel Rules")
    assert units(player) == ALWAYS | {"routes", "help"}
    player.press("b", "start")
    player.play(*DEATH)
    player.choose("Look at the table")
    assert units(player) == ALWAYS | {"scripted", "scoundrel", "scoundrel_table"}


@pytest.mark.parametrize("game", GAMES)
def test_a_unit_that_outlasts_a_screen_imports_only_units_that_stay_as_long(switch_on, game):
    """Otherwise it would be left holding functions of a unit that has been emptied."""
    linked = switch_on().badge.linked
    for unit in ("launch", "core", "routes", game, game + "_table", game + "_solver"):
        imported = set(re.findall(r"from (\w+)", linked.units[unit].imports))
        assert imported <= {"launch", "core"} | ({game} if game in unit else set()), unit


def test_a_route_has_no_method_to_call_once_its_unit_has_gone(switch_on):
    text = "".join(switch_on().badge.linked.units["routes"].texts.values())
    classes = [it for it in ast.parse(text).body if isinstance(it, ast.ClassDef)]
    methods = {it.name for each in classes for it in each.body if isinstance(it, ast.FunctionDef)}
    assert methods == {"__init__"}


def test_the_docs_name_every_unit(switch_on):
    page = (DRIVE / "docs/dev/architecture.md").read_text(encoding="utf-8")
    for unit in switch_on().badge.linked.units:
        assert f"`{re.sub('scorpion|scoundrel', 'GAME', unit)}`" in page


def save_after(switch_on, free_bytes, presses):
    """Return the save file after these presses, on a badge that reports this much free memory."""
    player = switch_on(
        "scoundrel", 1, before=lambda badge: setattr(badge, "free_bytes", free_bytes)
    )
    player.press(*presses)
    return bytes(player.badge.storage.drive.files[saves.PATH])


RANDOM_PRESSES = random.Random(1).choices(BUTTONS, weights=(3, 6, 2, 1, 2, 3, 2, 1), k=80)


@pytest.mark.parametrize(
    "presses", ["a start b b".split(), RANDOM_PRESSES[:20], slow(RANDOM_PRESSES)]
)
def test_the_same_presses_give_the_same_save_whatever_memory_is_free(switch_on, presses):
    assert len({save_after(switch_on, free, presses) for free in (0, 22_000, 35_000)}) == 1


@pytest.mark.parametrize(("presses", "is_aided"), [("a b", False), ("a start b b", True)])
def test_an_undo_is_a_slip_only_if_the_table_was_not_left(switch_on, presses, is_aided):
    player = switch_on("scoundrel", 1)
    player.press(*presses.split())
    assert (player.table.referee.history.moves_made(), player.table.round.help_level) == (
        0,
        is_aided,
    )

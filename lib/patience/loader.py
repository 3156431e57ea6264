"""Loads code when it is wanted, and lets go of what is not."""

from __future__ import annotations

import gc
import sys

from engine.catalogue import GAMES
from patience.way import SCREENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MENU = SCREENS + "menu"
TABLES = "patience.games."

# What only menus need. It is kept while there is room, so that START is quick.
_MENUS = (MENU, "patience.routes", "patience.ui.menu")
# What only some screens need, or only the start.
_PASSING = (
    SCREENS,
    "patience.start",
    "patience.saves.reading",
    "patience.play.dealer",
    "patience.play.settings",
    "patience.ui.errands",
    "patience.ui.logo",
)
_STAGES = (
    SCREENS + "lesson",
    SCREENS + "watch",
    SCREENS + "finish",
    SCREENS + "final_table",
)  # these show a table
# The bytes that must be free, to load a screen beside the code that is there.
_ROOM_FOR_MENU = 22_000
_ROOM_TO_KEEP_MENU = 28_000
_ROOM = 44_000


def load(module: str) -> Any:
    __import__(module)
    return sys.modules[module]


def unload(*prefixes: str) -> None:
    """But the menu goes only if it is named."""
    for prefix in prefixes:
        for name in [name for name in sys.modules if name.startswith(prefix)]:
            if name != MENU or prefix == MENU:
                del sys.modules[name]
                package, _, child = name.rpartition(".")
                if package in sys.modules and hasattr(sys.modules[package], child):
                    delattr(sys.modules[package], child)


def unload_other_games(game: str) -> None:
    for other in GAMES:
        if other != game:
            unload("engine." + other, TABLES + other)


def unload_screens() -> None:
    unload(TABLES, *(_MENUS + _PASSING))
    gc.collect()


def unload_passing(game: str) -> None:
    unload(TABLES + game + ".ending", *_PASSING)


def look_ahead(module: str, game: str) -> None:
    """When idle at the table or in the menu, load the other, so that START is quick both ways."""
    if module.startswith(TABLES):
        wanted, room = MENU, _ROOM_TO_KEEP_MENU
    else:
        wanted, room = TABLES + game + ".table", _ROOM
    if wanted not in sys.modules and gc.mem_free() > room:  # type: ignore[attr-defined]
        load(wanted)


def make_room(module: str) -> None:
    """If a screen's code must be loaded, a tight heap first loses the table's or the menus'."""
    if module not in sys.modules:
        gc.collect()  # or the new code would be laid down among garbage, and split the heap
        if gc.mem_free() < (_ROOM_FOR_MENU if module == MENU else _ROOM):  # type: ignore[attr-defined]
            unload(*(_MENUS if module.startswith(TABLES) or module in _STAGES else (TABLES,)))
            gc.collect()

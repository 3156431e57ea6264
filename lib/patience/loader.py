"""Loads code when it is wanted, and lets go of what is not."""

from __future__ import annotations

import gc
import sys

from engine.catalogue import GAMES
from patience.way import SCREENS, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from patience.way import Route

IS_COMPILED = not __file__.endswith(".py")
MENU = SCREENS + "menu"
TABLES = "patience.games."
_SETTINGS = "patience.play.settings"

# What only menus need. It is kept while there is room, so that START is quick.
_MENUS = (MENU, "patience.ui.menu")
# What only some screens need, or only the start.
_PASSING = (
    SCREENS,
    "patience.start",
    "patience.routes",
    "patience.saves.reading",
    "patience.play.deal",  # the dealer, and the tables of deals
    "patience.play.records",
    "patience.play.review",
    _SETTINGS,
    "patience.ui.errands",
    "patience.ui.logo",
    "patience.ui.noted",
)
# The bytes that must be free to load the menu beside a table's code, and to load anything else
# beside it, or it beside the menu. Compiled code mostly leaves so many; source does not.
_ROOM_FOR_MENU = 25_000
_ROOM = 33_000
_ROOM_FOR_SOURCE = 60_000  # to compile freely; the badge never has so many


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


def unload_solver(game: str) -> None:
    """With all of the game's private modules; the rules keep what they need of them."""
    unload("engine." + game + "._")


def load_screen(route: Route, game: str) -> Any:
    """The largest code comes first, while there is most room."""
    if route.solves:
        load(solver_of(game))
    elif route.shows_table:
        unload_solver(game)
        gc.collect()
    if route.shows_table:
        load(TABLE.module)
        load(table_of(game))
        unload(_SETTINGS)  # source imports its ids
    return load(route.module).SCREEN


def unload_screens() -> None:
    for game in GAMES:
        unload_solver(game)
    unload(TABLES, *(_MENUS + _PASSING))
    gc.collect()


def unload_passing(game: str) -> None:
    unload_other_games(game)  # the records may have looked at their rules
    unload(TABLES + game + ".ending", TABLES + game + ".review", *_PASSING)


def look_ahead(module: str, game: str) -> None:
    """When idle at the table or in the menu, load the other, so that START is quick both ways."""
    wanted, room = (table_of(game), _ROOM) if module == MENU else (MENU, _ROOM_FOR_MENU)
    if wanted not in sys.modules and has_room(room):
        try:
            load(wanted)
        except MemoryError:  # it can wait until it is wanted
            pass


def make_room(route: Route, game: str) -> bool:
    """Let go of the menus or the table if the other needs the room. True if that is not enough."""
    if route is TABLE and table_of(game) in sys.modules and solver_of(game) in sys.modules:
        return False
    if route.shows_table:
        unload(*_MENUS)
    elif route.module in sys.modules:
        return False
    if has_room(_ROOM_FOR_MENU if route.module == MENU else _ROOM):
        return False
    unload(TABLES)
    if has_room(_ROOM if IS_COMPILED else _ROOM_FOR_SOURCE):
        return False
    if route.solves:
        unload(*_MENUS)
    elif not (route.holds_code or route.module == MENU):
        unload_solver(game)
    return True


def solver_of(game: str) -> str:
    return "engine." + game + "._solver"


def table_of(game: str) -> str:
    return TABLES + game + ".table"


def needs_fresh_heap() -> bool:
    """For a table. The board never forgets a name, and each screen's source brings dozens."""
    return not IS_COMPILED and has_room(1) and not has_room(_ROOM_FOR_SOURCE)  # 0 is "unknown"


def has_room(size: int) -> bool:
    gc.collect()  # also, new code is then not laid down among garbage
    return bool(gc.mem_free() >= size)  # type: ignore[attr-defined]

"""Decides which code is in memory. That depends on the route alone, never on what is free.

The badge runs the linked build, so each module that it loads or unloads here is a whole unit.
"""

from __future__ import annotations

import gc
import sys

from engine._imports import load
from engine.catalogue import title_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route

_ANY_ROUTE = "patience.routes.Question"  # Loading one name of a module loads all of it.
_always_loaded: list[str] = []


def keep_what_is_loaded() -> None:
    """Call this once, at the start, when only the code that is always needed has been loaded."""
    _always_loaded.extend(sys.modules)


def load_only_for(route: Route, game: str) -> None:
    """Load the code that a route needs for this game, and unload the rest."""
    paths = [f"engine.{game}.{title_of(game)}"] if game else []
    if route.needs_table:
        paths.append(table_path(game))
    if route.needs_solver:
        paths.append(solver_path(game))
    if not route.is_at_table:  # The screens behind it may have routes from that module.
        paths.append(_ANY_ROUTE)
    if route.calls_back:  # The code of the screen that opened it is still needed.
        unused = (_module_of(table_path(game)), _module_of(solver_path(game))) if game else ()
        unload_all_but([module for module in sys.modules if module not in unused])
    else:
        unload_all_but([_module_of(path) for path in paths])
    for path in paths:
        load(path)


def unload_all_but(kept: list[str]) -> None:
    """Unload every module but these and the core. None of their code may be called again."""
    unwanted = [it for it in sys.modules if it not in _always_loaded and it not in kept]
    for module in unwanted:
        # The collector takes any number left on the stack for a pointer. If one led to a module
        # that had not been emptied, all of its code and all that it imports would stay.
        sys.modules.pop(module).__dict__.clear()
    if unwanted:
        gc.collect()  # New code that was laid down among garbage would leave the heap in pieces.


def table_path(game: str) -> str:
    """Return the path by which a game's table class is loaded."""
    return f"patience.games.{game}.table.{title_of(game)}Table"


def solver_path(game: str) -> str:
    return f"engine.{game}._solver.{title_of(game)}Solver"


def _module_of(path: str) -> str:
    return path.rsplit(".", 1)[0]

"""Loads and unloads code as the screen changes, because the heap cannot hold all of it at once.

What a screen starts with depends only on its route (the description of the screen) and the game,
never on how much memory is free. A path is a module's dotted name and then a name in that module.

The badge runs a build that links the source's modules into a few larger ones, called units, and
rewrites the paths to match. So each module that is loaded or unloaded here is a whole unit.
"""

from __future__ import annotations

import gc
import sys

from engine._imports import load
from engine.catalogue import title_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route

# Loading one name of a module loads all of it, so this path stands for the whole of routes.py.
_ROUTES_PATH = "patience.routes.Question"
_always_loaded: list[str] = []


def keep_what_is_loaded() -> None:
    """Mark every module that is loaded now as never to be unloaded.

    Call this once, at the start, when only the code that is always needed has been loaded.
    """
    _always_loaded.extend(sys.modules)


def load_only_for(route: Route, game: str) -> None:
    """Load the code that a route needs, apart from its screen's own, and unload the rest.

    That is the game's table and solver, if the route asks for them, with the game's rules. `game`
    may be empty.
    """
    paths = [f"engine.{game}.{title_of(game)}"] if route.needs_table or route.needs_solver else []
    if route.needs_table:
        paths.append(table_path(game))
    if route.needs_solver:
        paths.append(solver_path(game))
    # The menus share routes.py, but there is no room for it beside a table's code. A route that is
    # on the navigator's stack outlives it, which is safe because a route is only data.
    if not route.needs_table:
        paths.append(_ROUTES_PATH)
    if route.holds_callbacks:
        # The code of the screen that opened this route must stay, so only these two can go.
        unload([table_path(game), solver_path(game)] if game else [])
    else:
        unload_all_but([_module_of(path) for path in paths])
    for path in paths:
        load(path)


def unload(paths: list[str]) -> None:
    """Unload the modules that these paths lead into, and no others."""
    unwanted = [_module_of(path) for path in paths]
    unload_all_but([module for module in sys.modules if module not in unwanted])


def unload_all_but(kept: list[str]) -> None:
    """Unload all modules but these and the permanent ones. Unloaded code must not be called."""
    unwanted = [name for name in sys.modules if name not in _always_loaded and name not in kept]
    for name in unwanted:
        # The module is emptied because the garbage collector may mistake a stale number on the
        # stack for a pointer to it, which would keep all its code and its imports in memory.
        sys.modules.pop(name).__dict__.clear()
    if unwanted:
        gc.collect()  # Loading new code among the garbage would fragment the heap.


def let_go_of_attributes(finished: object) -> None:
    """Set every attribute of an object, such as a screen, to None. It must not be called again.

    This is for the same reason as a module is emptied. A stale pointer to a table would otherwise
    keep its solver and its cards, for which the next screen leaves no room.
    """
    for name in finished.__dict__:
        setattr(finished, name, None)


def table_path(game: str) -> str:
    """Return the path by which a game's table class is loaded."""
    return f"patience.games.{game}.table.{title_of(game)}Table"


def solver_path(game: str) -> str:
    """Return the path by which a game's solver class is loaded."""
    return f"engine.{game}._solver.{title_of(game)}Solver"


def _module_of(path: str) -> str:
    return path.rsplit(".", 1)[0]

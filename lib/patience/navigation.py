"""Defines routes, which describe screens, and the navigator, which keeps a stack of them.

A route lets code refer to a screen without loading that screen's code. "The table" is the screen
on which the cards are played. The routes here are always in memory, because the table and its
pause menu use them. routes.py has most of the others.
"""

from __future__ import annotations


class Route:
    """Names a screen, and says which code it needs. A subclass adds the screen's arguments.

    `name` is what `play --json` calls the screen. `screen` is the dotted path of the class or
    function that builds it. That is called with the context, the route, and the cursor that the
    screen had when the player left it, or None on a first visit. `needs_table` and `needs_solver`
    say whether the code of the game's table, and of its solver, must be in memory.
    """

    # This names the game whose code the screen needs. If it is empty, that is the current game.
    game = ""
    # If this is true, the current round (the deal being played) stays unpacked in memory.
    is_at_table = False
    # This is true if the route holds functions of the screen that opened it, so that the code and
    # the attributes of that screen must stay.
    holds_callbacks = False
    # A route that offers the coach's help carries what the table knew of the position.
    pause: Pause | None = None

    def __init__(
        self, name: str, screen: str, needs_table: bool = False, needs_solver: bool = False
    ) -> None:
        self.name, self.screen = name, screen
        self.needs_table, self.needs_solver = needs_table, needs_solver


class TableRoute(Route):
    """Leads to the table, or to a screen that keeps the table's code loaded for a quick return."""

    is_at_table = True

    def __init__(self, name: str, screen: str) -> None:
        super().__init__(name, screen, needs_table=True, needs_solver=True)


TABLE = TableRoute("table", "patience.games.table.player_table")
TITLE = Route("title", "patience.screens.menus.title.TitleScreen")
HOW_TO = Route("how-to", "patience.screens.menus.submenus.HowToMenu")
MORE = Route("more", "patience.screens.menus.submenus.MoreMenu")
RULES = Route("rules", "patience.screens.menus.rules.RulesMenu")


TYPE_CHECKING = False
if TYPE_CHECKING:
    # This is a row that a game adds to the pause menu: its label, and the route that it opens.
    MenuRow = tuple[str, Route]


class Pause(TableRoute):
    """Leads to the pause menu.

    `menu_row` is the game's own row, if it has one. `is_lost` says whether the player knows that
    the round cannot be won. If so, `steps_back` undos reach a winnable position; 0 means none do.
    `can_finish` says whether the coach can play the round out to a win.
    """

    def __init__(
        self, menu_row: MenuRow | None, is_lost: bool, steps_back: int, can_finish: bool
    ) -> None:
        super().__init__("menu", "patience.screens.menus.pause.PauseMenu")
        self.menu_row, self.is_lost, self.steps_back = menu_row, is_lost, steps_back
        self.can_finish = can_finish


class Ending(Route):
    """Leads to the screen that follows a win or a loss.

    `status` is "won" or "lost". `has_just_ended` is false when the player comes back to a round
    that ended earlier. `pause` is the route of the pause menu for the final position.
    """

    pause: Pause

    def __init__(self, status: str, has_just_ended: bool, pause: Pause) -> None:
        super().__init__(status, "patience.screens.ending.EndingScreen")
        self.has_just_ended, self.pause = has_just_ended, pause


class Visit:
    """One entry of the navigator's stack: a route, and the cursor that its screen last had."""

    cursor: int | None = None

    def __init__(self, route: Route) -> None:
        self.route = route


class Navigator:
    """Keeps the stack of screens that the B button goes back through. The last is on display.

    Its methods only edit the stack and set `has_changed`. The main loop builds the new screen
    once the present screen's code has returned.
    """

    def __init__(self) -> None:
        self.start(TABLE)

    def start(self, home: Route) -> None:
        """Replace the whole stack with one screen."""
        self.stack = [Visit(home)]
        self.has_changed = True

    def open(self, route: Route) -> None:
        """Show a screen on top of the present screen."""
        self.stack.append(Visit(route))
        self.has_changed = True

    def back(self) -> None:
        """Return to the previous screen. If there is none, the present screen is built again."""
        if len(self.stack) > 1:
            self.stack.pop()
        self.has_changed = True

    def home(self) -> None:
        """Return to the screen at the bottom of the stack."""
        self.stack = self.stack[:1]
        self.has_changed = True

"""The way from screen to screen. routes.py lists the screens that menus lead to."""

from __future__ import annotations


class Route:
    """A screen, and what it needs to be told.

    `name` is what `play --json` calls it, and `screen` is the path of its class. That is built
    from the desk, the route, and the cursor that it had when the player left it, or None.
    The two flags say whether the code of the game's table, and of its solver, is in memory.
    """

    game = ""  # whose code it needs, if not the game on the table
    is_at_table = False
    calls_back = False  # whether it holds functions of the screen that opened it

    def __init__(
        self, name: str, screen: str, needs_table: bool = False, needs_solver: bool = False
    ) -> None:
        self.name, self.screen = name, screen
        self.needs_table, self.needs_solver = needs_table, needs_solver


class TableRoute(Route):
    """The player's table, or a screen behind which the table waits, ready to show again."""

    is_at_table = True

    def __init__(self, name: str, screen: str) -> None:
        super().__init__(name, screen, needs_table=True, needs_solver=True)


# The table and its menu use these, so they are always in memory. routes.py has the others.
TABLE = TableRoute("table", "patience.games.table.own_table")
TITLE = Route("title", "patience.screens.menus.title.TitleScreen")
HOW_TO = Route("how-to", "patience.screens.menus.how_to.HowToMenu")
MORE = Route("more", "patience.screens.menus.more.MoreMenu")
REVIEWING = Route(
    "reviewing", "patience.screens.review.reviewing.ReviewingScreen", needs_solver=True
)


TYPE_CHECKING = False
if TYPE_CHECKING:
    MenuRow = tuple[str, Route, str]  # a row of the menu: label, screen, and why not just now


class Pause(TableRoute):
    def __init__(self, menu_row: MenuRow | None, is_lost: bool, steps_back: int) -> None:
        """The table's own row; whether the player knows it lost; if so, the undos that mend it."""
        super().__init__("menu", "patience.screens.menus.pause.PauseMenu")
        self.menu_row, self.is_lost, self.steps_back = menu_row, is_lost, steps_back


class Ending(Route):
    def __init__(self, status: str, is_fresh: bool, pause: Pause) -> None:
        """It is fresh if the last move was made just now."""
        super().__init__(status, "patience.screens.ending.EndingScreen")
        self.is_fresh, self.pause = is_fresh, pause


class Visit:
    cursor: int | None = None

    def __init__(self, route: Route) -> None:
        self.route = route


class Navigator:
    """The screens that B goes back through. A change waits until the present one has returned."""

    def __init__(self) -> None:
        self.start(TABLE)

    def start(self, home: Route) -> None:
        """Go to a screen afresh, with none behind it."""
        self.stack = [Visit(home)]
        self.has_changed = True

    def open(self, route: Route) -> None:
        self.stack.append(Visit(route))
        self.has_changed = True

    def back(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        self.has_changed = True

    def home(self) -> None:
        self.stack = self.stack[:1]
        self.has_changed = True

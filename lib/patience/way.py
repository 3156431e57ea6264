"""The way from screen to screen. routes.py lists the screens that menus lead to."""

from __future__ import annotations

SCREENS = "patience.screens."


class Route:
    """A screen, and what it needs to be told. It never carries a command.

    Its module names its class SCREEN, which is built from the desk, the route, and the
    cursor that it had when the player left it, or None.
    """

    game = ""  # whose code it needs, if not the game on the table
    holds_code = False  # of the screen before, so that to let go of that would only load it twice

    def __init__(
        self, name: str, module: str = "", shows_table: bool = False, solves: bool = False
    ) -> None:
        """`name` is what `play --json` calls it. One that `solves` needs the solver's code."""
        self.name, self.shows_table, self.solves = name, shows_table, solves
        self.module = module or SCREENS + name.replace("-", "_")


TABLE = Route("table", "patience.games.table", shows_table=True, solves=True)
REVIEWING = Route("reviewing", solves=True)


TYPE_CHECKING = False
if TYPE_CHECKING:
    Offer = tuple[str, Route, str]  # a row of the menu: label, screen, and why not just now


class Pause(Route):
    def __init__(self, offer: Offer, is_lost: bool, steps_back: int) -> None:
        """The table's own row; whether the player knows it lost; if so, the undos that mend it."""
        super().__init__("menu")
        self.offer, self.is_lost, self.steps_back = offer, is_lost, steps_back


class Ending(Route):
    def __init__(self, status: str, is_fresh: bool, pause: Pause) -> None:
        """It is fresh if the last move was made just now."""
        super().__init__(status, SCREENS + "ending")
        self.is_fresh, self.pause = is_fresh, pause


class Visit:
    cursor: int | None = None

    def __init__(self, route: Route) -> None:
        self.route = route


class Way:
    """The screens that B goes back through. A change waits until the present one has returned."""

    def __init__(self) -> None:
        self.start(TABLE)

    def start(self, home: Route) -> None:
        """Go to a screen afresh, with none behind it."""
        self.trail = [Visit(home)]
        self.has_changed = True

    def open(self, route: Route) -> None:
        self.trail.append(Visit(route))
        self.has_changed = True

    def back(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
        self.has_changed = True

    def home(self) -> None:
        self.trail = self.trail[:1]
        self.has_changed = True

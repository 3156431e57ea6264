"""The way from screen to screen. routes.py lists the screens that menus lead to."""

from __future__ import annotations

SCREENS = "patience.screens."


class Route:
    """A screen, and what it needs to be told. It never carries a command.

    Its module names its class SCREEN, which is built from the desk, the route, and the
    cursor that it had when the player left it, or None.
    """

    is_overlay = False  # it lies over the last screen's picture, so it cannot be gone back to
    game = ""  # whose code it needs, if not the game on the table

    def __init__(self, name: str, module: str = "") -> None:
        """`name` is what `play --json` calls it."""
        self.name = name
        self.module = module or SCREENS + name.replace("-", "_")


TABLE = Route("table", "patience.games.table")


class Pause(Route):
    def __init__(self, offers: list[tuple[str, Route]], steps_back: int) -> None:
        """The rows that the table adds, and the undos to a winnable position if it offers them."""
        super().__init__("menu")
        self.offers, self.steps_back = offers, steps_back


class Ending(Route):
    is_overlay = True

    def __init__(self, status: str, loss: tuple[str, str], pause: Pause) -> None:
        """`loss` is the game's title and note for one."""
        super().__init__(status, SCREENS + "ending")
        self.loss, self.pause = loss, pause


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
        trail = self.trail
        if len(trail) > 1:
            trail.pop()
        if trail[-1].route.is_overlay:
            trail.pop()
        self.has_changed = True

    def home(self) -> None:
        self.trail = self.trail[:1]
        self.has_changed = True

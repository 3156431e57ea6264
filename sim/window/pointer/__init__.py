"""Chooses the pointer handler for the badge's current screen.

A handler turns the mouse's clicks, drags and scrolls on one kind of screen into presses of the
badge's buttons. It never changes the badge's state in any other way.

HANDLERS is keyed by the module that defines a screen's class. A screen with no row of its own gets
its nearest ancestor's handler. A screen that gives the buttons new meanings needs its own row, and
a test fails until it has one.
"""

from collections.abc import Callable

from ..instant_driver import InstantDriver
from .deal_number import DealNumberHandler
from .handler import PointerHandler
from .journey import JourneyHandler
from .menu import EndingHandler, MenuHandler, TitleHandler
from .pages import (
    AnyButtonHandler,
    HelpHandler,
    StaticHandler,
    StatisticsHandler,
    TurningPointHandler,
    WatchHandler,
)
from .scorpion import ScorpionHandler
from .scoundrel import ScoundrelHandler


def _handler_for(screen: object, driver: InstantDriver) -> PointerHandler:
    for module in driver.badge.modules_of(screen):
        if module in HANDLERS:
            return HANDLERS[module](driver)
    return PointerHandler(driver)


def _handler_for_shown_table(driver: InstantDriver) -> PointerHandler:
    """Return the handler of the game whose table is shown within the current screen."""
    return _handler_for(driver.badge.table, driver)


HANDLERS: dict[str, Callable[[InstantDriver], PointerHandler]] = {
    "patience.games.scorpion.table": ScorpionHandler,
    "patience.games.scoundrel.table": ScoundrelHandler,
    "patience.games.scoundrel.tracker": AnyButtonHandler,
    "patience.screens.ending": EndingHandler,
    "patience.screens.journey.level_map": JourneyHandler,
    "patience.screens.menus.deal_number": DealNumberHandler,
    "patience.screens.menus.help": HelpHandler,
    "patience.screens.menus.self_test": PointerHandler,
    "patience.screens.menus.title": TitleHandler,
    "patience.screens.records.statistics": StatisticsHandler,
    "patience.screens.review.turning_point": TurningPointHandler,
    "patience.screens.scripted.final_table": _handler_for_shown_table,
    "patience.screens.scripted.finish": AnyButtonHandler,
    "patience.screens.scripted.lesson": _handler_for_shown_table,
    "patience.screens.scripted.watch": WatchHandler,
    "patience.ui.menu": MenuHandler,
    "patience.ui.progress": StaticHandler,
}


def current_handler(driver: InstantDriver) -> PointerHandler:
    """Return a new handler for the screen that shows.

    After a crash the badge has no app, and only a button's name on the screen can be clicked.
    """
    app = driver.badge.app
    return _handler_for(app.screen, driver) if app else StaticHandler(driver)

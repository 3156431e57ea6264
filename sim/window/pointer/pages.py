"""The pointer handlers for screens that are only read or watched.

A button's name is text on the screen such as "Ⓑ Back", which presses that button when clicked.
"""

from ...board.display import HEIGHT
from ..overlay import LINE_HEIGHT
from .handler import Point, PointerHandler


class StaticHandler(PointerHandler):
    """Serves a screen on which only a button's name takes a click."""

    ENTER_BUTTON = "a"

    def scroll(self, point: Point, step: int) -> None:
        """Ignore the wheel, since there is nothing to scroll."""


class AnyButtonHandler(StaticHandler):
    """Serves a screen that any button leaves, so a click anywhere leaves it too."""

    def click(self, point: Point) -> None:
        self.driver.tap("b")


class _PagesHandler(PointerHandler):
    """Serves a screen whose `cursor` is a page number. A click or the wheel turns the page."""

    ENTER_BUTTON = "a"

    def pages(self) -> range:
        """Return the screen's page numbers."""
        raise NotImplementedError

    def click(self, point: Point) -> None:
        """Turn the page, or press a button that the footer names.

        A page's text may mention the buttons too, but there a click does not press them.
        """
        is_on_footer = point[1] >= HEIGHT - LINE_HEIGHT
        if is_on_footer:
            super().click(point)
        else:
            self.driver.tap("a")

    def scroll(self, point: Point, step: int) -> None:
        """Turn a page, but stop at either end, where the buttons might leave or wrap round."""
        if self.screen.cursor + step in self.pages():
            super().scroll(point, step)


class HelpHandler(_PagesHandler):
    def pages(self) -> range:
        return range(1, self.screen._page_count + 1)


class StatisticsHandler(_PagesHandler):
    def pages(self) -> range:
        return range(len(self.screen._pages))


class TurningPointHandler(_PagesHandler):
    """Serves the screen that shows, on a table, the move that lost a game and a better one."""

    def pages(self) -> range:
        return range(len(self.screen._pages))

    def click(self, point: Point) -> None:
        """Turn the page, or press A or B if the click is on its name in the badge's message."""
        button = self.button_at(point) if self.is_on_message(point) else None
        if button in ("a", "b"):
            self.driver.tap(button)
        else:
            # On the better move's page, A takes the player's moves back. A stray click must not do
            # that, so Right turns the pages whenever there is such a page.
            has_better_move = self.screen._finding.plan
            self.driver.tap("right" if has_better_move else "a")


class WatchHandler(PointerHandler):
    """Serves a solution as it plays. A click pauses or resumes, and the wheel steps by a move."""

    ENTER_BUTTON = "a"

    def click(self, point: Point) -> None:
        button = self.button_at(point) if self.is_on_message(point) else None
        self.driver.tap(button or "a")

    def scroll(self, point: Point, step: int) -> None:
        self.driver.tap("right" if step > 0 else "left")

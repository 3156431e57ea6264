"""The pointer handlers for menus, including the title screen and the result of a game.

A row that deals a new game shows the kind of deal between arrows, such as "← Easy →". A click on
an arrow changes the kind, and a click on the rest of the row deals.
"""

from patience.play.round import DEAL_CHOICES

from ...board.display import HEIGHT, WIDTH
from ..instant_driver import InstantDriver
from ..lettering import text_width
from ..overlay import LINE_HEIGHT
from .choices import ChoiceHandler
from .handler import Point
from .table import HEADER_HEIGHT

# A row's value is aligned to this right edge, so the left arrow moves as the word changes. That
# arrow takes clicks everywhere that it can appear, so repeated clicks in one spot never deal.
_VALUE_RIGHT = WIDTH - 5
_VALUE_WIDTHS = [text_width(f"← {choice} →") for choice in DEAL_CHOICES]
_LEFT_ARROW_FROM = _VALUE_RIGHT - max(_VALUE_WIDTHS) - 4
_RIGHT_ARROW_FROM = _VALUE_RIGHT - min(_VALUE_WIDTHS) // 2
# On the title screen an Ⓐ follows the value, which moves the arrows this far to the left.
_TITLE_SHIFT = text_width(" Ⓐ")


def _button_in_deal_row(x: int) -> str:
    if x < _LEFT_ARROW_FROM:
        return "a"
    return "left" if x < _RIGHT_ARROW_FROM else "right"


class MenuHandler(ChoiceHandler):
    """Treats each row as a choice. A menu shows a page of ROWS rows at a time, from the y TOP."""

    def choice_at(self, point: Point) -> int | None:
        menu = self.screen
        row_on_page = (point[1] - menu.TOP) // LINE_HEIGHT
        row: int = self._first_row_on_page() + row_on_page
        return row if 0 <= row_on_page < menu.ROWS and row < len(menu.items) else None

    def go_to(self, choice: int) -> None:
        self.driver.go_to_row(choice)

    def dismiss_message(self) -> None:
        self.driver.press("down", "up")

    def button_for_click(self, point: Point) -> str:
        has_arrows = self.screen.items[self.screen.cursor].value.startswith("←")
        return _button_in_deal_row(point[0]) if has_arrows else "a"

    def click_elsewhere(self, point: Point) -> None:
        """Press a button that is named in the header or the footer, or turn the page.

        Between those two, an arrow is only part of the menu's text, and names no button.
        """
        is_in_body = HEADER_HEIGHT <= point[1] < HEIGHT - LINE_HEIGHT
        button = None if is_in_body else self.button_at(point)
        if button in ("up", "down"):
            # This arrow says that there are more rows. The first page follows the last.
            next_page_row = self._first_row_on_page() + self.screen.ROWS
            self.go_to(next_page_row if next_page_row < len(self.screen.items) else 0)
        elif button:
            self.driver.tap(button)

    def scroll(self, point: Point, step: int) -> None:
        """Move the cursor by a row, but stop at either end, where the buttons would wrap round."""
        if 0 <= self.screen.cursor + step < len(self.screen.items):
            super().scroll(point, step)

    def _first_row_on_page(self) -> int:
        return int(self.screen.cursor - self.screen.cursor % self.screen.ROWS)


class TitleHandler(MenuHandler):
    """On the title screen, a "New game" row shows its arrows only while it is selected."""

    def __init__(self, driver: InstantDriver) -> None:
        super().__init__(driver)
        self._row_before_click = self.screen.cursor

    def button_for_click(self, point: Point) -> str:
        row = self.screen.cursor
        had_arrows = row == self._row_before_click and self.screen.items[row].value == "New game"
        x = point[0] + _TITLE_SHIFT
        is_on_a_symbol = x >= WIDTH - 2
        return _button_in_deal_row(x) if had_arrows and not is_on_a_symbol else "a"


class EndingHandler(MenuHandler):
    """Just after a win or a loss, the result's menu hides its rows and ignores presses."""

    def choice_at(self, point: Point) -> int | None:
        return None if self.screen.ignores_presses else super().choice_at(point)

"""The pointer in a menu."""

from patience.play.round import DEAL_CHOICES

from ...board.display import HEIGHT, WIDTH
from .. import lettering
from ..fingers import Fingers
from ..notes import LINE
from .choosing import ChoosingJob
from .job import Point
from .table import HEADER

# New deal's value, such as "← Easy →", ends here. Its left arrow moves as the word changes, so
# each arrow has all the room that it ever takes: clicking on in one place must never deal.
_VALUE_RIGHT = WIDTH - 5
_WIDTHS = [len(lettering.columns(f"← {choice} →")) for choice in DEAL_CHOICES]
_ARROWS_LEFT, _ARROWS_MIDDLE = _VALUE_RIGHT - max(_WIDTHS) - 4, _VALUE_RIGHT - min(_WIDTHS) // 2
_TITLES_MARK = len(lettering.columns(" Ⓐ"))  # there it follows the arrows


def _arrow_at(x: int) -> str:
    return "a" if x < _ARROWS_LEFT else "left" if x < _ARROWS_MIDDLE else "right"


class MenuJob(ChoosingJob):
    def choice_at(self, point: Point) -> int | None:
        menu = self.screen
        line = (point[1] - menu.TOP) // LINE
        row: int = self._first_row() + line
        return row if 0 <= line < menu.ROWS and row < len(menu.items) else None

    def go_to(self, choice: int) -> None:
        self.fingers.go_to_row(choice)

    def dismiss(self) -> None:
        self.fingers.press("down", "up")

    def button_for(self, point: Point) -> str:
        has_arrows = self.screen.items[self.screen.cursor].value.startswith("←")
        return _arrow_at(point[0]) if has_arrows else "a"

    def click_elsewhere(self, point: Point) -> None:
        """An arrow in a menu's own words names no button."""
        button = None if HEADER <= point[1] < HEIGHT - LINE else self.button_at(point)
        if button in ("up", "down"):  # "more"
            following = self._first_row() + self.screen.ROWS
            self.go_to(following if following < len(self.screen.items) else 0)
        elif button:
            self.fingers.tap(button)

    def scroll(self, point: Point, step: int) -> None:
        if 0 <= self.screen.cursor + step < len(self.screen.items):
            super().scroll(point, step)

    def _first_row(self) -> int:
        """Of the page that shows."""
        return int(self.screen.cursor - self.screen.cursor % self.screen.ROWS)


class TitleJob(MenuJob):
    def __init__(self, fingers: Fingers) -> None:
        super().__init__(fingers)
        self._row_seen = self.screen.cursor  # only the chosen row shows its arrows

    def button_for(self, point: Point) -> str:
        row, x = self.screen.cursor, point[0] + _TITLES_MARK
        has_arrows = row == self._row_seen and self.screen.items[row].value == "New game"
        return _arrow_at(x) if has_arrows and x < WIDTH - 2 else "a"


class EndingJob(MenuJob):
    def choice_at(self, point: Point) -> int | None:
        """A fresh result shows no rows at first."""
        return None if self.screen.ignores_presses else super().choice_at(point)

"""The pointer in a menu: the cursor follows it, and a click chooses."""

from ..notes import LINE
from .job import Job, Point


class MenuJob(Job):
    ENTER = "a"

    def click(self, point: Point) -> None:
        menu, row = self.screen, self.row_at(point)
        if self.is_on_message(point):  # it hides rows, so it only goes away
            self.fingers.press("down", "up")
            self.fingers.hush()
        elif row is not None:
            self.fingers.go_to_row(row)
            self.fingers.tap("a")
        elif self.button_at(point) in ("up", "down"):  # "more"
            following = menu.cursor - menu.cursor % menu.ROWS + menu.ROWS
            self.fingers.go_to_row(following if following < len(menu.items) else 0)
        else:
            super().click(point)

    def hover(self, point: Point) -> None:
        row = self.row_at(point)
        if row is not None and row != self.screen.cursor and not self.badge.app.message:
            self.fingers.go_to_row(row)
            self.fingers.hush()

    def scroll(self, point: Point, step: int) -> None:
        if 0 <= self.screen.cursor + step < len(self.screen.items):
            super().scroll(point, step)

    def row_at(self, point: Point) -> int | None:
        menu = self.screen
        line = (point[1] - menu.TOP) // LINE
        row: int = menu.cursor - menu.cursor % menu.ROWS + line
        return row if 0 <= line < menu.ROWS and row < len(menu.items) else None


class EndingJob(MenuJob):
    def row_at(self, point: Point) -> int | None:
        """A fresh result shows no rows at first."""
        return None if self.screen._is_guarded else super().row_at(point)

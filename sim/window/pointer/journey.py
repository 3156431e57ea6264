"""The pointer handler for the map of a journey, which is a game's series of numbered levels.

The map shows a page of levels at a time, as boxes along a road that winds from row to row.
"""

from pygame import Rect

from patience.play.records.layouts import LEVELS

from .choices import ChoiceHandler
from .handler import Point

# This many pixels around a level's box count as part of it.
_MARGIN = 2


class JourneyHandler(ChoiceHandler):
    """Treats each level as a choice, so the cursor follows the pointer and a click plays."""

    def choice_at(self, point: Point) -> int | None:
        levels = self.screen.page_levels()
        return next((level for level in levels if self._box_of(level).collidepoint(point)), None)

    def go_to(self, choice: int) -> None:
        """Move the cursor up or down to a level's row, and then along the row.

        This compares positions, not numbers, because every other row is numbered from the right.
        """
        target_row, target_x = self._position_of(choice)
        for _ in range(LEVELS):
            row, x = self._position_of(self.screen.cursor)
            if row != target_row:
                self.driver.press("down" if row < target_row else "up")
            elif x != target_x:
                self.driver.press("right" if x < target_x else "left")
            else:
                return

    def scroll(self, point: Point, step: int) -> None:
        """Turn a page, to the level that has the same position on it."""
        level = self.screen.cursor + step * len(self.screen.page_levels())
        if 1 <= level <= LEVELS:
            self.go_to(level)

    def dismiss_message(self) -> None:
        """Step to a neighbouring level on the same page, and back."""
        level = self.screen.cursor
        is_first_on_page = level == self.screen.page_levels()[0]
        self.go_to(level + 1 if is_first_on_page else level - 1)
        self.go_to(level)

    def _position_of(self, level: int) -> tuple[tuple[int, int], int]:
        """Return a level's row and its x. A row is a page and a y, so rows compare in order."""
        page = (level - 1) // len(self.screen.page_levels())
        box = self._box_of(level)
        return (page, box.y), box.x

    def _box_of(self, level: int) -> Rect:
        box = self.badge.module("patience.screens.journey.level_map").box_of(level)
        return Rect(box).inflate(2 * _MARGIN, 2 * _MARGIN)

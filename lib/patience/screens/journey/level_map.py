"""The map of one game's journey, its series of fixed deals called levels.

Levels are counted from 1. Each is a box that shows its number and the stars won on it. The boxes
lie in rows, twenty to a page, and a road joins them: it runs right along one row, turns down, and
runs left along the next. A level is locked if it lies too far past the furthest one won.
"""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware import buttons, keys, speaker
from patience.play.dealer import level_under_way
from patience.play.deals import grade_of
from patience.play.records import journey
from patience.play.records.layouts import LEVELS, MOST_STARS
from patience.play.round import GRADES
from patience.ui.art import BROWN, DUNGEON, FELT, GOLD, GREY, INK, LIME, PANEL, PAPER, PURPLE, SLATE
from patience.ui.cells import Cell, Label, make_cells
from patience.ui.round_actions import attempt_level, offer_lesson
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.context import Context

_COLUMNS, _ROWS = 5, 4
_LEVELS_PER_PAGE = _COLUMNS * _ROWS
_LEFT, _TOP = 5, HEADING_HEIGHT + 3
_X_PITCH, _Y_PITCH = 31, 23  # Each box starts this far from the start of its neighbour.
_BOX_WIDTH, _BOX_HEIGHT = 25, 18
_ROAD_WIDTH = 3
_STAR_PITCH = 7
_CAPTION_Y = 107
_PAGE_COLOURS = (FELT, DUNGEON, PURPLE)


def _column_of(level: int) -> int:
    """Return a level's column, from 0 at the left. Every other row runs from right to left."""
    row, steps_along_row = divmod(level - 1, _COLUMNS)
    return _COLUMNS - 1 - steps_along_row if row % 2 else steps_along_row


def box_of(level: int) -> tuple[int, int, int, int]:
    """Return the x, y, width and height of a level's box on that level's page."""
    row_on_page = (level - 1) % _LEVELS_PER_PAGE // _COLUMNS
    x = _LEFT + _X_PITCH * _column_of(level)
    y = _TOP + _Y_PITCH * row_on_page
    return x, y, _BOX_WIDTH, _BOX_HEIGHT


class LevelMap(Screen):
    """One page of the map at a time. `cursor` is the selected level."""

    def __init__(self, context: Context, route: routes.Journey, cursor: int | None) -> None:
        self._game = game = route.journey_game
        self._stars = journey.stars_of(context.profile, game)  # Index 0 holds the stars of level 1.
        # This is 0 if the player has no unfinished level.
        self._level_under_way = level_under_way(context.profile, game)
        next_level = min(journey.furthest_won(self._stars) + 1, LEVELS)
        super().__init__(context, cursor or self._level_under_way or next_level)

    def page_levels(self) -> range:
        """Return the levels on the cursor's page."""
        first = self.cursor - (self.cursor - 1) % _LEVELS_PER_PAGE
        return range(first, first + _LEVELS_PER_PAGE)

    def lay_out(self) -> None:
        canvas = self.canvas
        page_levels = self.page_levels()
        first, last = page_levels[0], page_levels[-1]
        canvas.fill(0, 0, WIDTH, _CAPTION_Y - 1, _PAGE_COLOURS[first // _LEVELS_PER_PAGE])
        # The road comes in from the page before and leaves for the page after, if those exist.
        # The heading and the caption's panel are drawn afterwards, and cover its ends.
        for level in range(max(1, first - 1), min(LEVELS, last + 1)):
            self._draw_road(level, page_levels)
        canvas.fill(0, _CAPTION_Y - 1, WIDTH, HEIGHT - _CAPTION_Y + 1, PANEL)
        self.heading(title_of(self._game), f"★ {sum(self._stars)}/{MOST_STARS * LEVELS}")
        self._box_cells = make_cells(_LEVELS_PER_PAGE)
        self._caption_cell = Cell()
        self._caption = Label(canvas, 3, _CAPTION_Y + 1, PANEL)
        self._status_label = self.footer("Ⓐ Play   Ⓑ Back")

    def draw_cells(self) -> None:
        for level, cell in zip(self.page_levels(), self._box_cells):
            if cell.changed(level == self.cursor):
                self._draw_box(level)
        level = self.cursor
        if self._caption_cell.changed(level):
            rule_set, deal = journey.level_of(self._game, level)
            grade = GRADES[grade_of(rule_set, deal)]
            self._caption.show(f"Level {level}: {rule_set.title}, {grade}", PAPER)
            status = "Under way" if level == self._level_under_way else ""
            self._status_label.show(status if self._is_unlocked(level) else "Locked", GOLD)

    def press(self, button: int) -> None:
        context, game, level = self.context, self._game, self.cursor
        if button == keys.B:
            context.navigator.back()
        elif button == keys.START:
            context.navigator.home()
        elif button == keys.SELECT:
            context.refuse("a star for a win, one for no\nhints, and one for no undo")
        elif button != keys.A:
            self._move_cursor(button)
        elif self._is_unlocked(level):
            # The last argument makes any lesson a detour, which returns to this map.
            offer_lesson(context, game, lambda: attempt_level(context, game, level), True)
        else:
            context.refuse("locked: you can go three levels\npast your furthest win")

    def _move_cursor(self, button: int) -> None:
        """Select the neighbouring box. Left or Right past a row's end follows the road's bend."""
        level = self.cursor
        step = buttons.step(button)
        old_page_start = self.page_levels()[0]
        row, steps_along_row = divmod(level - 1, _COLUMNS)
        if button in (keys.UP, keys.DOWN):
            # The rows above and below run the other way, so count back from their last level.
            level = (row + step) * _COLUMNS + _COLUMNS - steps_along_row
        else:
            level += -step if row % 2 else step
        if 1 <= level <= LEVELS:
            self.cursor = level
            self.context.sound(speaker.TICK)
        if (level - 1) // _COLUMNS != row and button in (keys.LEFT, keys.RIGHT):
            # If the button were held, its next repeat would go straight back round the bend.
            self.context.badge.buttons.stop_repeating()
        if self.page_levels()[0] != old_page_start:
            self.invalidate()

    def _is_unlocked(self, level: int) -> bool:
        return level <= journey.last_open(self._stars) or level == self._level_under_way

    def _draw_road(self, level: int, page_levels: range) -> None:
        """Draw the road from a level's box to the next. Either level may lie off the page."""
        x, y, _, _ = box_of(level)
        next_x, _, _, _ = box_of(level + 1)
        # The road joins the boxes' centres.
        y += _BOX_HEIGHT // 2 - _ROAD_WIDTH // 2
        left = min(x, next_x) + _BOX_WIDTH // 2 - _ROAD_WIDTH // 2
        if level not in page_levels:  # The last box of the page before lies above this page.
            y -= _ROWS * _Y_PITCH
        top = max(0, y)
        colour = BROWN if self._is_unlocked(level + 1) else SLATE
        if x == next_x:
            self.canvas.fill(left, top, _ROAD_WIDTH, y + _Y_PITCH - top, colour)
        else:
            self.canvas.fill(left, top, _X_PITCH, _ROAD_WIDTH, colour)

    def _draw_box(self, level: int) -> None:
        """Draw a level's number and, if it is unlocked, its stars, with a dot for each not won."""
        canvas = self.canvas
        is_unlocked = self._is_unlocked(level)
        x, y, width, height = box_of(level)
        text_colour = PAPER if is_unlocked else SLATE
        border_colour = LIME if level == self._level_under_way else text_colour
        background = PANEL
        star_colour = GOLD
        if level == self.cursor:
            background = GOLD if is_unlocked else GREY
            text_colour = star_colour = INK
        canvas.box(x, y, width, height, border_colour, background)
        number_y = y + (2 if is_unlocked else 5)
        canvas.text(x + width // 2, number_y, str(level), text_colour, None, CENTRE)
        if is_unlocked:
            for star in range(MOST_STARS):
                star_x = x + 3 + _STAR_PITCH * star
                if star < self._stars[level - 1]:
                    canvas.text(star_x, y + 11, "★", star_colour, canvas.style.small)
                else:
                    canvas.fill_inside(star_x + 2, y + 13, 1, 1, text_colour)

"""The map of one road of a game's journey, which is its series of fixed deals called levels.

Levels are counted from 1. Each is a stone that shows its number, above the stars won on it. The
stones lie in rows, and a road joins them: it runs right along one row, turns down, and runs left
along the next. Each page of twenty is a land with its own skyline. A level is locked if it lies
too far past the furthest one won on its road. A heart by its stars marks a par that was beaten.
"""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import POINTER
from patience.hardware import buttons, keys, speaker
from patience.play.dealer import level_under_way
from patience.play.records import journey
from patience.play.records.layouts import MOST_STARS, ROAD_LENGTH
from patience.play.round import GRADES
from patience.ui.art import (
    BLUE,
    BROWN,
    DUNGEON,
    FELT,
    GOLD,
    GREEN,
    GREY,
    INK,
    LIME,
    PANEL,
    PAPER,
    PURPLE,
    RED,
    SLATE,
)
from patience.ui.cells import Cell, Label, make_cells
from patience.ui.round_actions import attempt_level, offer_lesson
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

if POINTER:
    from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.hardware.events import Point
    from patience.ui.context import Context

_COLUMNS, _ROWS = 5, 4
_LEVELS_PER_PAGE = _COLUMNS * _ROWS
_SKYLINE_HEIGHT = 24
_LEFT, _TOP = 12, HEADING_HEIGHT + _SKYLINE_HEIGHT + 1
# A level's box holds its stone and its stars.
_X_PITCH, _Y_PITCH = 30, 17  # Each box starts this far from the start of its neighbour.
_BOX_WIDTH, _BOX_HEIGHT = 17, 16
_STONE_HEIGHT = 11
_ROAD_WIDTH = 3
_ROAD_Y = 4  # The road runs this far below the top of a row's stones.
_BEND_MARGIN = 3  # The road turns down this far from the display's edge.
_FIGURE_OFFSET = 14  # The traveller and the trophy stand this far from a stone's centre.
_STAR_PITCH = 6
_CAPTION_Y = 107
_LEVELS_OPEN_AHEAD = 3  # The player may try this many levels beyond the furthest that is won.
_STAR_HELP = "A star for a win, one for no\nhints, and one for no undo."
_PAR_HELP = "Par is the hint's final health.\nBeat it, or end full, for a ♥."
if POINTER:
    # The buttons that turn the page lie at either end of the skyline.
    _PAGE_BUTTON_Y, _PAGE_BUTTON_WIDTH, _PAGE_BUTTON_HEIGHT = HEADING_HEIGHT + 2, 44, 9
# Each page is a land, which has a name and the colours of its ground, its road and its tufts.
_DESERT = (
    ("Oasis", FELT, BROWN, GREEN),
    ("Dunes", BROWN, GREY, GREEN),
    ("Tombs", PURPLE, BROWN, INK),
)
_HIGHLANDS = (
    ("Canyon", BROWN, GREY, INK),
    ("Steppe", FELT, BROWN, GREEN),
    ("Peaks", PURPLE, GREY, PAPER),
)
_UNDERGROUND = (
    ("Cellars", DUNGEON, BROWN, SLATE),
    ("Crypt", FELT, GREY, GREEN),
    ("Lair", DUNGEON, RED, PURPLE),
)


def _column_of(level: int) -> int:
    """Return a level's column, from 0 at the left. Every other row runs from right to left."""
    row, steps_along_row = divmod(level - 1, _COLUMNS)
    return _COLUMNS - 1 - steps_along_row if row % 2 else steps_along_row


def _direction_of(level: int) -> int:
    """Return 1 if the road runs to the right through a level, and -1 if it runs to the left."""
    return -1 if (level - 1) // _COLUMNS % 2 else 1


def box_of(level: int) -> tuple[int, int, int, int]:
    """Return the x, y, width and height of a level's box on that level's page."""
    row_on_page = (level - 1) % _LEVELS_PER_PAGE // _COLUMNS
    x = _LEFT + _X_PITCH * _column_of(level)
    y = _TOP + _Y_PITCH * row_on_page
    return x, y, _BOX_WIDTH, _BOX_HEIGHT


class LevelMap(Screen):
    """One page of the map at a time. `cursor` is the selected level."""

    def __init__(self, context: Context, route: routes.Journey, cursor: int | None) -> None:
        self._game = game = route.game
        first = route.road * ROAD_LENGTH + 1
        self._levels = range(first, first + ROAD_LENGTH)
        self._stars = journey.stars_of(context.profile, game, route.road)
        self._pars = journey.pars_of(context.profile, game)
        level = level_under_way(context.profile, game)
        self._level_under_way = level if level in self._levels else 0
        after_furthest_win = first + len(self._stars.rstrip(b"\0"))
        self._first_locked = after_furthest_win + _LEVELS_OPEN_AHEAD
        self._traveller_level = self._level_under_way or min(after_furthest_win, self._levels[-1])
        super().__init__(context, cursor or self._traveller_level)

    def page_levels(self) -> range:
        """Return the levels on the cursor's page."""
        first = self.cursor - (self.cursor - 1) % _LEVELS_PER_PAGE
        return range(first, first + _LEVELS_PER_PAGE)

    def lay_out(self) -> None:
        canvas = self.canvas
        page_levels = self.page_levels()
        first = page_levels[0]
        # On their first roads, the catalogue's games take two sets of lands in turn.
        lands = _UNDERGROUND if GAMES.index(self._game) % 2 else _DESERT
        if journey.road_of(first) == journey.SECOND_ROAD:
            lands = _HIGHLANDS
        page = journey.index_on_road(first) // _LEVELS_PER_PAGE
        land, ground_colour, road_colour, tuft_colour = lands[page]
        canvas.fill(0, HEADING_HEIGHT, WIDTH, _CAPTION_Y - 1 - HEADING_HEIGHT, ground_colour)
        if page:  # The road comes in from the page before, from behind the skyline.
            colour = road_colour if self._is_unlocked(first) else SLATE
            canvas.fill(_BEND_MARGIN, _TOP - _ROAD_Y, _ROAD_WIDTH, 2 * _ROAD_Y, colour)
        for level in page_levels:
            self._draw_road(level, road_colour)
            self._draw_ground(level, tuft_colour)
        canvas.picture(WIDTH // 2, HEADING_HEIGHT + _SKYLINE_HEIGHT // 2, "land_" + land.lower())
        if self._traveller_level in page_levels:
            self._draw_figure(self._traveller_level, -1, "traveller")
        if self._levels[-1] in page_levels:
            self._draw_figure(self._levels[-1], 1, "trophy")
        # The caption's panel covers the end of the road to the page after.
        canvas.fill(0, _CAPTION_Y - 1, WIDTH, HEIGHT - _CAPTION_Y + 1, PANEL)
        self.heading(
            f"{title_of(self._game)}: {land}", f"★ {sum(self._stars)}/{MOST_STARS * ROAD_LENGTH}"
        )
        self._box_cells = make_cells(_LEVELS_PER_PAGE)
        self._caption_cell = Cell()
        self._caption = Label(canvas, 3, _CAPTION_Y + 1, PANEL)
        self._status_label = self.footer("Ⓐ Play  Ⓑ Back")

    def draw_cells(self) -> None:
        for level, cell in zip(self.page_levels(), self._box_cells):
            if cell.changed(level == self.cursor):
                self._draw_stone(level)
        level = self.cursor
        if self._caption_cell.changed(level):
            rule_set, _ = journey.level_of(self._game, level)
            grade = GRADES[journey.grade_of_level(level)]
            self._caption.show(f"Level {level}: {rule_set.title}, {grade}", PAPER)
            self._status_label.show(self._status_of(level), GOLD)

    def press(self, button: int) -> None:
        context, game, level = self.context, self._game, self.cursor
        if button == keys.B:
            context.navigator.back()
        elif button == keys.START:
            context.navigator.home()
        elif button == keys.SELECT:
            context.say(_PAR_HELP if self._pars else _STAR_HELP)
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
        if level in self._levels:
            self.cursor = level
            self.context.sound(speaker.TICK)
        if (level - 1) // _COLUMNS != row and button in (keys.LEFT, keys.RIGHT):
            # If the button were held, its next repeat would go straight back round the bend.
            self.context.badge.buttons.stop_repeating()
        if self.page_levels()[0] != old_page_start:
            self.invalidate()

    def _status_of(self, level: int) -> str:
        """Return the footer's note on a level. A green rim also shows that it is under way."""
        if not self._is_unlocked(level):
            return "Locked"
        if self._pars:
            par, best, has_mark = self._pars[level - 1]
            return f"Par {par}, best {best or '-'}" + (" ♥" if has_mark else "")
        return "Under way" if level == self._level_under_way else ""

    def _is_unlocked(self, level: int) -> bool:
        return level < self._first_locked or level == self._level_under_way

    def _draw_road(self, level: int, open_colour: int) -> None:
        """Draw the road that leads up to a level and, at the end of a row, the bend after it."""
        fill = self.canvas.fill
        x, y, width, _ = box_of(level)
        y += _ROAD_Y
        runs_right = _direction_of(level) > 0
        length = _X_PITCH - width if (level - 1) % _COLUMNS else _LEFT - _BEND_MARGIN
        colour = open_colour if self._is_unlocked(level) else SLATE
        fill(x - length if runs_right else x + width, y, length, _ROAD_WIDTH, colour)
        if level % _COLUMNS == 0 and level + 1 in self._levels:
            length = _LEFT - _BEND_MARGIN
            colour = open_colour if self._is_unlocked(level + 1) else SLATE
            fill(x + width if runs_right else x - length, y, length, _ROAD_WIDTH, colour)
            bend_x = x + width + length - _ROAD_WIDTH if runs_right else x - length
            fill(bend_x, y, _ROAD_WIDTH, _Y_PITCH, colour)

    def _draw_ground(self, level: int, tuft_colour: int) -> None:
        """Draw a tuft beside some levels, a level's stars with dots for the rest, and its mark."""
        canvas = self.canvas
        x, y, width, _ = box_of(level)
        y += _STONE_HEIGHT
        if level % 3 and _column_of(level) < _COLUMNS - 1:
            tuft_x = x + width + 7 + level % 2
            canvas.fill(tuft_x, y + level % 3, 4, 1, tuft_colour)
            canvas.fill(tuft_x + 1, y + level % 3 - 1, 2, 1, tuft_colour)
        if self._is_unlocked(level):
            stars = self._stars[journey.index_on_road(level)]
            canvas.text(x, y, "★" * stars, GOLD, canvas.style.small)
            for star in range(stars, MOST_STARS):
                canvas.fill(x + _STAR_PITCH * star + 2, y + 2, 1, 1, PAPER)
        if self._pars and self._pars[level - 1][-1]:
            canvas.text(x + width + 1, y, "♥", RED, canvas.style.small)

    def _draw_figure(self, level: int, side: int, name: str) -> None:
        """Draw a picture on the road, just before a level if `side` is -1, or after it if 1."""
        x, y, width, _ = box_of(level)
        x += width // 2 + side * _direction_of(level) * _FIGURE_OFFSET
        self.canvas.picture(x, y + _STONE_HEIGHT // 2, name)

    def _draw_stone(self, level: int) -> None:
        """Draw a level's number on a stone, which is blue once won and has no rim while locked."""
        canvas = self.canvas
        is_unlocked = self._is_unlocked(level)
        if level == self.cursor:
            rim, face, text_colour = PAPER, GOLD if is_unlocked else GREY, INK
        elif not is_unlocked:
            rim, face, text_colour = PANEL, PANEL, SLATE
        elif self._stars[journey.index_on_road(level)]:
            rim, face, text_colour = INK, BLUE, PAPER
        else:
            rim, face, text_colour = PAPER, PANEL, PAPER
        if level == self._level_under_way:
            rim = LIME
        x, y, width, _ = box_of(level)
        # The ground shows at the four corners, which rounds the stone.
        canvas.mark_dirty(x, y, x + width, y + _STONE_HEIGHT)
        canvas.fill_inside(x + 1, y, width - 2, _STONE_HEIGHT, rim)
        canvas.fill_inside(x, y + 1, width, _STONE_HEIGHT - 2, rim)
        canvas.fill_inside(x + 1, y + 1, width - 2, _STONE_HEIGHT - 2, face)
        canvas.text(x + width // 2, y + 2, str(level), text_colour, None, CENTRE)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List the page's levels, and the buttons for the pages before and after it."""
            targets = []
            for level in self.page_levels():
                click, hover = bind(self._play, level), bind(self._select, level)
                target = Target(f"level {level}", box_of(level), click, hover)
                targets.append(target if self._is_unlocked(level) else target.plain())
            for step, arrow, x in ((-1, "↑", 2), (1, "↓", WIDTH - _PAGE_BUTTON_WIDTH - 2)):
                first = self.page_levels()[0] + step * _LEVELS_PER_PAGE
                if first in self._levels and self.context.uses_mouse:
                    box = x, _PAGE_BUTTON_Y, _PAGE_BUTTON_WIDTH, _PAGE_BUTTON_HEIGHT
                    target = Target(arrow, box, bind(self._turn_page, step)).repeatable()
                    targets.append(
                        target.labelled(f"{arrow} {first}-{first + _LEVELS_PER_PAGE - 1}")
                    )
            return targets + super().list_targets()

        def scroll(self, point: Point, step: int) -> None:
            self._turn_page(step)

        def _turn_page(self, step: int) -> None:
            if self.cursor + step * _LEVELS_PER_PAGE in self._levels:
                self.cursor += step * _LEVELS_PER_PAGE
                self.invalidate()

        def _select(self, level: int) -> None:
            self.cursor = level

        def _play(self, level: int) -> None:
            self.cursor = level
            self.press(keys.A)

"""A journey's map: a road that winds down through the levels, twenty to a page."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware import buttons, keys, speaker
from patience.play.dealer import level_under_way
from patience.play.deals import grade_of
from patience.play.records import journey
from patience.play.records.layouts import LEVELS, MOST_STARS
from patience.play.round import GRADES
from patience.ui.art import BROWN, DUNGEON, FELT, GOLD, GREY, INK, LIME, PANEL, PAPER, PURPLE, SLATE
from patience.ui.cells import Cell, Label, cells
from patience.ui.round_actions import attempt_level, offer_lesson
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.context import Context

_ACROSS, _DOWN = 5, 4
_PAGE = _ACROSS * _DOWN
_LEFT, _TOP = 5, HEADING_HEIGHT + 3
_X_PITCH, _Y_PITCH = 31, 23
_STOP_WIDTH, _STOP_HEIGHT = 25, 18
_ROAD = 3  # its width
_WORDS_Y = 107
_LANDS = (FELT, DUNGEON, PURPLE)  # a ground for each page


def column_of(level: int) -> int:
    """Every other row runs from right to left."""
    row, along = divmod(level - 1, _ACROSS)
    return _ACROSS - 1 - along if row % 2 else along


def box_of(level: int) -> tuple[int, int, int, int]:
    """Where its stop lies on its page."""
    y = _TOP + _Y_PITCH * ((level - 1) % _PAGE // _ACROSS)
    return _LEFT + _X_PITCH * column_of(level), y, _STOP_WIDTH, _STOP_HEIGHT


class LevelMap(Screen):
    """`cursor` is the level."""

    def __init__(self, context: Context, route: routes.Journey, cursor: int | None) -> None:
        self._game = game = route.of_game
        self._stars = journey.stars_of(context.profile, game)
        self._under_way = level_under_way(context.profile, game)
        onward = min(journey.furthest_won(self._stars) + 1, LEVELS)
        super().__init__(context, cursor or self._under_way or onward)

    def shown(self) -> range:
        """The levels on the cursor's page."""
        first = self.cursor - (self.cursor - 1) % _PAGE
        return range(first, first + _PAGE)

    def lay_out(self) -> None:
        canvas, shown = self.canvas, self.shown()
        canvas.fill(0, 0, WIDTH, _WORDS_Y - 1, _LANDS[shown[0] // _PAGE])
        for level in range(max(1, shown[0] - 1), min(LEVELS, shown[-1] + 1)):
            self._draw_road(level, shown)
        canvas.fill(0, _WORDS_Y - 1, WIDTH, HEIGHT - _WORDS_Y + 1, PANEL)
        self.heading(title_of(self._game), f"★ {sum(self._stars)}/{MOST_STARS * LEVELS}")
        self._stops, self._chosen = cells(_PAGE), Cell()
        self._words = Label(canvas, 3, _WORDS_Y + 1, PANEL)
        self._state = self.footer("Ⓐ Play   Ⓑ Back")

    def draw_cells(self) -> None:
        for level, cell in zip(self.shown(), self._stops):
            if cell.changed(level == self.cursor):
                self._draw_stop(level)
        level = self.cursor
        if self._chosen.changed(level):
            rule_set, deal = journey.level_of(self._game, level)
            grade = GRADES[grade_of(rule_set, deal)]
            self._words.show(f"Level {level}: {rule_set.title}, {grade}", PAPER)
            state = "Under way" if level == self._under_way else ""
            self._state.show(state if self._is_open(level) else "Locked", GOLD)

    def press(self, button: int) -> None:
        context, game, level = self.context, self._game, self.cursor
        if button == keys.B:
            context.navigator.back()
        elif button == keys.START:
            context.navigator.home()
        elif button == keys.SELECT:
            context.refuse("a star for a win, one for no\nhints, and one for no undo")
        elif button != keys.A:
            self._step(button)
        elif self._is_open(level):
            offer_lesson(context, game, lambda: attempt_level(context, game, level), True)
        else:
            context.refuse("locked: you can go three levels\npast your furthest win")

    def _step(self, button: int) -> None:
        """As on a map, except that the end of a row leads on round the bend."""
        level, step, page = self.cursor, buttons.step(button), self.shown()[0]
        row, along = divmod(level - 1, _ACROSS)
        if button in (keys.UP, keys.DOWN):
            level = (row + step) * _ACROSS + _ACROSS - along
        else:
            level += -step if row % 2 else step
        if 1 <= level <= LEVELS:
            self.cursor = level
            self.context.sound(speaker.TICK)
        if (level - 1) // _ACROSS != row and button in (keys.LEFT, keys.RIGHT):
            self.context.badge.buttons.stop_repeating()  # or it would turn straight back
        if self.shown()[0] != page:
            self.invalidate()

    def _is_open(self, level: int) -> bool:
        return level <= journey.last_open(self._stars) or level == self._under_way

    def _draw_road(self, level: int, shown: range) -> None:
        """From a level to the next, either of which may lie off the page."""
        (x, y, _, _), (next_x, _, _, _) = box_of(level), box_of(level + 1)
        y += _STOP_HEIGHT // 2 - 1 - (0 if level in shown else _DOWN * _Y_PITCH)
        colour = BROWN if self._is_open(level + 1) else SLATE
        left, top = min(x, next_x) + _STOP_WIDTH // 2 - 1, max(0, y)
        if x == next_x:
            self.canvas.fill(left, top, _ROAD, y + _Y_PITCH - top, colour)
        else:
            self.canvas.fill(left, top, _X_PITCH, _ROAD, colour)

    def _draw_stop(self, level: int) -> None:
        canvas, stars, is_open = self.canvas, self._stars[level - 1], self._is_open(level)
        x, y, width, height = box_of(level)
        edge = LIME if level == self._under_way else PAPER if is_open else SLATE
        paper, ink, won = PANEL, PAPER if is_open else SLATE, GOLD
        if level == self.cursor:
            paper, ink, won = GOLD if is_open else GREY, INK, INK
        canvas.box(x, y, width, height, edge, paper)
        canvas.text(x + width // 2, y + (2 if is_open else 5), str(level), ink, None, CENTRE)
        for star in range(MOST_STARS if is_open else 0):
            if star < stars:
                canvas.text(x + 3 + 7 * star, y + 11, "★", won, canvas.style.small)
            else:
                canvas.fill_inside(x + 5 + 7 * star, y + 13, 1, 1, ink)

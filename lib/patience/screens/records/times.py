"""The screen that charts the recent games, above one game's best unaided times.

Each recent game is a bar, the oldest at the left. A win stands above the chart's line, and anything
else hangs below it. A bar's length shows how long that game took.
"""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from engine.variants import rule_sets_of
from patience import POINTER
from patience.hardware import buttons, keys
from patience.play.records import layouts, recent, statistics
from patience.screens.records.recent import OUTCOME_COLOURS, OUTCOMES
from patience.ui.art import DUNGEON, GOLD, GREY, PAPER, SLATE
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.ui.context import Context

_MARGIN = 4
_CHART_HEIGHT = 45
_AXIS_Y = HEADING_HEIGHT + 22
_BAR_WIDTH, _BAR_PITCH = 4, 5
_SHORTEST_BAR, _LONGEST_BAR = 2, 20
# The legend stands to the right of the bars. Its first rows name the outcomes, the best first.
_LEGEND_X, _LEGEND_Y, _LEGEND_PITCH = 108, HEADING_HEIGHT + 2, 7
_BESTS_Y, _BESTS_PITCH = HEADING_HEIGHT + _CHART_HEIGHT + 4, 9


class TimesScreen(Screen):
    """`cursor` is the index in GAMES of the game whose best times are shown."""

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context, GAMES.index(context.profile.current_game or GAMES[0]))

    def lay_out(self) -> None:
        canvas, game = self.canvas, GAMES[self.cursor]
        self._draw_chart()
        for row, rule_set in enumerate(rule_sets_of(game)):
            y = _BESTS_Y + row * _BESTS_PITCH
            seconds = statistics.best_time(self.context.profile, rule_set)
            canvas.text(_MARGIN, y, rule_set.title, PAPER)
            text = "best unaided " + recent.time_text(seconds) if seconds else "no unaided time"
            canvas.text(WIDTH - _MARGIN, y, text, GOLD if seconds else GREY, None, RIGHT)
        self.footer("Ⓑ Back", f"← {title_of(game)}'s bests →")

    def press(self, button: int) -> None:
        if button == keys.B:
            self.context.navigator.back()
        elif button == keys.START:
            self.context.navigator.home()
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(GAMES)
            self.invalidate()

    def _draw_chart(self) -> None:
        canvas, small = self.canvas, self.canvas.style.small
        results = recent.results_of(self.context.profile)
        wins = [result for result in results if result[layouts.OUTCOME] >= layouts.AIDED_WIN]
        summary = f"{len(wins)} of last {len(results)} won" if results else "No games yet"
        self.heading("Times and trend", summary)
        canvas.fill(0, HEADING_HEIGHT, WIDTH, _CHART_HEIGHT, DUNGEON)
        canvas.fill(_MARGIN, _AXIS_Y, _BAR_PITCH * layouts.RECENT_LIMIT - 1, 1, SLATE)
        longest = max([result[layouts.TIME] for result in results] + [1])
        for index, result in enumerate(results):
            outcome = result[layouts.OUTCOME]
            length = (
                _SHORTEST_BAR + (_LONGEST_BAR - _SHORTEST_BAR) * result[layouts.TIME] // longest
            )
            top = _AXIS_Y - length if outcome >= layouts.AIDED_WIN else _AXIS_Y + 1
            x = _MARGIN + index * _BAR_PITCH
            canvas.fill(x, top, _BAR_WIDTH, length, OUTCOME_COLOURS[outcome])
        legend = list(reversed(list(zip(OUTCOMES, OUTCOME_COLOURS))))
        if results:
            legend += [("Longest bar:", PAPER), (recent.time_text(longest), PAPER)]
        for row, (text, colour) in enumerate(legend):
            canvas.text(_LEGEND_X, _LEGEND_Y + row * _LEGEND_PITCH, text.upper(), colour, small)

    if POINTER:

        def scroll(self, point: Point, step: int) -> None:
            """Turn to the next game's times, or the last one's, but stop at either end."""
            if 0 <= self.cursor + step < len(GAMES):
                self.press(keys.RIGHT if step > 0 else keys.LEFT)

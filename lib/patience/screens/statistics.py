"""The statistics, a page for each rule set."""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from engine.variants import rule_sets_of
from patience import routes
from patience.hardware import buttons, keys
from patience.play import records
from patience.play.dealer import reset_statistics
from patience.ui.art import GOLD, PAPER
from patience.ui.screen import Screen
from patience.ui.surface import RIGHT, WIDTH
from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk


class StatisticsScreen(Screen):
    """`cursor` is the page."""

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        self._pages = [rule_set for game in GAMES for rule_set in rule_sets_of(game)]
        if cursor is None:
            cursor = self._pages.index(desk.player.round().rule_set) if desk.player.playing else 0
        super().__init__(desk, cursor)

    def lay_out(self) -> None:
        rule_set = self._pages[self.cursor]
        tally = self.desk.player.statistics.of(rule_set)
        self.heading(title_of(rule_set.game), rule_set.title)
        rows = (
            ("Played", tally[records.PLAYED]),
            ("Won", tally[records.WINS]),
            ("Won unaided", tally[records.UNAIDED]),
            ("Streak", tally[records.STREAK]),
            ("Best streak", tally[records.BEST_STREAK]),
            (
                "Best score",
                "-" if tally[records.BEST_SCORE] == records.NO_SCORE else tally[records.BEST_SCORE],
            ),
            ("Fewest moves", tally[records.FEWEST_MOVES] or "-"),
        )
        for row, (label, value) in enumerate(rows):
            y = 21 + 13 * row
            self.canvas.text(12, y, label, PAPER)
            self.canvas.text(WIDTH - 12, y, str(value), GOLD, None, RIGHT)
        self.footer("Ⓐ Reset   Ⓑ Back", f"← {self.cursor + 1}/{len(self._pages)} →")

    def press(self, button: int) -> None:
        way = self.desk.way
        if button == keys.A:
            title, text = "Reset the statistics?", "For every game and rule set."
            way.open(routes.Question(title, text, ("Yes, reset", self._reset), ("Keep them", None)))
        elif button in (keys.B, keys.START):
            way.back()
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(self._pages)
            self.forget()

    def _reset(self) -> None:
        reset_statistics(self.desk.player)
        self.desk.way.back()


SCREEN = StatisticsScreen

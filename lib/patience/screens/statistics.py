"""The statistics, a page for each game and rule set."""

from __future__ import annotations

from engine.catalogue import GAMES, rule_names, title_of
from patience.art import GOLD, PANEL, PAPER
from patience.canvas import RIGHT, WIDTH
from patience.hardware import buttons
from patience.player import FEWEST_MOVES, NO_SCORE
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_LABELS = "Played|Won|Won unaided|Streak|Best streak|Best score|Fewest moves"
_RESET = "Reset the statistics?|For every game and rule set.|Yes, reset|Keep them"


class Statistics(Screen):
    name = "statistics"

    def __init__(self, app: App, place: int | None) -> None:
        self._pages = [(name, i) for name in GAMES for i in range(len(app.player.statistics[name]))]
        if place is None:
            place = self._pages.index((app.game, app.player.rounds[app.game].rule_set))
        super().__init__(app, place)

    def draw_cells(self) -> None:
        name, rule_set = self._pages[self.place]
        counts = self.app.player.statistics[name][rule_set]
        self.heading(title_of(name), rule_names(name)[rule_set])
        for index, label in enumerate(_LABELS.split("|")):
            value, y = counts[index], 21 + 13 * index
            hidden = value == NO_SCORE or (index == FEWEST_MOVES and not value)
            self.write(12, y, label, PAPER, PANEL)
            self.write(WIDTH - 12, y, "-" if hidden else str(value), GOLD, PANEL, None, RIGHT)
        self.footer("Ⓐ Reset   Ⓑ Back", f"← {self.place + 1}/{len(self._pages)} →")

    def press(self, button: int) -> None:
        if button == buttons.A:
            self.app.open("confirm", (_RESET, self._reset, self.app.back, 1))
        elif button in (buttons.B, buttons.START):
            self.app.back()
        else:
            step = buttons.step(button)
            self.place = (self.place + step) % len(self._pages)

    def _reset(self) -> None:
        self.app.player.reset()
        self.app.is_unsaved = True
        self.app.back()


SCREEN = Statistics

"""Chooses a rule set, which starts a new deal."""

from __future__ import annotations

from engine.variants import rule_sets_of
from patience.ui import errands
from patience.ui.art import GREY, PANEL
from patience.ui.cells import Label
from patience.ui.menu import Item, Menu
from patience.ui.surface import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route

_SUMMARY_LINES = 2


class Rules(Menu):
    TITLE = "Rules"
    FOOTER = "Ⓐ New deal   Ⓑ Back"
    ROWS = 6  # the summary lies below them

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        self._present = desk.player.round().rule_set
        self._choices = rule_sets_of(self._present.game)
        super().__init__(desk, route, cursor)

    def list_items(self) -> list[Item]:
        present = self._present
        return [Item(it.title, self._deal, "✓" if it is present else "") for it in self._choices]

    def first_cursor(self) -> int:
        return self._choices.index(self._present)

    def lay_out(self) -> None:
        super().lay_out()
        top = self.TOP + self.ROWS * LINE + 6
        self._summary = [
            Label(self.canvas, 5, top + i * LINE, PANEL) for i in range(_SUMMARY_LINES)
        ]

    def draw_cells(self) -> None:
        super().draw_cells()
        lines = self._choices[self.cursor].summary.split("\n") + [""]
        for label, line in zip(self._summary, lines):
            label.show(line, GREY)

    def _deal(self) -> None:
        errands.deal(self.desk, self._choices[self.cursor])


SCREEN = Rules

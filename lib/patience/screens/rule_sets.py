"""Chooses a rule set, which starts a new deal."""

from __future__ import annotations

from engine.catalogue import rule_names
from patience import dealing
from patience.art import GREY, PANEL
from patience.canvas import LINE, WIDTH
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.screens.menu import Item

_NOTE_Y = 76


class RuleSets(Menu):
    name = "rules"
    TITLE = "Rules"
    FOOTER = "Ⓐ New deal   Ⓑ Back"

    def __init__(self, app: App, place: int | None) -> None:
        super().__init__(app, app.table.round.rule_set if place is None else place)

    def list_items(self) -> list[Item]:
        round = self.app.table.round
        return [
            (name, "✓" if rule_set == round.rule_set else "", self._deal)
            for rule_set, name in enumerate(rule_names(round.name))
        ]

    def draw_cells(self) -> None:
        super().draw_cells()
        for row, line in enumerate(self.app.table.describe_rules(self.place)):
            if self.changed(("note", row), line):
                self.canvas.fill(0, _NOTE_Y + row * LINE, WIDTH, LINE, PANEL)
                self.canvas.text(5, _NOTE_Y + row * LINE, line, GREY)

    def _deal(self) -> None:
        dealing.ask_to_deal(self.app, self.place)


SCREEN = RuleSets

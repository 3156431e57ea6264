"""Chooses a rule set, which starts a new deal."""

from __future__ import annotations

from engine.catalogue import rule_names
from patience import DATA, dealing
from patience.art import GREY, PANEL
from patience.canvas import LINE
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
        self._rule_set = app.player.rounds[app.game].rule_set
        with open(DATA + app.game + "_rule_sets.txt") as file:
            self._lines = file.read().split("\n")
        super().__init__(app, self._rule_set if place is None else place)

    def list_items(self) -> list[Item]:
        return [
            (name, "✓" if rule_set == self._rule_set else "", self._deal)
            for rule_set, name in enumerate(rule_names(self.app.game))
        ]

    def draw_cells(self) -> None:
        super().draw_cells()
        for row, line in enumerate(self._lines[self.place].split("|")):
            self.write(5, _NOTE_Y + row * LINE, line, GREY, PANEL)

    def _deal(self) -> None:
        dealing.ask_to_deal(self.app, self.place)


SCREEN = RuleSets

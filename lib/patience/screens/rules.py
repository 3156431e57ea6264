"""Chooses a rule set, which starts a new deal."""

from __future__ import annotations

from engine.variants import rule_sets_of
from patience.ui import errands
from patience.ui.menu import Item
from patience.ui.noted import NotedMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route


class Rules(NotedMenu):
    TITLE = "Rules"
    FOOTER = "Ⓐ New deal   Ⓑ Back"
    ROWS = 6
    NOTE_Y = 88

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        self._present = desk.player.round().rule_set
        self._choices = rule_sets_of(self._present.game)
        super().__init__(desk, route, cursor)

    def list_items(self) -> list[Item]:
        present = self._present
        return [Item(it.title, self._deal, "✓" if it is present else "") for it in self._choices]

    def first_cursor(self) -> int:
        return self._choices.index(self._present)

    def note(self) -> str:
        return self._choices[self.cursor].summary

    def _deal(self) -> None:
        errands.deal(self.desk, self._choices[self.cursor])

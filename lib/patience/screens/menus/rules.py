"""Chooses a rule set, which starts a new deal."""

from __future__ import annotations

from engine.variants import rule_sets_of
from patience.ui import round_actions
from patience.ui.menu import CaptionMenu, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context


class RulesMenu(CaptionMenu):
    TITLE = "Rules"
    FOOTER = "Ⓐ New deal   Ⓑ Back"
    ROWS = 6
    CAPTION_Y = 88

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        self._present = context.profile.current_round().rule_set
        self._choices = rule_sets_of(self._present.game)
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        present = self._present
        return [Item(it.title, self._deal, "✓" if it is present else "") for it in self._choices]

    def first_cursor(self) -> int:
        return self._choices.index(self._present)

    def caption(self) -> str:
        return self._choices[self.cursor].summary

    def _deal(self) -> None:
        round_actions.deal(self.context, self._choices[self.cursor])

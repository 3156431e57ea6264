"""The Rules menu, which lists the current game's variants. Choosing another deals a game of it."""

from __future__ import annotations

from engine.variants import rule_sets_of
from patience.ui import round_actions
from patience.ui.caption_menu import CaptionMenu
from patience.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context


class RulesMenu(CaptionMenu):
    TITLE = "Rules"
    FOOTER = ""  # What A does depends on the row, so `draw_cells` draws the footer.
    ROWS = 6
    CAPTION_Y = 88

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        self._current_rules = context.profile.current_round().rule_set
        self._rule_sets = rule_sets_of(self._current_rules.game)
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        # The cursor starts on the current rules, so one A too many only goes back.
        return [
            Item(rule_set.title, self.context.navigator.back, "✓")
            if rule_set is self._current_rules
            else Item(rule_set.title, self._deal)
            for rule_set in self._rule_sets
        ]

    def draw_cells(self) -> None:
        super().draw_cells()
        action = "Keep these" if self.cursor == self.first_cursor() else "New deal"
        self.change_footer(f"Ⓐ {action}   Ⓑ Back")

    def first_cursor(self) -> int:
        return self._rule_sets.index(self._current_rules)

    def caption(self) -> str:
        return self._rule_sets[self.cursor].summary

    def _deal(self) -> None:
        round_actions.deal(self.context, self._rule_sets[self.cursor])

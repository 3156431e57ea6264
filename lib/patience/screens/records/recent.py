"""The list of the games that ended most recently, newest first. Choosing one deals it again."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.play.records import layouts, rows
from patience.play.round import GRADES
from patience.ui import round_actions
from patience.ui.menu import CaptionMenu, Item

_OUTCOMES = ("Gave up", "Lost", "Aided win", "Won")  # The index is the outcome as it is saved.


class RecentScreen(CaptionMenu):
    TITLE = "Recent games"
    FOOTER = "Ⓐ Deal again   Ⓑ Back"
    ROWS = 8
    CAPTION_Y = 107

    def list_items(self) -> list[Item]:
        # Each game is a list: its rule set's id, deal number, journey level (0 in free play),
        # grade of difficulty, outcome and score.
        self._games = list(reversed(rows.read(self.context.profile.recent, layouts.RECENT_GAME)))
        items = []
        for rule_set_id, deal, level, _, outcome, _ in self._games:
            name = f"level {level}" if level else f"#{deal}"
            label = title_of(rows.saved_rule_set(rule_set_id).game) + " " + name
            items.append(Item(label, self._deal_again, _OUTCOMES[outcome]))
        return items

    def caption(self) -> str:
        rule_set_id, _, _, grade, outcome, score = self._games[self.cursor]
        parts = [rows.saved_rule_set(rule_set_id).title, GRADES[grade]]
        parts.append("" if outcome == layouts.GIVEN_UP else f"score {score}")
        # An ungraded deal's grade has an empty name, so it is left out too.
        return ", ".join([part for part in parts if part])

    def _deal_again(self) -> None:
        rule_set_id, deal, level, _, _, _ = self._games[self.cursor]
        round_actions.deal(self.context, rows.saved_rule_set(rule_set_id), deal, level)

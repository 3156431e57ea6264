"""The last games, newest first. Any can be dealt again."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.play.records import layouts, rows
from patience.play.round import GRADES
from patience.ui import round_actions
from patience.ui.menu import CaptionMenu, Item

_OUTCOMES = ("Gave up", "Lost", "Aided win", "Won")


class RecentScreen(CaptionMenu):
    TITLE = "Recent games"
    FOOTER = "Ⓐ Deal again   Ⓑ Back"
    ROWS = 8
    CAPTION_Y = 107

    def list_items(self) -> list[Item]:
        self._games = list(reversed(rows.read(self.context.profile.recent, layouts.GAME)))
        items = []
        for id, deal, level, _, outcome, _ in self._games:
            name = f"level {level}" if level else f"#{deal}"
            label = title_of(rows.saved_rule_set(id).game) + " " + name
            items.append(Item(label, self._deal_again, _OUTCOMES[outcome]))
        return items

    def caption(self) -> str:
        id, _, _, grade, outcome, score = self._games[self.cursor]
        words = [rows.saved_rule_set(id).title, GRADES[grade]]
        words.append("" if outcome == layouts.GIVEN_UP else f"score {score}")
        return ", ".join([it for it in words if it])

    def _deal_again(self) -> None:
        id, deal, level = self._games[self.cursor][: layouts.GRADE]
        round_actions.deal(self.context, rows.saved_rule_set(id), deal, level)

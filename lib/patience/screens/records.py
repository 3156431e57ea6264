"""The way to the statistics, the recent games and the achievements."""

from __future__ import annotations

from patience import routes
from patience.play.records import layouts, scorer
from patience.ui.menu import Item, Menu

_WHAT_GOES = "And the recent games. Stars\nand achievements are kept."


class Records(Menu):
    TITLE = "Records"

    def list_items(self) -> list[Item]:
        player = self.desk.player
        earned = f"{len(player.achievements.data)} of {layouts.ACHIEVEMENTS}"
        why_not = "" if player.recent.data else "no game has ended yet"
        answers = ("Yes, reset", self._reset), ("Keep them", None)
        question = routes.Question("Reset the statistics?", _WHAT_GOES, *answers)
        return [
            Item("Statistics", routes.STATISTICS),
            Item("Recent games", routes.RECENT).unless(why_not),
            Item("Achievements", routes.ACHIEVEMENTS, earned),
            Item("Reset statistics", question),
        ]

    def _reset(self) -> None:
        scorer.reset(self.desk.player)
        self.desk.way.back()

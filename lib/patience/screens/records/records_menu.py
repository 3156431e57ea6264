"""The Records menu: the statistics, the recent games, the achievements, and a row to reset."""

from __future__ import annotations

from patience import routes
from patience.play import counting
from patience.play.records import layouts
from patience.ui.menu import Item, Menu

_RESET_WARNING = "And the recent games. Stars\nand achievements are kept."


class RecordsMenu(Menu):
    TITLE = "Records"

    def list_items(self) -> list[Item]:
        profile = self.context.profile
        # The record holds one byte for each achievement earned.
        earned = f"{len(profile.achievements.data)} of {layouts.ACHIEVEMENTS}"
        why_not = "" if profile.recent.data else "none yet"
        answers = ("Yes, reset", self._reset), ("Keep them", None)
        question = routes.Question("Reset the statistics?", _RESET_WARNING, *answers)
        return [
            Item("Statistics", routes.STATISTICS),
            Item("Recent games", routes.RECENT).dimmed_if(why_not),
            Item("Achievements", routes.ACHIEVEMENTS, earned),
            Item("Reset statistics", question),
        ]

    def _reset(self) -> None:
        counting.reset_statistics(self.context.profile)
        self.context.navigator.back()  # This closes the question.

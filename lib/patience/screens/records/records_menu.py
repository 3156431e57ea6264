"""The Records menu, which leads to each kind of record, and has a row to reset the statistics."""

from __future__ import annotations

from patience import routes
from patience.play import counting
from patience.play.records import layouts, rows
from patience.ui.menu import Item, Menu

_RESET_WARNING = (
    "Best times and recent games go.\nStars, depths, achievements\nand kept deals stay."
)


class RecordsMenu(Menu):
    TITLE = "Records"

    def list_items(self) -> list[Item]:
        profile = self.context.profile
        # The record holds one byte for each achievement earned.
        earned = f"{len(profile.achievements.data)} of {layouts.ACHIEVEMENTS}"
        kept = rows.count(profile.kept, layouts.RESULT)
        why_not = "" if profile.recent.data else "none yet"
        answers = ("Yes, reset", self._reset), ("Keep them", None)
        question = routes.Question("Reset the statistics?", _RESET_WARNING, *answers)
        return [
            Item("Statistics", routes.STATISTICS),
            Item("Times and trend", routes.TIMES),
            Item("Recent games", routes.RECENT).dimmed_if(why_not),
            Item("Kept deals", routes.KEPT, f"{kept} of {layouts.KEPT_LIMIT}").dimmed_if(
                "" if kept else "none yet"
            ),
            Item("Achievements", routes.ACHIEVEMENTS, earned),
            Item("Reset statistics", question),
        ]

    def _reset(self) -> None:
        counting.reset_statistics(self.context.profile)
        self.context.navigator.back()  # This closes the question.

"""The achievements, earned or not, and what each takes."""

from __future__ import annotations

from patience.play.records import achievements, layouts
from patience.ui.menu import CaptionMenu, Item


class AchievementsScreen(CaptionMenu):
    FOOTER = ""
    MORE = "↑", "↓"
    ROWS = 8

    def list_items(self) -> list[Item]:
        self._texts = achievements.texts()
        return [
            Item(text[0], self._tell, "★" if achievements.has(self.context.profile, id) else "")
            for id, text in enumerate(self._texts)
        ]

    def draw_heading(self) -> None:
        earned = len(self.context.profile.achievements.data)
        self.heading(f"Achievements {earned}/{layouts.ACHIEVEMENTS}", "Ⓑ Back")

    def caption(self) -> str:
        lines = self._texts[self.cursor][1:]
        if self.cursor in achievements.UNLOCKS:
            lines.append(f"It unlocks a {achievements.prize_of(self.cursor)}.")
        return "\n".join(lines)

    def _tell(self) -> None:
        self.context.say(
            "You have this one." if self.items[self.cursor].value else "Not earned yet."
        )

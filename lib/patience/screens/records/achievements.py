"""The list of all achievements. A star marks each one earned, and a caption says how to earn it."""

from __future__ import annotations

from patience.play.records import achievements, layouts
from patience.ui.caption_menu import CaptionMenu
from patience.ui.menu import Item


class AchievementsScreen(CaptionMenu):
    """A menu in which a row's index is its achievement's id."""

    FOOTER = ""
    PAGE_HINTS = "↑", "↓"
    ROWS = 8

    def list_items(self) -> list[Item]:
        # Each achievement's text is a list: its name, and then the lines that describe it.
        self._texts = achievements.texts()
        items = []
        for achievement, text in enumerate(self._texts):
            is_earned = achievements.is_earned(self.context.profile, achievement)
            items.append(Item(text[0], self._say_if_earned, "★" if is_earned else ""))
        return items

    def draw_heading(self) -> None:
        # The record holds one byte for each achievement earned.
        earned = len(self.context.profile.achievements.data)
        self.heading(f"Achievements: {earned} of {layouts.ACHIEVEMENTS}", "Ⓑ Back")

    def caption(self) -> str:
        lines = self._texts[self.cursor][1:]
        if self.cursor in achievements.UNLOCKS:
            lines.append(f"It unlocks a {achievements.prize_of(self.cursor)}.")
        return "\n".join(lines)

    def _say_if_earned(self) -> None:
        star = self.items[self.cursor].value
        self.context.say("You have this one." if star else "Not earned yet.")

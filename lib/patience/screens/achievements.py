"""The achievements, earned or not, and what each takes."""

from __future__ import annotations

from patience.play.records import achievements
from patience.play.settings import CARD_BACK
from patience.ui.menu import Item
from patience.ui.noted import NotedMenu


class Achievements(NotedMenu):
    FOOTER = ""
    MORE = "↑", "↓"
    ROWS = 8

    def list_items(self) -> list[Item]:
        self._texts = achievements.texts()
        return [
            Item(text[0], self._tell, "★" if achievements.has(self.desk.player, id) else "")
            for id, text in enumerate(self._texts)
        ]

    def draw_heading(self) -> None:
        earned = len(self.desk.player.achievements.data)
        self.heading(f"Achievements {earned}/{achievements.COUNT}", "Ⓑ Back")

    def note(self) -> str:
        lines = self._texts[self.cursor][1:]
        if unlocked := achievements.UNLOCKS.get(self.cursor):
            prize = "a card back" if unlocked[0] == CARD_BACK else "a table colour"
            lines.append(f"It unlocks {prize}.")
        return "\n".join(lines)

    def _tell(self) -> None:
        self.desk.say("You have this one." if self.items[self.cursor].value else "Not earned yet.")


SCREEN = Achievements

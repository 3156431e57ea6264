"""Two menus that only lead to other screens: How to play, and the pause menu's More."""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import routes
from patience.assets import has_asset
from patience.ui.menu import Item, Menu

_TOPICS = ("rules", "controls", "strategy")


class HowToMenu(Menu):
    """Lists each game's lessons and its help topics."""

    TITLE = "How to play"

    def list_items(self) -> list[Item]:
        # The game that is being played comes first.
        games = [game for game in GAMES if game == self.context.profile.current_game]
        games += [game for game in GAMES if game not in games]
        items = []
        for game in games:
            items.append(Item(title_of(game), routes.Lesson(game), "Guided game"))
            if has_asset(game + "_deadlock_lesson.txt"):
                lesson = routes.Lesson(game, topic="deadlock")
                items.append(Item(title_of(game), lesson, "Deadlock lesson"))
            for topic in _TOPICS:
                items.append(Item(title_of(game), routes.Help(f"{game}_{topic}"), title_of(topic)))
        return items


class MoreMenu(Menu):
    """Holds what is seldom wanted during play."""

    TITLE = "More"

    def list_items(self) -> list[Item]:
        return [
            Item("Settings", routes.SETTINGS),
            Item("Records", routes.RECORDS),
            Item("Enter a deal number", routes.NUMBER),
            Item("Self-test", routes.SELF_TEST),
        ]

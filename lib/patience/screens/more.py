"""The menu's second level: what is seldom wanted."""

from __future__ import annotations

from patience import routes
from patience.ui import errands
from patience.ui.menu import Item, Menu


class More(Menu):
    TITLE = "More"

    def list_items(self) -> list[Item]:
        return [
            Item("Settings", routes.SETTINGS),
            Item("Records", routes.RECORDS),
            Item("Rules", routes.RULES, self.desk.player.round().rule_set.title),
            Item("Enter a deal number", routes.NUMBER),
            errands.watch(self.desk),
            Item("Self-test", routes.SELF_TEST),
        ]

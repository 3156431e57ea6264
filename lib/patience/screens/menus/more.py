"""The More menu, which opens from the pause menu and holds what is seldom wanted."""

from __future__ import annotations

from patience import routes
from patience.ui import round_actions
from patience.ui.menu import Item, Menu


class MoreMenu(Menu):
    TITLE = "More"

    def list_items(self) -> list[Item]:
        return [
            Item("Settings", routes.SETTINGS),
            Item("Records", routes.RECORDS),
            Item("Rules", routes.RULES, self.context.profile.current_round().rule_set.title),
            Item("Enter a deal number", routes.NUMBER),
            round_actions.watch_solution_item(self.context),
            Item("Self-test", routes.SELF_TEST),
        ]

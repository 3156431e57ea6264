"""The More menu, which opens from the pause menu and holds what is seldom wanted."""

from __future__ import annotations

from patience import routes
from patience.ui.menu import Item, Menu


class MoreMenu(Menu):
    TITLE = "More"

    def list_items(self) -> list[Item]:
        return [
            Item("Settings", routes.SETTINGS),
            Item("Records", routes.RECORDS),
            Item("Enter a deal number", routes.NUMBER),
            Item("Self-test", routes.SELF_TEST),
        ]

"""The list of lessons and help."""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.menu import Item

_TOPICS = "lesson rules controls strategy"


class HowTo(Menu):
    name = "how-to"
    TITLE = "How to play"

    def list_items(self) -> list[Item]:
        names = [name for name in GAMES if name == self.app.game]
        names += [name for name in GAMES if name not in names]
        return [self._item(name, topic) for name in names for topic in _TOPICS.split()]

    def _item(self, name: str, topic: str) -> Item:
        if topic == "lesson":
            return title_of(name), "Guided game", lambda: self._teach(name)
        return title_of(name), title_of(topic), ("help", f"{name}_{topic}")

    def _teach(self, name: str) -> None:
        self.app.game = name
        self.app.open("lesson")


SCREEN = HowTo

"""The table as a game left it, to be looked at."""

from __future__ import annotations

from patience.hardware import keys
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route


class FinalTable(Stage):
    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk, desk.player.round(), desk.player)
        desk.say("Ⓑ goes back to the result.")

    def press(self, button: int) -> None:
        if button >= keys.RIGHT:
            self.table.steer(button)
        elif not self.table.cancel():
            self.desk.way.back()

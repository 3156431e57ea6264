"""Plays out the player's own round."""

from __future__ import annotations

from patience.screens.autoplay import Autoplay
from patience.way import TABLE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk


class Finish(Autoplay):
    step_ms = 400
    _has_begun = False

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk, desk.player.round(), desk.player)

    def press(self, button: int) -> None:
        self.desk.way.start(TABLE)

    def think(self) -> bool:
        if self.table.round.is_over:
            self.desk.reply = ""
            self.desk.way.start(TABLE)
            self.table.think()  # on to the ending
        elif self._has_begun:
            self.step()
        else:
            self._has_begun = True
            self.desk.say("Any button stops it.")
            self.aim()
        return True

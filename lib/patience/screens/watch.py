"""Shows a solution, on a spare copy of the deal."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.solver import SEARCHING
from patience.games.table import table_class
from patience.play import dealer
from patience.screens.autoplay import Autoplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route

_STEP_MS = 600


class Watch(Autoplay):
    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        own = desk.player.round()
        table = table_class(own.rule_set.game)
        desk.put_away()
        super().__init__(table(desk, dealer.practice(own.rule_set, own.deal, True)), _STEP_MS)
        self._is_noted = False
        desk.say("Looking for a solution...")

    def press(self, button: int) -> None:
        self.desk.way.home()

    def think(self) -> bool:
        desk, round, verdict = self.desk, self.table.round, self.referee.coach.verdict
        if round.is_over:
            return False
        if verdict == SEARCHING:
            self.referee.think()
        elif verdict == WON:
            self.step()
            if self.steps and not self._is_noted:
                self._is_noted = True
                dealer.note_watched(desk.player, round)
            if round.is_over:
                desk.say("Solved! Any button goes back.")
        else:
            desk.say("This deal cannot be won." if verdict == LOST else "No solution was found.")
            desk.way.home()
        return True


SCREEN = Watch

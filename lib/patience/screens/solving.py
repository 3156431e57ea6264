"""Searches for the solution that is to be watched."""

from __future__ import annotations

from engine.solver import SEARCHING
from patience import routes
from patience.play import dealer
from patience.play.player import Player
from patience.play.referee import Referee
from patience.play.round import Round
from patience.screens.waiting import Waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route


class Solving(Waiting):
    TITLE, DOING = "Watch a solution", "Looking for one..."

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk)
        own = desk.player.round()
        self._referee = Referee(Round(own.rule_set, own.deal), Player())

    def progress(self) -> int:
        return self._referee.coach.progress()

    def think(self) -> bool:
        desk, referee = self.desk, self._referee
        if referee.coach.verdict == SEARCHING:
            referee.think()
            desk.is_stale = True
        elif referee.winning_move():
            dealer.note_watched(desk.player, referee.round)
            self.go_on(routes.Watch(referee.round.plan))
        else:
            desk.say("No solution was found.")
            desk.way.back()
        return True

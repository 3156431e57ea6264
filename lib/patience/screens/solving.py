"""Searches for the solution that is to be watched."""

from __future__ import annotations

from engine.solver import SEARCHING
from patience import routes
from patience.play import dealer
from patience.play.player import Player
from patience.play.referee import Referee
from patience.play.round import Round
from patience.ui.art import GOLD, PANEL, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route

_BAR_X, _BAR_Y = 28, 64


class Solving(Screen):
    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk)
        own = desk.player.round()
        desk.put_away()
        self._referee = Referee(Round(own.rule_set, own.deal), Player())

    def lay_out(self) -> None:
        self.heading("Watch a solution")
        self.canvas.text(_BAR_X, _BAR_Y - 14, "Looking for one...", PAPER)
        self.canvas.box(_BAR_X, _BAR_Y, 104, 9, PAPER, PANEL)
        self.footer("Ⓑ Back")

    def draw_cells(self) -> None:
        self.canvas.fill(_BAR_X + 2, _BAR_Y + 2, self._referee.coach.progress(), 5, GOLD)

    def press(self, button: int) -> None:
        self.desk.way.back()

    def think(self) -> bool:
        desk, referee = self.desk, self._referee
        if referee.coach.verdict == SEARCHING:
            referee.think()
            desk.is_stale = True
        elif referee.winning_move():
            dealer.note_watched(desk.player, referee.round)
            desk.way.back()
            desk.way.open(routes.Watch(referee.round.plan))
        else:
            desk.say("No solution was found.")
            desk.way.back()
        return True


SCREEN = Solving

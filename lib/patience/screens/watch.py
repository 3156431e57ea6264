"""Shows a solution, on a spare copy of the deal."""

from __future__ import annotations

from engine.game import WON
from engine.solver import SEARCHING
from patience.games.table import table_class
from patience.hardware import keys
from patience.play import dealer
from patience.screens.autoplay import Autoplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route

_SLOW_MS, _FAST_MS = 1200, 150


class Watch(Autoplay):
    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        own = desk.player.round()
        table = table_class(own.rule_set.game)
        desk.put_away()
        super().__init__(table(desk, dealer.practice(own.rule_set, own.deal, True)), _SLOW_MS)
        self._is_found = self._is_paused = False
        desk.say("Looking for a solution...")

    def press(self, button: int) -> None:
        if button in (keys.B, keys.START):
            self.desk.way.home()
            return
        if not self._is_found:
            return
        if button == keys.A:
            self._is_paused = not self._is_paused
        elif button in (keys.UP, keys.DOWN):
            self._is_paused, self.step_ms = False, _FAST_MS if button == keys.UP else _SLOW_MS
        elif button in (keys.LEFT, keys.RIGHT):
            self._is_paused = True
            if button == keys.LEFT and self.referee.history.undoable():
                self.table.go_back()
            elif button == keys.RIGHT and not self.table.round.is_over:
                self.play_next()
        self._name_buttons()

    def think(self) -> bool:
        desk, coach = self.desk, self.referee.coach
        if self._is_found:
            if self._is_paused or self.table.round.is_over:
                return False
            self.step()
            self._name_buttons()
        elif coach.verdict == SEARCHING:
            self.referee.think()
            desk.reply = f"Looking for a solution... {coach.progress() // 10 * 10}%"
        elif coach.verdict == WON:
            self._is_found = True
            dealer.note_watched(desk.player, self.table.round)
            self.aim()
        else:
            desk.say("No solution was found.")
            desk.way.home()
        return True

    def next_move(self) -> int:
        """After stepping back, the line goes on as it went before."""
        return self.referee.history.next_move() or super().next_move()

    def _name_buttons(self) -> None:
        if self.table.round.is_over:
            self.desk.reply = "Solved!   ← Step back   Ⓑ Leave"
        else:
            first = "Ⓐ Play" if self._is_paused else "Ⓐ Pause"
            speed = "↑ Fast" if self.step_ms == _SLOW_MS else "↓ Slow"
            self.desk.reply = f"{first}  ←→ Step  {speed}  Ⓑ End"


SCREEN = Watch

"""Watch a solution, played on a spare copy of the deal."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.solver import SEARCHING
from patience.round import Round
from patience.screens.finish import Finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


class Watch(Finish):
    name = "watch"
    PAUSE_MS = 600

    def __init__(self, app: App, _: None) -> None:
        table = app.table
        self._own = table.round
        table.attach(Round(app.game, self._own.rule_set, self._own.deal))
        super().__init__(app, None)
        table.solver.start(table.game)
        self._is_searching = True
        app.say("Looking for a solution...")

    def think(self) -> bool:
        app, table = self.app, self.table
        if not self._is_searching:
            is_playing = super().think()
            if is_playing and table.round.is_over():
                app.say("Solved! Any button goes back.")
            return is_playing
        if table.solver.verdict == SEARCHING:
            table.solver.step()
            return True
        self._is_searching = False
        if table.solver.verdict == WON:
            table.round.plan.extend(reversed(table.solver.line()))
            self._own.aided = app.is_unsaved = True
        else:
            proved = table.solver.verdict == LOST
            app.say("This deal cannot be won." if proved else "No solution was found.")
            app.home()
        return True


SCREEN = Watch

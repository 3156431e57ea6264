"""Plays a proven line until any button is pressed: to finish a game, or to show a solution."""

from __future__ import annotations

from engine.catalogue import new_solver
from engine.game import LOST, WON
from engine.solver import SEARCHING
from patience.clock import now, since
from patience.round import Round
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.solver import Solver
    from patience.app import App


class Autoplay(Stage):
    def __init__(self, app: App, place: str | None) -> None:
        """With "finish", plays out the player's round; otherwise a spare copy of its deal."""
        super().__init__(app)
        self.name = place or "watch"
        self._round = round = self.table.round
        self._solver: Solver | None = None
        self._wait = 200 if place else 600
        self._frame_at = now()
        self._steps = 0
        if not place:
            self.table.attach(Round(round.name, round.rule_set, round.deal))
            app.say("Looking for a solution...")

    def press(self, button: int) -> None:
        self.app.home()

    def think(self) -> bool:
        """The cursor goes to each move before it is made, so that it can be followed."""
        app, table = self.app, self.table
        plan = table.round.plan
        if not plan:
            return not table.round.is_over() and self._search()
        if since(self._frame_at) >= self._wait:
            self._frame_at = now()
            self._round.aided = True
            app.is_unsaved |= not self._steps
            app.badge.stay_awake()
            if self._steps % 2:
                table.play(plan[-1])
            else:
                table.point_at(plan[-1])
                app.say("" if self._steps else "Any button stops it.")
            self._steps += 1
            if not plan and table.round is not self._round:
                app.say("Solved! Any button goes back.")
        return True

    def _search(self) -> bool:
        app, table = self.app, self.table
        if not self._solver:
            self._solver = new_solver(app.game)
            self._solver.start(table.game)
        verdict = self._solver.verdict
        if verdict == SEARCHING:
            self._solver.step()
        elif verdict == WON:
            table.round.plan.extend(reversed(self._solver.line()))
            self._solver = None
        else:
            app.say("This deal cannot be won." if verdict == LOST else "No solution was found.")
            app.home()
        return True


SCREEN = Autoplay

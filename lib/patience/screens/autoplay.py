"""Plays a proven line until any button is pressed: to finish a game, or to show a solution."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.solver import SEARCHING
from patience.clock import now, since
from patience.round import Round
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


class Autoplay(Stage):
    def __init__(self, app: App, place: str | None) -> None:
        """With "finish", plays out the player's round; otherwise a spare copy of its deal."""
        self._round = round = app.player.rounds[app.game]
        super().__init__(app, round if place else Round(round.name, round.rule_set, round.deal))
        self.name = place or "watch"
        self._wait = 200 if place else 600
        self._since = now()
        self._steps = 0
        app.say("" if place else "Looking for a solution...")

    def press(self, button: int) -> None:
        self.app.home()

    def think(self) -> bool:
        app, table = self.app, self.table
        plan, verdict = table.round.plan, table.coach.verdict
        if table.is_over:
            if table.round is not self._round:
                return False
            app.home()
        elif plan:
            if since(self._since) >= self._wait:
                self._step()
        elif verdict == SEARCHING:
            table.coach.think()
        elif verdict == WON:  # a line that a hint may not follow
            table.coach.adopt()
        else:
            app.say("This deal cannot be won." if verdict == LOST else "No solution was found.")
            app.home()
        return True

    def _step(self) -> None:
        """The cursor goes to each move before it is made, so that it can be followed."""
        app, table = self.app, self.table
        plan, self._since = table.round.plan, now()
        app.is_unsaved |= not self._round.aided
        self._round.aided = True
        app.badge.stay_awake()
        if self._steps % 2:
            table.play(plan[-1])
            app.say("" if plan or table.round is self._round else "Solved! Any button goes back.")
        else:
            table.point_at(plan[-1])
            app.say("" if self._steps else "Any button stops it.")
        self._steps += 1


SCREEN = Autoplay

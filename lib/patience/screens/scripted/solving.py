"""The progress screen of "Watch a solution", which solves the current deal from its first position.

The search runs in the coach of a referee, as it does for hints. That referee has a fresh round and
a blank profile, so the player's own round is touched only to note that a solution was watched.
"""

from __future__ import annotations

from engine.solver import SEARCHING
from patience import routes
from patience.play import counting
from patience.play.profile import Profile
from patience.play.referee import Referee
from patience.ui.progress import ProgressScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context


class SolvingScreen(ProgressScreen):
    TITLE = "Watch a solution"
    ACTIVITY = "Looking for one..."

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        fresh_round = context.profile.current_round().copy()
        fresh_round.forget_moves()
        self._referee = Referee(fresh_round, Profile())

    def progress(self) -> int:
        return self._referee.coach.progress()

    def think(self) -> bool:
        context, referee = self.context, self._referee
        if referee.coach.verdict == SEARCHING:
            referee.think()
            context.needs_redraw = True
        elif referee.winning_move():  # This also stores the whole solution as the round's plan.
            counting.note_watched(context.profile, referee.round)
            self.replace_with(routes.Watch(referee.round.plan))
        else:
            context.say("No solution was found.")
            context.navigator.back()
        return True

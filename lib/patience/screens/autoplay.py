"""Plays a proven line on a table, until any button is pressed."""

from __future__ import annotations

from patience.clock import now, since
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.table import Table


class Autoplay(Stage):
    def __init__(self, table: Table, step_ms: int) -> None:
        super().__init__(table)
        self.steps = 0
        self._step_ms, self._since = step_ms, now()

    def step(self) -> None:
        """The cursor goes to each move before it is made, so that it can be followed."""
        if since(self._since) < self._step_ms:
            return
        desk, move = self.desk, self.referee.winning_move()
        self._since = now()
        desk.badge.stay_awake()
        if self.steps % 2:
            self.table.play(move)
        else:
            self.table.point_at(move)
        desk.say("" if self.steps else "Any button stops it.")
        self.steps += 1

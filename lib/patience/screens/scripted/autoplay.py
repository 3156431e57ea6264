"""Plays a proven line on a table. The cursor shows each move before it is made."""

from __future__ import annotations

from patience.clock import now, since
from patience.screens.scripted.scripted_table import ScriptedTable


class Autoplay(ScriptedTable):
    """Its round must have a plan."""

    SHOWS_BUTTON_NAMES = False
    step_ms = _since = 0

    def step(self) -> None:
        """Make the next move, if it is due."""
        if since(self._since) >= self.step_ms:
            self.context.badge.stay_awake()
            self.play_next()

    def play_next(self) -> None:
        self.table.play(self.table.move_under_cursor())
        self.point_at_next()

    def point_at_next(self) -> None:
        self._since, self.context.needs_redraw = now(), True
        if not self.table.round.is_over:
            self.table.point_at(self.next_move())

    def next_move(self) -> int:
        return self.referee.winning_move()

"""The base of the screens on which the table plays a winning sequence of moves by itself.

The table's cursor rests on each move before it is made, so that the player can follow.
"""

from __future__ import annotations

from patience.clock import now, since
from patience.screens.scripted.scripted_table import ScriptedTable


class Autoplay(ScriptedTable):
    """A table that plays itself. Its round must already have a plan: a list of winning moves."""

    SHOWS_BUTTON_NAMES = False
    move_interval_ms = 0  # A subclass sets how long the cursor rests on each move.
    _pointed_at_ms = 0

    def play_if_due(self) -> None:
        """Make the next move, if the cursor has rested on it for long enough."""
        if since(self._pointed_at_ms) >= self.move_interval_ms:
            self.context.badge.stay_awake()
            self.play_next()

    def play_next(self) -> None:
        """Make the move under the cursor at once, and point at the one after it."""
        self.table.play(self.table.move_under_cursor())
        self.point_at_next()

    def point_at_next(self) -> None:
        """Put the cursor on the next move, if there is one, and start the wait before it."""
        self._pointed_at_ms = now()
        self.context.needs_redraw = True
        if not self.table.round.is_over:
            self.table.point_at(self.next_move())

    def next_move(self) -> int:
        return self.referee.winning_move()

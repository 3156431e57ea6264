"""Plays a proven line on a table. The cursor shows each move before it is made."""

from __future__ import annotations

from patience.clock import now, since
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.table import Table


class Autoplay(Stage):
    def __init__(self, table: Table, step_ms: int) -> None:
        super().__init__(table)
        self.step_ms, self._since = step_ms, now()

    def step(self) -> None:
        """Make the next move, if it is due."""
        if since(self._since) >= self.step_ms:
            self.desk.badge.stay_awake()
            self.play_next()

    def play_next(self) -> None:
        self.table.play(self.table.aim())
        self.aim()

    def aim(self) -> None:
        self._since, self.desk.is_stale = now(), True
        if not self.table.round.is_over:
            self.table.point_at(self.next_move())

    def next_move(self) -> int:
        return self.referee.winning_move()

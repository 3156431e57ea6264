"""One deal being played, in any game."""

from __future__ import annotations

from array import array

from engine.catalogue import new_game
from engine.game import NO_MOVE, PLAYING
from engine.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# How a round stands in the statistics.
UNTOUCHED, BEGUN, COUNTED_LOST, COUNTED_WON = range(4)
NEVER = -1
_CLOSED: Any = None  # `del` would not do: on the board, the value stays in memory


class Round:
    """Only the round on the table is `open`. The others are bytes, and need no rules in memory."""

    def __init__(self, name: str, rule_set: int, deal: int) -> None:
        self.name, self.rule_set, self.deal = name, rule_set, deal
        self.standing = UNTOUCHED
        self.aided = False
        self.streak = 0  # the one that a loss broke; given back if it is undone and won
        self.winnable_at = NEVER  # the moves made at the last position known to be winnable
        self.clear()

    def clear(self) -> None:
        """Forget all moves."""
        self.history: History = _CLOSED
        self.plan: array[int] = _CLOSED  # the coach's, kept here so that it is saved
        self.packed: tuple[bytes, bytes] | None = b"", b""  # history and plan; None while open
        self.aim = NO_MOVE  # where the cursor was when a menu took the table's place
        self._is_over = False

    def open(self) -> None:
        """Raises ValueError if the packed moves are impossible."""
        if self.packed:
            history, plan = self.packed
            self.history = History(lambda: new_game(self.name, self.deal, self.rule_set))
            if history:
                self.history.unpack(history)
            self.plan, self.packed = array("H", plan), None

    def close(self) -> None:
        if not self.packed:
            self._is_over = self.is_over()
            self.packed = self.pack()
            self.history = self.plan = _CLOSED

    def pack(self) -> tuple[bytes, bytes]:
        return self.packed or (self.history.pack(), bytes(self.plan))

    def is_over(self) -> bool:
        return self._is_over if self.packed else self.history.game.status() != PLAYING

"""Undo and redo, for any game."""

from __future__ import annotations

import struct
from array import array

from engine.game import NO_MOVE, _words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game

LIMIT = 512
"""Moves remembered. Past it the oldest fall away."""

_COUNTS = "<IHH"  # packed: moves forgotten, moves done, moves done and undone


class History:
    """A game and the moves that led to it.

    Undo replays the moves from the oldest position kept, so a step costs two
    bytes and no game needs code to take a move back.
    """

    def __init__(self, deal: Callable[[], Game]) -> None:
        """`deal` makes the opening position; it is called twice."""
        self.game = deal()
        self._oldest = deal()
        self._moves = _words(LIMIT)
        self._forgotten = 0  # moves that fell away
        self._done = 0
        self._end = 0  # moves from _done to here can be redone

    def moves_made(self) -> int:
        """The moves between the deal and this position, forgotten ones included."""
        return self._forgotten + self._done

    def undoable(self) -> int:
        """How many moves can be undone."""
        return self._done

    def next_move(self) -> int:
        """The move that `redo` would make, or NO_MOVE."""
        return self._moves[self._done] if self._done < self._end else NO_MOVE

    def play(self, move: int) -> None:
        """Make a move. Any but the one to redo discards the undone moves."""
        self.game.play(move)
        moves = self._moves
        if move != self.next_move():
            if self._done == LIMIT:
                self._oldest._apply(moves[0])
                for i in range(1, LIMIT):
                    moves[i - 1] = moves[i]
                self._forgotten += 1
                self._done -= 1
            moves[self._done] = move
            self._end = self._done + 1
        self._done += 1

    def undo(self, steps: int = 1) -> bool:
        """Take moves back; False, changing nothing, if there are not that many."""
        if not 0 < steps <= self._done:
            return False
        self._done -= steps
        game, moves = self.game, self._moves
        game.copy_from(self._oldest)
        for i in range(self._done):
            game._apply(moves[i])
        return True

    def redo(self) -> bool:
        """Make the last undone move again; False if there is none."""
        move = self.next_move()
        if move:
            self.play(move)
        return bool(move)

    def pack(self) -> bytes:
        """The counts, the moves, and the oldest position unless it is the deal."""
        counts = struct.pack(_COUNTS, self._forgotten, self._done, self._end)
        first = self._oldest._pack() if self._forgotten else b""
        return counts + bytes(self._moves[: self._end]) + first

    def unpack(self, packed: bytes) -> None:
        """Replay what `pack` gave onto a new history. Raises ValueError if it is impossible."""
        start = struct.calcsize(_COUNTS)
        if len(packed) < start:
            raise ValueError("the history is cut short")
        self._forgotten, done, end = struct.unpack_from(_COUNTS, packed)
        if not done <= end <= min(LIMIT, (len(packed) - start) // 2):
            raise ValueError("the history's counts are impossible")
        if self._forgotten:
            self._oldest._unpack(packed[start + 2 * end :])
            self.game.copy_from(self._oldest)
        for move in array("H", packed[start : start + 2 * end]):
            self.play(move)
        self.undo(end - done)

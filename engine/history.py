"""Undo and redo, for any game."""

from __future__ import annotations

import struct

from engine.game import NO_MOVE, _words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game

LIMIT = 512
"""Moves remembered. Past it the oldest fall away."""

_MOST_FORGOTTEN = 1_000_000  # counting stops here, and a save that claims more is damaged

# Packed: the counts, the moves with the low byte first, and the oldest position unless it is
# the deal.
_COUNTS = "<IHH"  # moves forgotten, moves done, moves done and undone
_COUNTS_SIZE = 8
_MOVE_SIZE = 2


class History:
    """A game and the moves that led to it.

    Undo replays the moves from the oldest position kept, so a step costs two
    bytes and no game needs code to take a move back.
    """

    def __init__(self, deal: Callable[[], Game]) -> None:
        """`deal` makes the opening position."""
        self.game = deal()
        self._oldest = self.game.copy()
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

    def last_move(self) -> int:
        """The move that `undo` would take back, or NO_MOVE."""
        return self._moves[self._done - 1] if self._done else NO_MOVE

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
                self._forgotten = min(self._forgotten + 1, _MOST_FORGOTTEN)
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

    def seek(self, moves: int) -> None:
        """Undo or redo until `moves_made` is this number, or as near to it as the history goes."""
        self.undo(min(self.moves_made() - moves, self._done))
        while self.moves_made() < moves and self.next_move():
            self.redo()

    def pack(self) -> bytes:
        """All that `unpack` needs, besides the deal."""
        buffer = bytearray(_COUNTS_SIZE + _MOVE_SIZE * self._end + len(self._pack_oldest()))
        self.pack_into(buffer, 0)
        return bytes(buffer)

    def pack_into(self, buffer: bytearray | memoryview, offset: int) -> int:
        """Write what `pack` gives, and return where it ends. ValueError if it does not fit."""
        oldest = self._pack_oldest()
        end = offset + _COUNTS_SIZE + _MOVE_SIZE * self._end + len(oldest)
        if offset < 0 or end > len(buffer):
            raise ValueError("the history does not fit")
        struct.pack_into(_COUNTS, buffer, offset, self._forgotten, self._done, self._end)
        offset += _COUNTS_SIZE
        moves = self._moves
        for i in range(self._end):
            buffer[offset] = moves[i] & 0xFF
            buffer[offset + 1] = moves[i] >> 8
            offset += _MOVE_SIZE
        if oldest:
            buffer[offset:end] = oldest
        return end

    def unpack(self, packed: bytes | memoryview) -> None:
        """Replace the moves with those that `pack` gave for the same deal.

        Raises ValueError if they are impossible, and the history is then of no further use.
        """
        if self._forgotten:
            raise ValueError("this history has forgotten its deal; unpack into a new one")
        if len(packed) < _COUNTS_SIZE:
            raise ValueError("the history is cut short")
        forgotten, done, end = struct.unpack_from(_COUNTS, packed)
        moves_end = _COUNTS_SIZE + _MOVE_SIZE * end
        if forgotten > _MOST_FORGOTTEN or not done <= end <= LIMIT or moves_end > len(packed):
            raise ValueError("the history's counts are impossible")
        if forgotten:
            self._oldest._unpack(packed[moves_end:])
        elif moves_end < len(packed):
            raise ValueError("bytes follow the history")
        self.game.copy_from(self._oldest)
        self._forgotten = forgotten
        self._done = self._end = 0
        for offset in range(_COUNTS_SIZE, moves_end, _MOVE_SIZE):
            self.play(packed[offset] | (packed[offset + 1] << 8))
        self.undo(end - done)

    def _pack_oldest(self) -> bytes:
        return self._oldest._pack() if self._forgotten else b""

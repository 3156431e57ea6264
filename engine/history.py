"""Undo and redo for any game, and the bytes in which a game's moves are saved."""

from __future__ import annotations

import struct

from engine.game import NO_MOVE, _uint16_array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game

LIMIT = 512
"""A history keeps this many moves. Each further move makes it forget the oldest."""

# The count of forgotten moves stops here, so a save that claims more is damaged.
_MAX_FORGOTTEN = 1_000_000

# A packed history starts with three counts: the moves forgotten, the moves that can be undone, and
# all the moves kept, including those that can be redone. Each kept move follows, low byte first. If
# any moves were forgotten, the oldest position kept comes last.
_COUNTS_FORMAT = "<IHH"
_COUNTS_SIZE = 8
_MOVE_SIZE = 2


class History:
    """A game, as the attribute `game`, and the moves that led to its position.

    Undo replays the moves from the oldest position kept. So each move costs only two bytes, and no
    game needs code to take a move back.
    """

    def __init__(self, deal: Callable[[], Game]) -> None:
        """Start with no moves. `deal` is a function that returns the game's opening position."""
        self.game = deal()
        # This is the position before the first move kept.
        self._oldest = self.game.copy()
        self._moves = _uint16_array(LIMIT)
        self._forgotten = 0
        # `_moves[:_done]` can be undone, and `_moves[_done:_end]` can be redone.
        self._done = 0
        self._end = 0

    def moves_made(self) -> int:
        """Return the number of moves from the deal to this position, including forgotten ones."""
        return self._forgotten + self._done

    def undoable(self) -> int:
        """Return how many moves can be undone."""
        return self._done

    def last_move(self) -> int:
        """Return the move that `undo` would take back, or NO_MOVE."""
        return self._moves[self._done - 1] if self._done else NO_MOVE

    def next_move(self) -> int:
        """Return the move that `redo` would make, or NO_MOVE."""
        return self._moves[self._done] if self._done < self._end else NO_MOVE

    def play(self, move: int) -> None:
        """Make a move. Unless it is the move that `redo` would make, discard the undone moves."""
        self.game.play(move)
        moves = self._moves
        if move != self.next_move():
            if self._done == LIMIT:
                # The history is full, so it forgets its oldest move.
                self._oldest._apply(moves[0])
                for i in range(1, LIMIT):
                    moves[i - 1] = moves[i]
                self._forgotten = min(self._forgotten + 1, _MAX_FORGOTTEN)
                self._done -= 1
            moves[self._done] = move
            self._end = self._done + 1
        self._done += 1

    def undo(self, steps: int = 1) -> bool:
        """Take back `steps` moves and return True, or change nothing and return False.

        It fails if `steps` is not positive, or is more than can be undone.
        """
        if not 0 < steps <= self._done:
            return False
        self._done -= steps
        game, moves = self.game, self._moves
        game.copy_from(self._oldest)
        for i in range(self._done):
            game._apply(moves[i])
        return True

    def redo(self) -> bool:
        """Make the last undone move again. Return False if there is no such move."""
        move = self.next_move()
        if move:
            self.play(move)
        return bool(move)

    def seek(self, moves: int) -> None:
        """Undo or redo until `moves_made()` equals `moves`, or is as near as it can get."""
        self.undo(min(self.moves_made() - moves, self._done))
        while self.moves_made() < moves and self.next_move():
            self.redo()

    def pack(self) -> bytes:
        """Return the history as bytes for `unpack`. They do not say which deal it is."""
        buffer = bytearray(_COUNTS_SIZE + _MOVE_SIZE * self._end + len(self._pack_oldest()))
        self.pack_into(buffer, 0)
        return bytes(buffer)

    def pack_into(self, buffer: bytearray | memoryview, offset: int) -> int:
        """Write the bytes of `pack` into a buffer, and return the offset just after them.

        Raise ValueError, having written nothing, if they do not fit.
        """
        oldest = self._pack_oldest()
        end = offset + _COUNTS_SIZE + _MOVE_SIZE * self._end + len(oldest)
        if offset < 0 or end > len(buffer):
            raise ValueError("the history does not fit")
        struct.pack_into(_COUNTS_FORMAT, buffer, offset, self._forgotten, self._done, self._end)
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
        """Replace this history with one that `pack` wrote for the same deal.

        Every move is replayed, which checks it. Raise ValueError if the bytes are impossible, after
        which this history must not be used.
        """
        if self._forgotten:
            raise ValueError("this history has forgotten its deal; unpack into a new one")
        if len(packed) < _COUNTS_SIZE:
            raise ValueError("the history is cut short")
        forgotten, done, end = struct.unpack_from(_COUNTS_FORMAT, packed)
        moves_end = _COUNTS_SIZE + _MOVE_SIZE * end
        if forgotten > _MAX_FORGOTTEN or not done <= end <= LIMIT or moves_end > len(packed):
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
        """Return the oldest position as bytes, or no bytes if it is still the opening position."""
        return self._oldest._pack() if self._forgotten else b""

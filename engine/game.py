"""What every game's rules provide. A move is a small positive integer."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

PLAYING = "playing"
WON = "won"
LOST = "lost"
NO_MOVE = 0
MOVES_END = 512  # every move is below this


class IllegalMoveError(ValueError):
    """The rules refuse a move. The message says why, and nothing has changed."""


def _words(count: int) -> array[int]:
    """A buffer of 16-bit zeros, made without a list as long as itself."""
    return array("H", bytearray(2 * count))


def _integers(count: int) -> array[int]:
    """The same, of signed 32-bit zeros."""
    return array("i", bytearray(4 * count))


class Game:
    """A position and its rules."""

    __slots__ = ()

    MOST_MOVES = 0
    """No position has more legal moves."""

    RULE_SETS: tuple[tuple[int | str, ...], ...] = ((),)
    """The constructor's arguments after the deal, for each rule set. Saves hold the index."""

    MOVE_EXAMPLES = ""

    def play(self, move: int) -> None:
        """Make a move, allocating nothing. Raises IllegalMoveError."""
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        self._apply(move)

    def move_buffer(self) -> array[int]:
        """A buffer large enough for `list_moves`."""
        return _words(self.MOST_MOVES)

    def legal_moves(self) -> list[int]:
        """`list_moves` for callers who do not mind allocating."""
        moves = self.move_buffer()
        return [moves[i] for i in range(self.list_moves(moves))]

    def _unpack(self, packed: bytes) -> None:
        """Turn a fresh deal into a packed position. Raises ValueError if it is impossible."""
        raise ValueError("this game always fits its history")

    if TYPE_CHECKING:  # what each game supplies; declared only, which takes no memory

        def list_moves(self, moves: array[int]) -> int:
            """Write the legal moves into `moves` and return their number, allocating nothing."""

        def refusal(self, move: int) -> str:
            """Why a move is illegal; empty if it is legal."""

        def status(self) -> str:
            """PLAYING, WON or LOST."""

        def score(self) -> int: ...

        def copy_from(self, other: Self) -> None:
            """Become the same position, under the same rules."""

        def move_name(self, move: int) -> str:
            """A move in the notation; empty if the number stands for no move."""

        def _apply(self, move: int) -> None:
            """Make a move that is known to be legal."""

        def _pack(self) -> bytes:
            """The position as saves hold it. Needed only if a game can outlast its history."""

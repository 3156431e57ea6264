"""The base class of every game's rules, and two helpers that make arrays.

A move is a small positive integer, whose meaning each game defines. That lets the board, which has
very little memory, list and play moves without allocating any.
"""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

PLAYING = "playing"
WON = "won"
LOST = "lost"
NO_MOVE = 0
_MOVE_BITS = 9
# Every move is less than this.
MOVES_END = 1 << _MOVE_BITS


class IllegalMoveError(ValueError):
    """The rules refused a move. The message says why, and the game has not changed."""


def _uint16_array(count: int) -> array[int]:
    """Return an array of unsigned 16-bit zeros, without building a list of that length."""
    return array("H", bytearray(2 * count))


def _int32_array(count: int) -> array[int]:
    """Return an array of signed 32-bit zeros, without building a list of that length."""
    return array("i", bytearray(4 * count))


class Game:
    """A position in a card game, with the rules that change it. Each game is a subclass."""

    __slots__ = ()

    MOST_MOVES = 0
    """No position has more legal moves than this."""

    RULE_SETS: tuple[tuple[int | str, ...], ...] = ((),)
    """For each variant of the game, this holds the constructor's arguments after the deal."""

    MOVE_EXAMPLES = ""
    """Error messages quote this text to show how moves are written."""

    def play(self, move: int) -> None:
        """Make a move without allocating memory. Raise IllegalMoveError if the rules refuse it."""
        self._require_legal(move)
        self._apply(move)

    def copy(self) -> Self:
        """Return an independent game in the same position. This is much quicker than dealing."""
        game = self._blank()
        game.copy_from(self)
        return game

    __copy__ = copy

    def out_of_sight(self) -> bytes:
        """Return the cards that the player cannot see.

        Comparing the results before and after a move tells whether the move revealed anything.
        """
        return b""

    def move_buffer(self) -> array[int]:
        """Return a new array that is large enough for `list_moves`."""
        return _uint16_array(self.MOST_MOVES)

    def legal_moves(self) -> list[int]:
        """Return the legal moves as a new list. `list_moves` finds them without allocating."""
        moves = self.move_buffer()
        return [moves[i] for i in range(self.list_moves(moves))]

    def _require_legal(self, move: int) -> None:
        """Raise IllegalMoveError, with the reason and the legal moves, if a move is illegal."""
        try:
            reason = self.refusal(move)
        except TypeError:
            reason = "a move is a number here, which parse_move reads from text"
        if reason:
            raise IllegalMoveError(reason + "; " + self._describe_legal_moves())

    def _describe_legal_moves(self) -> str:
        """Return a phrase that lists the legal moves, for the end of an error message."""
        names = " ".join([self.move_name(move) for move in self.legal_moves()])
        return ("the legal moves are: " + names) if names else "no move is legal"

    @classmethod
    def _blank(cls) -> Self:
        """Return a game whose position is meaningless until `copy_from` fills it in.

        A subclass may override this to avoid the cost of dealing.
        """
        return cls(1)

    def _unpack(self, packed: bytes | memoryview) -> None:
        """Change a newly dealt game to the position that `_pack` wrote.

        Raise ValueError if that position is impossible. A game needs to override this only if it
        can last for more moves than the undo history keeps.
        """
        raise ValueError("this game always fits its history")

    # Each game supplies the methods below. Only the type checker sees these declarations, so they
    # take no memory.
    if TYPE_CHECKING:

        def __init__(self, deal: int, *options: int | str) -> None:
            """Deal the opening position. Raise ValueError for a wrong deal number or option."""

        def list_moves(self, moves: array[int]) -> int:
            """Write the legal moves into `moves` and return their count, allocating nothing."""

        def refusal(self, move: int) -> str:
            """Return the reason that a move is illegal, or an empty string if it is legal."""

        def status(self) -> str:
            """Return PLAYING, WON or LOST."""

        def score(self) -> int: ...

        def copy_from(self, other: Self) -> None:
            """Overwrite this game's position and rule options with those of `other`."""

        def move_name(self, move: int) -> str:
            """Return a move as text, or an empty string if the number stands for no move."""

        def _apply(self, move: int) -> None:
            """Make a move that is known to be legal."""

        def _pack(self) -> bytes:
            """Return the position as bytes. This is needed only where `_unpack` is."""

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
_MOVE_BITS = 9
MOVES_END = 1 << _MOVE_BITS  # every move is below this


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
    """The constructor's arguments after the deal, for each of the game's rule sets."""

    MOVE_EXAMPLES = ""

    def play(self, move: int) -> None:
        """Make a move, allocating nothing. Raises IllegalMoveError."""
        self._check(move)
        self._apply(move)

    def copy(self) -> Self:
        """An independent game in the same position. Much quicker than dealing."""
        game = self._blank()
        game.copy_from(self)
        return game

    __copy__ = copy

    def out_of_sight(self) -> bytes:
        """The cards that the player cannot see. A move that changes them showed something new."""
        return b""

    def move_buffer(self) -> array[int]:
        """A buffer large enough for `list_moves`."""
        return _words(self.MOST_MOVES)

    def legal_moves(self) -> list[int]:
        """`list_moves` for callers who do not mind allocating."""
        moves = self.move_buffer()
        return [moves[i] for i in range(self.list_moves(moves))]

    def _check(self, move: int) -> None:
        try:
            reason = self.refusal(move)
        except TypeError:
            reason = "a move is a number here, which parse_move reads from text"
        if reason:
            raise IllegalMoveError(reason + "; " + self._choices())

    def _choices(self) -> str:
        """The legal moves, to end an error's message."""
        names = " ".join([self.move_name(move) for move in self.legal_moves()])
        return ("the legal moves are: " + names) if names else "no move is legal"

    @classmethod
    def _blank(cls) -> Self:
        """A game that is fit only for `copy_from`. A game may override this to spare the deal."""
        return cls(1)

    def _unpack(self, packed: bytes | memoryview) -> None:
        """Turn a fresh deal into a packed position. Raises ValueError if it is impossible."""
        raise ValueError("this game always fits its history")

    if TYPE_CHECKING:  # what each game supplies; declared only, which takes no memory

        def __init__(self, deal: int, *options: int | str) -> None:
            """The opening position. Raises ValueError for a wrong deal or option."""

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

"""What every game's solver provides."""

from __future__ import annotations

from engine.game import WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

UNKNOWN = "unknown"
SEARCHING = "searching"


class Solver:
    """A search that sees every card, runs in slices and keeps to fixed buffers.

    `verdict` is SEARCHING, then WON (see `line`), LOST (proved) or UNKNOWN.
    """

    BOARD_NODES = 0
    """The budget on the handheld. The winnable-deal tables are made with it."""

    _RULES: type = object  # the class of the games that it can solve

    def __init__(self) -> None:
        self.verdict = UNKNOWN
        self._nodes_left = 0

    def start(self, game: Any, nodes: int = 0) -> None:
        """Begin on a copy of `game`, with a budget of `nodes`, or else the board's."""
        self._require_own_game(game)
        self.verdict = SEARCHING
        self._nodes_left = nodes or self.BOARD_NODES
        self._begin(game)

    def solve(self, game: Any, nodes: int = 0) -> str:
        """Search to the end, and return the verdict."""
        self.start(game, nodes)
        while self.verdict == SEARCHING:
            self.step()
        return self.verdict

    def may_hint(self, game: Any) -> bool:
        """Whether a hint here may follow a line, which knows every card."""
        self._require_own_game(game)
        return True

    def _follow(self, plan: array[int]) -> None:
        """A search has just begun near a position that `plan` won. A solver may try it first."""

    def _require_own_game(self, game: Any) -> None:
        if not isinstance(game, self._RULES):
            raise ValueError(f"this solver plays {self._RULES.__name__}, not {repr(game)}")

    def _require_win(self) -> None:
        if self.verdict != WON:
            raise ValueError("there is no winning line: the verdict is " + self.verdict)

    if TYPE_CHECKING:  # what each game supplies; declared only, which takes no memory

        def step(self) -> None:
            """Search for one slice, about 10 ms on the board. Does nothing unless SEARCHING."""

        def line(self) -> array[int]:
            """The moves that win. Raises ValueError unless the verdict is WON."""

        def guess(self, game: Any) -> int:
            """A good move in an unfinished game, found without a search."""

        def _begin(self, game: Any) -> None: ...

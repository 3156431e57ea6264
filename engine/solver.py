"""The base class of every game's solver."""

from __future__ import annotations

from engine.game import WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

UNKNOWN = "unknown"
SEARCHING = "searching"


class Solver:
    """A search for a win that sees every card, including those hidden from the player.

    It runs in short slices of time and keeps to fixed buffers, to suit a slow board with little
    memory. Its effort is limited by a budget of nodes, and each solver defines what a node is.

    After `start`, call `step` while `verdict` is SEARCHING. The verdict becomes WON if a win was
    found, LOST if none is possible, or UNKNOWN if the search gave up.
    """

    BOARD_NODES = 0
    """This is the node budget on the handheld. The tables of winnable deals are made with it."""

    # This is the class of the games that the solver accepts.
    _RULES: type = object

    def __init__(self) -> None:
        self.verdict = UNKNOWN
        self._nodes_left = 0

    def start(self, game: Any, nodes: int = 0) -> None:
        """Begin to search a copy of `game`. The budget is `nodes`, or BOARD_NODES if that is 0."""
        self._require_own_game(game)
        self.verdict = SEARCHING
        self._nodes_left = nodes or self.BOARD_NODES
        self._begin(game)

    def solve(self, game: Any, nodes: int = 0) -> str:
        """Run a whole search without pausing, and return the verdict."""
        self.start(game, nodes)
        while self.verdict == SEARCHING:
            self.step()
        return self.verdict

    def may_hint(self, game: Any) -> bool:
        """Return whether a hint in this position may come from the search.

        A solver overrides this if its hints must not rely on cards that the player cannot know.
        """
        self._require_own_game(game)
        return True

    def _try_old_plan(self, plan: array[int]) -> None:
        """Let a search that has just begun try the moves that won a nearby position.

        `plan` has its first move last. The default is to ignore it.
        """

    def _require_own_game(self, game: Any) -> None:
        if not isinstance(game, self._RULES):
            raise ValueError(f"this solver plays {self._RULES.__name__}, not {repr(game)}")

    def _require_win(self) -> None:
        if self.verdict != WON:
            raise ValueError("there is no winning line: the verdict is " + self.verdict)

    # Each solver supplies the methods below. Only the type checker sees these declarations, so they
    # take no memory.
    if TYPE_CHECKING:

        def step(self) -> None:
            """Search for one slice, about 10 ms on the board, if the verdict is SEARCHING."""

        def line(self) -> array[int]:
            """Return the winning moves in order. Raise ValueError unless the verdict is WON."""

        def guess(self, game: Any) -> int:
            """Return a good move for an unfinished game, chosen without a search."""

        def _begin(self, game: Any) -> None:
            """Set up a new search of `game`, and set the verdict if it is already clear."""

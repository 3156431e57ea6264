"""Hints and verdicts that keep up with a game in play."""

from __future__ import annotations

from engine.game import LOST, NO_MOVE, PLAYING, WON, _words
from engine.solver import SEARCHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.game import Game
    from engine.solver import Solver

LONGEST_PLAN = 160
"""No plan has more moves, so a save can leave room for any."""

_NO_MOVES = _words(0)  # the board's arrays cannot pop or clear, only take a slice


class Coach:
    """Watches one game. Tell it of every move, and let it `think` while `verdict` is SEARCHING.

    `plan` is a winning line from the present position, next move last, or
    empty. It is kept while the player follows it: a new search could miss it.
    """

    verdict: str

    def __init__(self, game: Game, solver: Solver, plan: array[int] | None = None) -> None:
        self._game = game
        self._solver = solver
        self.plan = _words(0) if plan is None else plan
        if len(self.plan) > LONGEST_PLAN:
            self.plan[:] = _NO_MOVES
        self._old_plan = _NO_MOVES
        self._started = False
        self._look()

    def played(self, move: int) -> None:
        plan = self.plan
        if plan and plan[-1] == move:
            plan[-1:] = _NO_MOVES
        else:
            self._drop_plan()
        if self.verdict != LOST:
            self._look()

    def undone(self, move: int) -> None:
        """`move` was taken back; NO_MOVE stands for several."""
        if move and 0 < len(self.plan) < LONGEST_PLAN:
            self.plan.append(move)
        else:
            self._drop_plan()
        self._look()

    def think(self) -> None:
        """Search for one slice. Does nothing unless the verdict is SEARCHING."""
        if self.verdict != SEARCHING:
            return
        solver = self._solver
        if self._started:
            solver.step()
        else:
            self._started = True
            solver.start(self._game)
            if solver.verdict == SEARCHING and self._old_plan:
                solver._follow(self._old_plan)
        self.verdict = solver.verdict
        if self.verdict == WON and solver.may_hint(self._game):
            self.adopt()

    def adopt(self) -> None:
        """Make the line just found the plan, even if a hint may not follow it."""
        line = self._solver.line()
        self.plan[:] = _NO_MOVES
        if len(line) <= LONGEST_PLAN:
            for move in reversed(line):
                self.plan.append(move)

    def progress(self) -> int:
        """How much of its budget the search has used, in per cent."""
        budget = self._solver.BOARD_NODES
        return 100 - 100 * self._solver._nodes_left // budget if self._started and budget else 0

    def is_sure(self) -> bool:
        """Whether the hint follows a winning line."""
        return bool(self.plan and self._solver.may_hint(self._game))

    def hint(self) -> int:
        """The move to make in an unfinished game; NO_MOVE until there has been time to think."""
        solver = self._solver
        if self.is_sure():
            return self.plan[-1]
        if self.verdict == SEARCHING and solver.may_hint(self._game):
            return NO_MOVE
        return solver.guess(self._game)

    def _drop_plan(self) -> None:
        if self.plan:
            self._old_plan = self.plan[:]
            self.plan[:] = _NO_MOVES

    def _look(self) -> None:
        status = self._game.status()
        self._started = False
        if status != PLAYING:
            self.verdict = status
        elif self.plan:
            self.verdict = WON
        else:
            self.verdict = SEARCHING

"""Keeps a hint and a verdict (whether the game can still be won) up to date during play."""

from __future__ import annotations

from engine.game import LOST, NO_MOVE, PLAYING, WON, _uint16_array
from engine.solver import SEARCHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.game import Game
    from engine.solver import Solver

LONGEST_PLAN = 160
"""A plan never has more moves than this, so a save can always leave room for it."""

# CircuitPython's arrays have no `pop` or `clear`, so this is assigned to a slice to delete items.
_EMPTY_PLAN = _uint16_array(0)


class Coach:
    """Runs a solver on one game as it is played, in short slices of time.

    The caller reports every move with `played` or `undone`, and calls `think` for as long as
    `verdict` is SEARCHING. The verdict then becomes WON (a win is possible), LOST or UNKNOWN.

    `plan` holds the moves that win from the current position, with the next move last. It is empty
    if no win is being followed. It is kept while the player follows it, because a new search might
    not find that win again.
    """

    verdict: str

    def __init__(self, game: Game, solver: Solver, plan: array[int] | None = None) -> None:
        """Start to watch a game. A given `plan` is changed in place, and emptied if too long."""
        self._game = game
        self._solver = solver
        self.plan = _uint16_array(0) if plan is None else plan
        if len(self.plan) > LONGEST_PLAN:
            self.plan[:] = _EMPTY_PLAN
        self._old_plan = _EMPTY_PLAN
        self._has_started = False
        self._reset_verdict()

    def played(self, move: int) -> None:
        """Take note of a move that has just been made in the game."""
        plan = self.plan
        if plan and plan[-1] == move:
            plan[-1:] = _EMPTY_PLAN
        else:
            self._drop_plan()
        # No move can rescue a lost position, so that verdict stands.
        if self.verdict != LOST:
            self._reset_verdict()

    def undone(self, move: int) -> None:
        """Take note that `move` was taken back. Pass NO_MOVE if several moves were."""
        if move and 0 < len(self.plan) < LONGEST_PLAN:
            self.plan.append(move)
        else:
            self._drop_plan()
        self._reset_verdict()

    def think(self) -> None:
        """Search for one slice of time. Do nothing unless the verdict is SEARCHING."""
        if self.verdict != SEARCHING:
            return
        solver = self._solver
        if self._has_started:
            solver.step()
        else:
            self._has_started = True
            solver.start(self._game)
            if solver.verdict == SEARCHING and self._old_plan:
                solver._try_old_plan(self._old_plan)
        self.verdict = solver.verdict
        if self.verdict == WON and solver.may_hint(self._game):
            self.adopt()

    def adopt(self) -> None:
        """Make the solver's winning line the plan, even if hints may not use it yet.

        A line of more than LONGEST_PLAN moves leaves the plan empty.
        """
        line = self._solver.line()
        self.plan[:] = _EMPTY_PLAN
        if len(line) <= LONGEST_PLAN:
            for move in reversed(line):
                self.plan.append(move)

    def progress(self) -> int:
        """Return the percentage of its node budget that the current search has used."""
        budget = self._solver.BOARD_NODES
        if self._has_started and budget:
            return 100 - 100 * self._solver._nodes_left // budget
        return 0

    def is_sure(self) -> bool:
        """Return whether the hint comes from a known win, rather than from a guess."""
        return bool(self.plan and self._solver.may_hint(self._game))

    def hint(self) -> int:
        """Return the move to make in an unfinished game, or NO_MOVE if `think` must run first."""
        solver = self._solver
        if self.is_sure():
            return self.plan[-1]
        if self.verdict == SEARCHING and solver.may_hint(self._game):
            return NO_MOVE
        return solver.guess(self._game)

    def _drop_plan(self) -> None:
        """Empty the plan, but keep a copy for the next search to try first."""
        if self.plan:
            self._old_plan = self.plan[:]
            self.plan[:] = _EMPTY_PLAN

    def _reset_verdict(self) -> None:
        """Abandon any search, and set the verdict to what is known without searching."""
        status = self._game.status()
        self._has_started = False
        if status != PLAYING:
            self.verdict = status
        elif self.plan:
            self.verdict = WON
        else:
            self.verdict = SEARCHING

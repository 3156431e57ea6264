"""Finds the move that lost a game, and whether that could be seen coming, for badge and desktop.

A position is identified by the number of moves made to reach it. Every position before a winnable
one is winnable too, and every one after a lost one is lost. Short searches halve the range between
the two, and then the rest of the budget goes on proofs. A search that gives up shows nothing.
"""

from __future__ import annotations

from engine._imports import load
from engine.catalogue import title_of
from engine.game import LOST, NO_MOVE, WON
from engine.solver import SEARCHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from engine.game import Game
    from engine.history import History

# These are the causes of a loss. SEEN means that the move loses wherever the unseen cards lie. LUCK
# means that, of the shuffles of those cards with a verdict, it won clearly more than it spoiled.
SEEN = "seen"
LUCK = "luck"

# A short search gets the whole budget divided by this.
_SHORT_SEARCHES = 12
# Setting up a search is charged as this many nodes.
_START_NODES = 2
# A test for luck tries at most this many shuffles, and stops once one side leads by _CLEAR_LEAD.
_MOST_SHUFFLES = 60
_CLEAR_LEAD = 2


class ReviewSearch:
    """The search through one game's moves. It moves about in the history that it is given.

    Run `search` to its end. Then `last_winnable` is the last position proved winnable, and `plan`
    holds the moves that win from there, last first. If there is no such position, `last_winnable`
    is one less than `earliest`. `first_lost` is the first position proved lost, or one more than
    `move_count`.
    """

    # This is SEEN or LUCK if the losing move is proved, and either could be shown.
    cause: str | None = None
    # This is the position that the coach once proved winnable, if no win was found again from
    # there or later. The review then offers no position of its own, which would be further back.
    once_winnable: int | None = None

    def __init__(self, game: str, history: History, nodes: int = 0, is_lost: bool = False) -> None:
        """Prepare to spend `nodes`, or the badge's budget. `is_lost` says that the end is lost."""
        self._history = history
        self.move_count = history.moves_made()
        self.first_lost = self.move_count + (0 if is_lost or history.game.status() == LOST else 1)
        history.seek(0)
        # This is 0, unless the game is so long that its history has dropped the first moves.
        self.earliest = history.moves_made()
        self.last_winnable = self.earliest - 1
        self.plan: list[int] = []
        self.prover: Any = load(f"engine.{game}._prover.{title_of(game)}Prover")()
        self._budget: int = nodes or self.prover.REVIEW_NODES
        self._nodes_left = self._budget

    def progress(self) -> int:
        """Return the percentage of the budget that has been spent."""
        return 100 - 100 * max(0, self._nodes_left) // self._budget

    def has_winnable(self) -> bool:
        return self.last_winnable >= self.earliest

    def has_losing_move(self) -> bool:
        """Return whether one move is proved to lead from a winnable position to a lost one."""
        return self.earliest < self.last_winnable + 1 == self.first_lost <= self.move_count

    def position(self, moves: int) -> Game:
        """Return the game after so many moves. It is valid only until another is asked for."""
        self._history.seek(moves)
        return self._history.game

    def move_from(self, moves: int) -> int:
        """Return the move that the player made from a position, or NO_MOVE from the last."""
        self.position(moves)
        return self._history.next_move() if moves < self.move_count else NO_MOVE

    def note_win(self, moves: int, plan: list[int]) -> None:
        """Record that a plan wins from a position, and from those where the player followed it."""
        while plan and plan[-1] == self.move_from(moves):
            plan.pop()
            moves += 1
        self.last_winnable, self.plan = moves, plan

    def search(self, winnable_at: int | None = None) -> Iterator[None]:
        """Run the whole search, yielding between slices. `winnable_at` is the coach's note."""
        if self._is_undecided(self.move_count):
            yield from self._judge(self.move_count, 0)
        noted = -1 if winnable_at is None else winnable_at
        if self._is_undecided(noted):
            yield from self._judge(noted, self._budget // 3)
        yield from self._halve_range(noted)
        if self._is_undecided(noted):
            # This try has all that is left, and any plan that won an earlier position.
            yield from self._judge(noted, self._nodes_left)
        if self._is_undecided(noted):
            self.once_winnable = noted
            self.last_winnable, self.plan = self.earliest - 1, []
            return
        while (moves := self.last_winnable + 1) < self.first_lost:
            # A proof is poor at finding a win, which matters most until one is known.
            yield from self._judge(moves, self._nodes_left, self.has_winnable())
            if self._is_undecided(moves):
                return
        if self.has_losing_move():
            yield from self._find_cause()

    def _is_undecided(self, moves: int) -> bool:
        return self.last_winnable < moves < self.first_lost

    def _halve_range(self, noted: int) -> Iterator[None]:
        """Move `last_winnable` on by a binary search. `noted` is the coach's note, or -1."""
        # No short search is made at or after this position, as one has failed there.
        end = self.first_lost
        while self.last_winnable + 1 < end:
            middle = (self.last_winnable + end) // 2
            nodes = 0
            if middle == self.earliest:
                # Without the first position there is nowhere to play on from, so it may use all
                # that is left, or half if the coach's position needs another try.
                nodes = self._nodes_left // 2 if noted > middle else self._nodes_left
            yield from self._judge(middle, nodes)
            if self.last_winnable < middle:
                end = middle

    def _judge(self, moves: int, nodes: int, is_proof: bool = False) -> Iterator[None]:
        """Solve the position after so many moves, and record the verdict."""
        yield from self._solve(self.position(moves), nodes, is_proof)
        if self.prover.verdict == LOST:
            self.first_lost = moves
        while self.prover.verdict == WON:
            self.note_win(moves, list(reversed(self.prover.line())))
            moves = self.last_winnable + 1
            if moves >= self.first_lost:
                return
            # The same cards often win after the next move too, which one node is enough to show.
            yield from self._solve(self.position(moves), 1)

    def _find_cause(self) -> Iterator[None]:
        """Set `cause`, if the rest of the budget can show it."""
        prover = self.prover
        played = self.move_from(self.last_winnable)
        before = self.position(self.last_winnable).copy()
        if prover.count_unseen(before) <= 1 or prover.is_plainly_lost(before, played):
            self.cause = SEEN
        # A hint that may not follow a search uses only what the player knows. So the loss is not
        # bad luck unless the hint's move is proved to lose as well.
        if not prover.may_hint(before) and (hint := prover.guess(before)) != played:
            if hint == self.plan[-1]:
                return
            yield from self._prefer_if_winning(before, hint)
            if prover.verdict != LOST:
                return
        if not self.cause:
            yield from self._test_for_luck(before, played)

    def _prefer_if_winning(self, before: Game, move: int) -> Iterator[None]:
        """Solve a move from the last winnable position, and start `plan` with it if it wins."""
        yield from self._solve(_after(before, move), self._nodes_left, True)
        if self.prover.verdict == WON:
            self.plan = list(reversed(self.prover.line())) + [move]

    def _test_for_luck(self, before: Game, played: int) -> Iterator[None]:
        """Set `cause` to LUCK if shuffles of the unseen cards give the move played a clear lead."""
        prover = self.prover
        # This counts the shuffles in which the move wins, less those in which it spoils a win.
        lead = 0
        for seed in range(1, _MOST_SHUFFLES + 1):
            if abs(lead) == _CLEAR_LEAD or self._nodes_left <= 0:
                break
            shuffled = prover.reshuffled(before, seed)
            yield from self._solve(_after(shuffled, played))
            if prover.verdict == WON:
                lead += 1
            elif prover.verdict == LOST:
                yield from self._solve(shuffled)
                lead -= prover.verdict == WON
        if lead == _CLEAR_LEAD:
            self.cause = LUCK

    def _solve(self, game: Game, nodes: int = 0, is_proof: bool = False) -> Iterator[None]:
        """Run a search to its verdict, a slice at a time. 0 `nodes` means a short search."""
        prover = self.prover
        nodes = max(1, min(nodes or self._budget // _SHORT_SEARCHES, self._nodes_left))
        # This much of the budget is outside this search.
        spare = self._nodes_left - nodes - _START_NODES
        if is_proof:
            prover.start_proof(game, nodes)
        else:
            prover.start(game, nodes)
            if prover.verdict == SEARCHING and self.plan:
                prover._try_old_plan(self.plan)
                spare -= prover.OLD_PLAN_NODES
        while True:
            self._nodes_left = spare + prover._nodes_left
            yield
            if prover.verdict != SEARCHING:
                return
            prover.step()


def _after(game: Game, move: int) -> Game:
    """Return a copy of a position, with a move made."""
    game = game.copy()
    game.play(move)
    return game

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
# means that it wins with them in other orders, more often than it throws a win away.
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

    def is_sure(self) -> bool:
        """Return whether the position just after the last winnable one is proved lost."""
        return self.last_winnable + 1 == self.first_lost <= self.move_count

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

    def search(self, guess: int | None = None) -> Iterator[None]:
        """Run the whole search, yielding between slices. `guess` is a position thought winnable."""
        if guess is not None and self.last_winnable < guess < self.first_lost:
            yield from self._judge(guess, self._budget // 3)
        # No short search is made at or after this position, as one has failed there.
        end = self.first_lost
        while self.last_winnable + 1 < end:
            middle = (self.last_winnable + end) // 2
            # The first position is worth more, for without it there is nowhere to play on from.
            nodes = self._budget // 3 if middle == self.earliest else 0
            yield from self._judge(middle, nodes)
            if self.last_winnable < middle:
                end = middle
        while (moves := self.last_winnable + 1) < self.first_lost:
            yield from self._judge(moves, self._nodes_left, True)
            if self.last_winnable < moves < self.first_lost:
                return
        if self.has_winnable() and self.is_sure():
            yield from self._find_cause()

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
        """Set `cause`, if the rest of the budget can show it, and prefer the hint's better move."""
        prover = self.prover
        played = self.move_from(self.last_winnable)
        before = self.position(self.last_winnable).copy()
        if prover.count_unseen(before) <= 1 or prover.is_plainly_lost(before, played):
            self.cause = SEEN
        # A hint that may not follow a search uses only what the player knows. So the loss is not
        # bad luck unless the hint's move is proved to lose as well.
        hint = played if prover.may_hint(before) else prover.guess(before)
        if hint == self.plan[-1]:
            return
        if hint != played:
            yield from self._solve(_after(before, hint), self._nodes_left, True)
            if prover.verdict == WON:
                self.plan = list(reversed(prover.line())) + [hint]
            if prover.verdict != LOST:
                return
        # This counts the shuffles in which the move wins, less those in which it spoils a win.
        lead = 0
        for seed in range(1, _MOST_SHUFFLES + 1):
            if self.cause or abs(lead) == _CLEAR_LEAD or self._nodes_left <= 0:
                break
            shuffled = prover.reshuffled(before, seed)
            yield from self._solve(_after(shuffled, played))
            if prover.verdict == WON:
                lead += 1
            elif prover.verdict == LOST:
                yield from self._solve(shuffled)
                lead -= prover.verdict == WON
        if lead > 0:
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

"""Finds the move that lost a round, by solving the positions that the player reached.

A position is identified by the number of moves made to reach it. Every position before a winnable
one is winnable too, so a binary search finds the last winnable one. The solver's budget is limited,
so its verdict on a position is won, lost or unknown.

A round remembers the last position that was known during play to be winnable. There may have been
no time to solve the later ones, so that only says where to look first.
"""

from __future__ import annotations

from engine.catalogue import new_solver
from engine.game import LOST, WON
from engine.solver import SEARCHING, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game
    from patience.play.round import Round

# An unknown verdict just after the last winnable position is retried with this many usual budgets.
_RETRY_BUDGET_FACTOR = 3
_MOST_RETRIES = 3
_NO_POSITION = -1


class ReviewSearch:
    """The search through one lost round. It works on a copy, so the round is not changed.

    Call `think` until that returns False. Then `last_winnable` is the last position found winnable,
    and `winning_line` lists the moves that win from there, in playing order. If no position was
    found winnable, the line is empty and `last_winnable` is one less than `earliest`.
    """

    # This is set if the better move depends on unseen cards, so that a hint would have missed it.
    needs_foresight = False

    def __init__(self, game_round: Round) -> None:
        self._history = history = game_round.copy().open()
        self.move_count = history.moves_made()
        history.seek(0)
        self._solver = new_solver(game_round.rule_set.game)
        # This is 0, unless the round is so long that its history has dropped the first moves.
        self.earliest = history.moves_made()
        self.last_winnable = self.earliest - 1
        self._first_lost = self.move_count
        winnable_at = game_round.winnable_at
        self._winnable_in_play = _NO_POSITION if winnable_at is None else winnable_at
        self.winning_line: list[int] = []
        self._unknown_positions: list[int] = []
        self._work = self._search()

    def think(self) -> bool:
        """Search for one short slice of time. Return False once there is no more to do."""
        # This advances the generator once. The board's `next` takes no default.
        for _ in self._work:
            return True
        return False

    def is_sure(self) -> bool:
        """Return whether the position just after the last winnable one is known to be lost."""
        return self.last_winnable + 1 == self._first_lost

    def position(self, moves: int) -> Game:
        """Return the game after so many moves. It is valid only until another is asked for."""
        self._history.seek(moves)
        return self._history.game

    def move_from(self, moves: int) -> int:
        """Return the move that the player made from a position."""
        self.position(moves)
        return self._history.next_move()

    def _search(self) -> Iterator[None]:
        """Run the whole search, and yield between slices."""
        # The first guess is the position known in play to be winnable, and the second guess is the
        # one just after the last winnable. From then on, the search halves the range.
        guess = self._winnable_in_play
        for _ in range(_MOST_RETRIES):
            while (upper_bound := self._next_not_won()) > self.last_winnable + 1:
                if self.last_winnable < guess < upper_bound:
                    yield from self._judge(guess)
                else:
                    yield from self._judge((self.last_winnable + upper_bound) // 2)
                guess = self.last_winnable + 1 if guess == self._winnable_in_play else _NO_POSITION
            if not self.is_sure():
                yield from self._judge(upper_bound, _RETRY_BUDGET_FACTOR * self._solver.BOARD_NODES)
            # The search goes on only if the retry found a win, which opens up later positions.
            if self.last_winnable < upper_bound:
                break
        # A game may forbid hints to follow the solver's line, because that line sees hidden cards.
        if self.winning_line and not self._solver.may_hint(self.position(self.last_winnable)):
            yield from self._prefer_hinted_move()

    def _next_not_won(self) -> int:
        """Return the first position after the last winnable one that is lost or unknown."""
        later_unknown = [moves for moves in self._unknown_positions if moves > self.last_winnable]
        return min(later_unknown + [self._first_lost])

    def _judge(self, moves: int, nodes: int = 0) -> Iterator[None]:
        """Solve the position after so many moves, and record the verdict."""
        yield from self._solve(self.position(moves), nodes)
        verdict = self._solver.verdict
        if verdict == LOST:
            self._first_lost = moves
        elif verdict == UNKNOWN:
            self._unknown_positions.append(moves)
        else:
            self.last_winnable = moves
            self.winning_line = list(self._solver.line())
            # For as long as the player followed this line, the positions were winnable too.
            while self.winning_line[0] == self.move_from(self.last_winnable):
                self.last_winnable += 1
                self.winning_line.pop(0)

    def _prefer_hinted_move(self) -> Iterator[None]:
        """Make the line start with the move that a hint would give, if that move wins too.

        Such a hint uses only the cards in sight, so the player could have found its move. If it is
        the move that was played, or is not found to win, the better move needs foresight.
        """
        played_move = self.move_from(self.last_winnable)
        game = self.position(self.last_winnable).copy()
        hint = self._solver.guess(game)
        if hint not in (played_move, self.winning_line[0]):
            game.play(hint)
            yield from self._solve(game, 0)
            if self._solver.verdict == WON:
                self.winning_line = [hint] + list(self._solver.line())
        self.needs_foresight = hint != self.winning_line[0]

    def _solve(self, game: Game, nodes: int) -> Iterator[None]:
        """Run the solver to its verdict, a slice at a time. 0 `nodes` means the usual budget."""
        self._solver.start(game, nodes)
        yield
        while self._solver.verdict == SEARCHING:
            self._solver.step()
            yield

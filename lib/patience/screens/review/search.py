"""Finds the move that threw a game away.

Along the moves that were made, every position before a winnable one is winnable too, so halving
finds the last. The coach may have had no time to think, so its note only says where to look first.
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

_SECOND_LOOK = 3  # times the board's budget, for the one verdict that would make it sure
_MOST_SECOND_LOOKS = 3


class ReviewSearch:
    """Of a round that is lost. Positions go by the number of moves made. Let it `think`.

    Then `won` is the last position found winnable and `line` a way to win it, if any was found.
    The next position is where the game was lost, if the review `is_sure`.
    """

    needs_foresight = False  # the hint, which never peeks, would have lost it there too

    def __init__(self, game_round: Round) -> None:
        self._history = history = game_round.copy().open()
        self.end = history.moves_made()
        history.seek(0)
        self._solver = new_solver(game_round.rule_set.game)
        self.first = history.moves_made()
        self.won, self._lost = self.first - 1, self.end
        self._noted = -1 if game_round.winnable_at is None else game_round.winnable_at
        self.line: list[int] = []
        self._unknown: list[int] = []
        self._search = self._find()

    def think(self) -> bool:
        """Search for one slice. False once there is no more to do."""
        for _ in self._search:
            return True
        return False

    def is_sure(self) -> bool:
        return self.won + 1 == self._lost

    def position(self, moves: int) -> Game:
        """It lasts until the next is asked for."""
        self._history.seek(moves)
        return self._history.game

    def move_from(self, moves: int) -> int:
        """The move that the player made there."""
        self.position(moves)
        return self._history.next_move()

    def _find(self) -> Iterator[None]:
        probe = self._noted
        for _ in range(_MOST_SECOND_LOOKS):
            while (unwon := self._first_unwon()) > self.won + 1:
                yield from self._judge(
                    probe if self.won < probe < unwon else (self.won + unwon) // 2
                )
                probe = self.won + 1 if probe == self._noted else -1
            if not self.is_sure():
                yield from self._judge(unwon, _SECOND_LOOK * self._solver.BOARD_NODES)
            if self.won < unwon:
                break
        if self.line and not self._solver.may_hint(self.position(self.won)):
            yield from self._try_without_peeking()

    def _first_unwon(self) -> int:
        return min([it for it in self._unknown if it > self.won] + [self._lost])

    def _judge(self, moves: int, nodes: int = 0) -> Iterator[None]:
        yield from self._solve(self.position(moves), nodes)
        verdict = self._solver.verdict
        if verdict == LOST:
            self._lost = moves
        elif verdict == UNKNOWN:
            self._unknown.append(moves)
        else:
            self.won, self.line = moves, list(self._solver.line())
            while self.line[0] == self.move_from(self.won):  # the player went the same way
                self.won += 1
                self.line.pop(0)

    def _try_without_peeking(self) -> Iterator[None]:
        """If the hint's move keeps it winnable too, that is the better one to show."""
        made, game = self.move_from(self.won), self.position(self.won).copy()
        hint = self._solver.guess(game)
        if hint not in (made, self.line[0]):
            game.play(hint)
            yield from self._solve(game, 0)
            if self._solver.verdict == WON:
                self.line = [hint] + list(self._solver.line())
        self.needs_foresight = hint != self.line[0]

    def _solve(self, game: Game, nodes: int) -> Iterator[None]:
        self._solver.start(game, nodes)
        yield
        while self._solver.verdict == SEARCHING:
            self._solver.step()
            yield

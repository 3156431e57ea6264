"""Runs a round: its moves, undos and hints. Screens ask it, and draw what it did."""

from __future__ import annotations

from engine.catalogue import new_solver
from engine.coach import Coach
from engine.game import NO_MOVE, WON
from engine.solver import Solver
from patience.play import counting
from patience.play.round import HINTED, UNDONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from patience.play import counting
    from patience.play.profile import Profile
from patience.play.round import Round


class Referee:
    """For the round on the table. One that gives no hints is spared the solver's buffers.

    Screens may look at its `game`, `before`, `history` and `coach`, but change none of them.
    """

    _is_slip = False  # taking the last move back now would be one

    def __init__(self, game_round: Round, profile: Profile, may_hint: bool = True) -> None:
        self.round, self._profile = game_round, profile
        self.before = game_round.open().game.copy()  # the position before the last move
        self._solver = new_solver(game_round.rule_set.game) if may_hint else Solver()
        self._open()

    def play(self, move: int) -> None:
        """Raises IllegalMoveError."""
        game_round = self.round
        self.before.copy_from(self.game)
        self.history.play(move)
        self.coach.played(move)
        self._note_position()
        self._is_slip = (
            not game_round.is_over and self.game.out_of_sight() == self.before.out_of_sight()
        )
        counting.note_move(game_round)

    def undo(self, steps: int = 1, help: int = UNDONE) -> bool:
        """False, changing nothing, if there are not that many moves.

        It aids the round, unless it at once takes back a move that showed nothing new.
        """
        game_round, history = self.round, self.history
        if not history.undo(steps):
            return False
        self.coach.undone(history.next_move() if steps == 1 else NO_MOVE)
        if game_round.winnable_at is not None:
            game_round.winnable_at = min(game_round.winnable_at, history.moves_made())
        if not (self._is_slip and steps == 1 and help == UNDONE):
            counting.note_help(self._profile, game_round, help)
        self._is_slip = False
        self._note_position()
        return True

    def restart(self) -> None:
        """Undo everything, so that Redo is a way back. The round still counts once."""
        history, game_round = self.history, self.round
        self._is_slip = False
        if history.undoable() == history.moves_made():
            self.undo(history.moves_made())
            return
        game_round.forget_moves()  # the first have fallen away, so it must be dealt again
        if game_round.winnable_at:
            game_round.winnable_at = 0
        self._open()
        counting.note_help(self._profile, game_round, UNDONE)
        self._note_position()

    def seek(self, moves: int) -> None:
        """Go to the position after so many moves. Nothing is counted, so use a copy of a round."""
        self.history.seek(moves)
        self.coach.undone(NO_MOVE)
        self.round.follow(self.history)

    def adopt(self, plan: array[int]) -> None:
        """Take up a line that wins from here, last move first."""
        self.round.plan = plan[:]
        self._open()
        self._note_verdict()

    def end_slip(self) -> None:
        """Make any undo from now on count as help: the player left the table, or saw a warning."""
        self._is_slip = False

    def think(self) -> None:
        """Search for one slice."""
        self.coach.think()
        self._note_verdict()

    def hint(self) -> int:
        """NO_MOVE until there has been time to think."""
        move = self.coach.hint()
        if move:
            counting.note_help(self._profile, self.round, HINTED)
        return move

    def winning_move(self) -> int:
        """The next of a line that sees every card; NO_MOVE if none is known."""
        if self.round.is_over or self.coach.verdict != WON:
            return NO_MOVE
        if not self.round.plan:
            self.coach.adopt()
        counting.note_help(self._profile, self.round, HINTED)
        return self.round.plan[-1] if self.round.plan else NO_MOVE

    def steps_to_winnable(self) -> int:
        """How many moves to undo to a position known to be winnable; 0 if there is none."""
        if self.round.winnable_at is None:
            return 0
        steps = self.history.moves_made() - self.round.winnable_at
        return steps if steps <= self.history.undoable() else 0

    def _open(self) -> None:
        self.history = self.round.open()
        self.game = self.history.game
        self.coach = Coach(self.game, self._solver, self.round.plan)

    def _note_position(self) -> None:
        self.round.follow(self.history)
        self._note_verdict()
        self._profile.has_unsaved_play = True

    def _note_verdict(self) -> None:
        if self.coach.verdict == WON:
            self.round.winnable_at = self.history.moves_made()

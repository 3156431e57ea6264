"""Plays the moves, undos and hints of a round, which is one deal being played.

Screens ask the referee to act, and then draw the result. It reports moves and help to `counting`,
which decides how they count. The coach is the engine's adviser: it runs the solver in short slices,
and holds a verdict on the position and a plan, which is a winning line with the next move last.
"""

from __future__ import annotations

from engine.catalogue import new_solver
from engine.coach import _EMPTY_PLAN, Coach
from engine.game import NO_MOVE, WON
from engine.solver import Solver
from patience.play import counting
from patience.play.round import HINTED, UNDONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from patience.play.profile import Profile
    from patience.play.round import Round


class Referee:
    """Makes the changes of position in one round, and keeps the coach and the profile in step.

    Screens may read `game`, `history`, `coach` and `previous_game` (the position before the last
    move played), but must not change them. Without `may_hint` the coach gets a stand-in solver,
    which saves the memory of a real solver's buffers.
    """

    # This is true while the last move has only just been made, and did not end the round. Undoing
    # it is then free, which means no help, unless it showed a new card.
    _is_move_fresh = False
    # This is true once the present position has had a hint, so that asking again counts no other.
    _is_hinted = False

    def __init__(self, game_round: Round, profile: Profile, may_hint: bool = True) -> None:
        self.round = game_round
        self._profile = profile
        self.previous_game = game_round.open().game.copy()
        self._solver = new_solver(game_round.rule_set.game) if may_hint else Solver()
        self._attach_to_round()

    def play(self, move: int) -> None:
        """Make a move. Raise IllegalMoveError if the rules forbid it."""
        game_round = self.round
        self.previous_game.copy_from(self.game)
        self.history.play(move)
        had_plan = bool(game_round.plan)
        self.coach.played(move)
        if had_plan and not game_round.plan:
            self.note_winnable(self.history.moves_made() - 1, self.coach._old_plan)
        self._note_new_position()
        self._is_move_fresh = not game_round.is_over
        counting.note_move(game_round)

    def undo(self, steps: int = 1, help_level: int = UNDONE) -> bool:
        """Take back `steps` moves. Return False, changing nothing, if there are not that many.

        This counts as help of the given level, unless it is a plain undo of a single move that
        has only just been made and showed nothing new.
        """
        game_round, history = self.round, self.history
        is_free = (
            self._is_move_fresh
            and (steps, help_level) == (1, UNDONE)
            and self.game.out_of_sight() == self.previous_game.out_of_sight()
        )
        if not history.undo(steps):
            return False
        self.coach.undone(history.next_move() if steps == 1 else NO_MOVE)
        winnable_at, moves_made = game_round.winnable_at, history.moves_made()
        if winnable_at is not None and moves_made < winnable_at:
            game_round.winnable_at, game_round.abandoned_plan = moves_made, None
        elif moves_made == winnable_at and game_round.abandoned_plan:
            self.adopt(game_round.abandoned_plan)
        if not is_free:
            counting.note_help(self._profile, game_round, help_level)
        self._is_move_fresh = False
        self._note_new_position()
        return True

    def redo(self, steps: int) -> None:
        """Play again this many of the moves that were undone."""
        for _ in range(steps):
            self.play(self.history.next_move())

    def restart(self) -> None:
        """Go back to the first position. This is an undo, so the round still counts only once.

        The moves can then be redone, unless there were too many for the history to keep.
        """
        history, game_round = self.history, self.round
        self._is_move_fresh = False
        if history.undoable() == history.moves_made():
            self.undo(history.moves_made())
            return
        # The history has dropped its earliest moves, so the cards must be dealt again.
        game_round.forget_moves()
        if game_round.winnable_at:
            game_round.winnable_at = 0
        self._attach_to_round()
        counting.note_help(self._profile, game_round, UNDONE)
        self._note_new_position()

    def seek(self, moves: int) -> None:
        """Go to the position after this many moves. No help is counted, so use a round's copy."""
        self.history.seek(moves)
        self.coach.undone(NO_MOVE)
        self.round.update_flags(self.history)

    def adopt(self, plan: array[int]) -> None:
        """Give the coach a plan that wins from this position, with the next move last."""
        self.round.plan = plan[:]
        self._attach_to_round()
        self._note_if_winnable()

    def note_winnable(self, moves: int, plan: array[int]) -> None:
        """Record a plan that wins from the last position known to be winnable, an earlier one."""
        self.round.winnable_at, self.round.abandoned_plan = moves, plan
        self._profile.has_unsaved_play = True

    def end_free_undo(self) -> None:
        """Make undoing the last move count as help, as after a warning or leaving the table."""
        self._is_move_fresh = False

    def think(self) -> None:
        """Let the coach search for one short slice of time."""
        self.coach.think()
        self._note_if_winnable()

    def hint(self) -> int:
        """Return the coach's advice, and count it as a hint. Return NO_MOVE if it is not ready."""
        move = self.coach.hint()
        if move and not self._is_hinted:
            self._is_hinted = True
            counting.note_hint(self._profile, self.round)
        return move

    def winning_move(self) -> int:
        """Return the next move of a winning line, or NO_MOVE if no such line is known.

        Unlike a hint, the line may rely on cards that the player cannot see. It counts as a hint.
        """
        if self.round.is_over or self.coach.verdict != WON:
            return NO_MOVE
        if not self.round.plan:
            self.coach.adopt()
        counting.note_help(self._profile, self.round, HINTED)
        return self.round.plan[-1] if self.round.plan else NO_MOVE

    def steps_to_winnable(self) -> int:
        """Return how many undos lead to the last position known to be winnable.

        Return 0 if there is no such position, or if the history does not reach back to it.
        """
        if self.round.winnable_at is None:
            return 0
        steps = self.history.moves_made() - self.round.winnable_at
        return steps if steps <= self.history.undoable() else 0

    def _attach_to_round(self) -> None:
        """Take the round's history, and make a new coach that edits the round's plan in place."""
        self.history = self.round.open()
        self.game = self.history.game
        self.coach = Coach(self.game, self._solver, self.round.plan)

    def _note_new_position(self) -> None:
        self._is_hinted = False
        self.round.update_flags(self.history)
        self._note_if_winnable()
        self._profile.has_unsaved_play = True

    def _note_if_winnable(self) -> None:
        if self.coach.verdict == WON:
            self.round.winnable_at = self.history.moves_made()
            self.round.abandoned_plan = _EMPTY_PLAN

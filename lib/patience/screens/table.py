"""What every game's table does: play, undo, hint, and keep the coach thinking.

A game's own table draws it, steers its cursor, and fills in the methods at the end.
"""

from __future__ import annotations

from engine.catalogue import new_game
from engine.coach import Coach
from engine.game import NO_MOVE, WON
from engine.solver import SEARCHING
from patience.hardware import buttons, speaker
from patience.screens import motion
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from engine.solver import Solver
    from patience.app import App
    from patience.round import Round
    from patience.screens.menu import Item


class Table(Screen):
    name = "table"
    LOSS_TITLE = LOSS_NOTE = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game: Any = None
        self.before: Any = new_game(app.game, 1)  # the position before the latest move

    def attach(self, round: Round) -> None:
        """Show a round: the player's own, or a lesson's or a solution's."""
        if self.game and self.round is not round:
            self.round.close()
        round.open()
        if round.history.game is not self.game:
            self.round: Round = round
            self.game = round.history.game
            self.coach = Coach(self.game, None, round.plan)
            self.reset_cursor(NO_MOVE)

    def use(self, solver: Solver | None) -> None:
        """The solver is in memory only while the table shows: the menus need its room."""
        self._wants_hint = False
        if self.game:
            self.coach.use(solver)

    def draw(self) -> None:
        super().draw()
        self.app.badge.set_lights(self.lights())

    def press(self, button: int) -> None:
        self._wants_hint = button == buttons.SELECT
        if button == buttons.START:
            self.app.is_unsaved |= not self.app.store.can_write
            self.app.open("pause")
        elif button == buttons.SELECT:
            self._hint()
        elif button == buttons.B:
            if not self.cancel():
                self.undo(1)
        elif button == buttons.A:
            move = self.choose()
            if move:
                self.play(move)
        else:
            self.app.badge.speaker.play(speaker.TICK)
            self.steer(button)

    def think(self) -> bool:
        if self.coach.verdict != SEARCHING:
            return False
        self.coach.think()
        if self.coach.verdict != SEARCHING:
            self._note_verdict()
            if self._wants_hint:
                self._hint()
        return True

    def play(self, move: int) -> None:
        app, round = self.app, self.round
        reason = self.game.refusal(move)
        if reason:
            app.refuse(reason)
            return
        self.before.copy_from(self.game)
        round.history.play(move)
        self.coach.played(move)
        self.reset_cursor(move)
        is_won = self.game.status() == WON
        tune = speaker.WIN if is_won else speaker.LOSE if round.is_over() else self.tune(move)
        app.badge.speaker.play(tune)
        app.animate(self._celebrate(move) if is_won else self.show_move(move))
        if self._is_own():
            app.player.played(round)
            app.is_unsaved = True
            self._note_verdict()
            if round.is_over():
                app.say("")
                app.home()

    def undo(self, steps: int) -> None:
        app, round = self.app, self.round
        history = round.history
        if not history.undo(steps):
            app.refuse("there is no move to undo")
            return
        if steps > 1:
            round.plan.clear()
        self.coach.undone(history.next_move())
        round.aided = True
        round.winnable_at = min(round.winnable_at, history.moves_made())
        self.reset_cursor(NO_MOVE)
        self.point_at(history.next_move())  # so that A makes it again
        app.badge.speaker.play(speaker.MOVE)
        if self._is_own():
            app.is_unsaved = True
            if app.screen is not self:
                app.home()

    def redo(self) -> None:
        self.play(self.round.history.next_move())
        self.app.animate(iter(()))  # the menu is still on the screen
        self.app.home()

    def rescue_items(self) -> list[Item]:
        """The way back to the last position known to be winnable, if undo reaches it."""
        round = self.round
        steps = round.history.moves_made() - round.winnable_at
        if not 0 < steps <= round.history.undoable():  # as when it is NEVER
            return []
        return [("Back to winnable", f"-{steps}", lambda: self.undo(steps))]

    def _is_own(self) -> bool:
        return self.round is self.app.player.rounds.get(self.round.name)

    def _note_verdict(self) -> None:
        if self.coach.verdict == WON:
            self.round.winnable_at = self.round.history.moves_made()
        self.announce()

    def _hint(self) -> None:
        move = self.coach.hint()
        if not move:
            self.app.say("Thinking...")
            return
        self._wants_hint = False
        self.point_at(move)
        self.app.say(self.explain(move))
        if not self.round.aided:
            self.round.aided = self.app.is_unsaved = True

    def _celebrate(self, move: int) -> Iterator[int]:
        yield from self.show_move(move)
        yield from motion.celebrate(self.canvas)

    def reset_cursor(self, move: int) -> None:
        """The position has changed: by `move`, unless that is NO_MOVE."""
        raise NotImplementedError

    def steer(self, button: int) -> None:
        """A direction was pressed."""
        raise NotImplementedError

    def choose(self) -> int:
        """A was pressed: the move to try, or NO_MOVE if it only led to a further choice."""
        raise NotImplementedError

    def cancel(self) -> bool:
        """B was pressed: leave a further choice, and say whether there was one."""
        return False

    def point_at(self, move: int) -> None:
        """Put the cursor where A makes this move."""
        raise NotImplementedError

    def explain(self, move: int) -> str:
        """The words of a hint."""
        raise NotImplementedError

    def show_move(self, move: int) -> Iterator[int]:
        """The motion of the move just made. It must yield DRAW once."""
        raise NotImplementedError

    def tune(self, move: int) -> bytes:
        return speaker.MOVE

    def lights(self) -> bytes:
        return b""

    def announce(self) -> None:
        """The coach may have a new verdict."""

    def extra_items(self) -> list[Item]:
        """What this game adds to the pause menu just now."""
        return []

    def describe_rules(self, rule_set: int) -> tuple[str, ...]:
        return ()

"""What every game's table does: play, undo, hint, and keep the coach thinking."""

from __future__ import annotations

import sys

from engine.catalogue import new_game, new_solver
from engine.coach import Coach
from engine.game import NO_MOVE, WON
from engine.solver import SEARCHING, Solver
from patience.hardware import buttons, speaker
from patience.screens import motion
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from patience.app import App
    from patience.round import Round
    from patience.screens.menu import Item


class Table(Screen):
    """Shows a round: the player's own, or a lesson's or a solution's."""

    name = "table"
    LOSS = ""  # the loss screen's `title|note`

    def __init__(self, app: App, round: Round, solver: Solver) -> None:
        super().__init__(app)
        self.round, self.table = round, self
        self.game: Any = round.history.game
        self.before: Any = new_game(round.name, 1)  # the position before the latest move
        self.coach = Coach(self.game, solver, round.plan)
        self._wants_hint = False
        self.reset_cursor(NO_MOVE)
        if round.aim:
            self.point_at(round.aim)
        round.aim = NO_MOVE

    def draw(self) -> None:
        super().draw()
        self.app.badge.set_lights(self.lights())

    def press(self, button: int) -> None:
        self._wants_hint = False
        if button == buttons.START:
            self.open("pause")
        elif button == buttons.B:
            if not self.cancel():
                self.undo(1)
        elif self.is_over:
            self.think()
        elif button == buttons.SELECT:
            self._hint()
        elif button == buttons.A:
            move = self.choose()
            if move:
                self.play(move)
        else:
            self.app.badge.speaker.play(speaker.TICK)
            self.steer(button)

    def think(self) -> bool:
        if self.coach.verdict == SEARCHING:
            self.coach.think()
            if self.coach.verdict != SEARCHING:
                self._note_verdict()
                if self._wants_hint:
                    self._hint()
                self.app.draw()
            return True
        if self.is_over:
            game = self.game
            self.open(
                "ending", (game.status(), game.score(), self.round.history.moves_made(), self.LOSS)
            )
        return self.is_over

    def open(self, name: str, place: Any = None) -> None:
        """Leave for a menu. This table will be gone, so what they need is left behind as data."""
        app, round = self.app, self.round
        app.offers = self.list_items()
        if round.history.next_move():
            app.offers.append(("Redo", "", ("table", -1)))
        round.aim = NO_MOVE if self.is_over else self.aim()
        app.open(name, place)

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
        won = self.is_over and self.game.status() == WON
        app.badge.speaker.play(
            speaker.WIN if won else speaker.LOSE if self.is_over else self.tune(move)
        )
        app.animate(
            motion.celebrate(self.canvas, self.show_move(move)) if won else self.show_move(move)
        )
        if round is app.player.rounds.get(round.name):
            app.player.played(round)
            app.is_unsaved = True
            self._note_verdict()

    def undo(self, steps: int) -> None:
        round = self.round
        history = round.history
        if not history.undo(steps):
            self.app.refuse("there is no move to undo")
            return
        if self.is_over:  # a celebration may have drawn on the table
            self.forget()
        self.coach.undone(history.next_move() if steps == 1 else NO_MOVE)
        round.aided = self.app.is_unsaved = True
        round.winnable_at = min(round.winnable_at, history.moves_made())
        self.reset_cursor(NO_MOVE)
        self.point_at(history.next_move())  # so that A makes it again
        self.app.badge.speaker.play(speaker.MOVE)

    def reset_cursor(self, move: int) -> None:
        """The position has changed: by `move`, unless that is NO_MOVE. Each game extends this."""
        self.is_over = self.round.is_over()

    def list_items(self) -> list[Item]:
        """What the menus should offer: here, the way back to a winnable position."""
        history = self.round.history
        steps = history.moves_made() - self.round.winnable_at
        if 0 < steps <= history.undoable():  # never so when it is NEVER
            return [("Back to winnable", f"undo {steps}", ("table", steps))]
        return []

    def cancel(self) -> bool:
        """B was pressed: leave a further choice, and say whether there was one."""
        return False

    def announce(self) -> None:
        """The coach may have a new verdict."""

    def _note_verdict(self) -> None:
        if self.coach.verdict == WON:
            self.round.winnable_at = self.round.history.moves_made()
        if not self.is_over:
            self.announce()

    def _hint(self) -> None:
        move = self.coach.hint()
        self._wants_hint = not move
        self.app.say(self.explain(move) if move else "Thinking...")
        if move:
            self.point_at(move)
            self.app.is_unsaved |= not self.round.aided
            self.round.aided = True

    if TYPE_CHECKING:  # what each game supplies; declared only, which takes no memory

        def steer(self, button: int) -> None:
            """A direction was pressed."""

        def aim(self) -> int:
            """The move under the cursor, or NO_MOVE."""

        def choose(self) -> int:
            """A was pressed: the move to try, or NO_MOVE if it only led to a further choice."""

        def point_at(self, move: int) -> None:
            """Put the cursor where A makes this move."""

        def explain(self, move: int) -> str:
            """The words of a hint."""

        def show_move(self, move: int) -> Iterator[int]:
            """The motion of the move just made. It must yield DRAW once."""

        def tune(self, move: int) -> bytes:
            """The sound of the move just made."""

        def lights(self) -> bytes:
            """The NeoPixels' colours."""


def new_table(app: App, round: Round, may_hint: bool = True) -> Table:
    """A table that gives no hints is spared the solver's buffers."""
    round.open()  # first: its history is the largest single block
    solver = new_solver(round.name) if may_hint else Solver()
    table: Table = sys.modules[f"patience.screens.{round.name}.table"].SCREEN(app, round, solver)
    return table


def _own_table(app: App, steps: int | None) -> Table:
    """The player's table, after undoing some steps, or redoing one if `steps` is negative."""
    player = app.player
    app.is_unsaved |= player.playing != app.game
    player.playing = app.game
    table = new_table(app, player.rounds[app.game])
    if steps and steps < 0:
        table.play(table.round.history.next_move())
    elif steps:
        table.undo(steps)
    return table


SCREEN = _own_table

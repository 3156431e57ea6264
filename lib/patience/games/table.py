"""What every game's table does: turn presses into requests to the referee, and show the result."""

from __future__ import annotations

from engine.game import NO_MOVE, WON
from engine.solver import SEARCHING
from patience.hardware import keys, speaker
from patience.loader import load
from patience.ui import motion
from patience.ui.screen import Screen
from patience.way import Ending, Pause, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.play.referee import Referee
    from patience.ui.desk import Desk


class Table(Screen):
    """Shows a referee's round: the player's own, or a lesson's or a solution's.

    `cursor` is the move that it aimed at when a menu was opened.
    """

    LOSS = "", ""  # the loss screen's title and note

    def __init__(self, desk: Desk, referee: Referee) -> None:
        super().__init__(desk, NO_MOVE)
        self.referee, self.round = referee, referee.round
        self.is_staged = False  # another screen shows it, and decides what the buttons do
        self.wants_hint = False
        self.reset_cursor(NO_MOVE)

    def draw(self) -> None:
        super().draw()
        self.desk.badge.set_lights(self.lights())

    def press(self, button: int) -> None:
        self.wants_hint = False
        if button == keys.START:
            self.open(self._pause())
        elif button == keys.B:
            if not self.cancel():
                self.undo()
        elif self.round.is_over:
            self.think()
        elif button == keys.SELECT:
            self._hint()
        elif button == keys.A:
            move = self.choose()
            if move:
                self.play(move)
        else:
            self.desk.sound(speaker.TICK)
            self.steer(button)

    def think(self) -> bool:
        referee = self.referee
        if self.round.is_over:
            self.open(Ending(referee.game.status(), self.LOSS, self._pause()))
            return True
        if referee.coach.verdict != SEARCHING:
            return False
        referee.think()
        if referee.coach.verdict != SEARCHING:
            self.desk.is_stale = True
            self.announce()
            if self.wants_hint:
                self._hint()
        return True

    def open(self, route: Route) -> None:
        self.cursor = NO_MOVE if self.round.is_over else self.aim()
        self.desk.way.open(route)

    def play(self, move: int) -> None:
        desk, game = self.desk, self.referee.game
        reason = game.refusal(move)
        if reason:
            desk.refuse(reason)
            return
        self.referee.play(move)
        self.reset_cursor(move)
        frames = self.show_move(move)
        if not self.round.is_over:
            desk.sound(self.tune(move))
            self.announce()
        elif game.status() == WON:
            desk.sound(speaker.WIN)
            frames = motion.celebrate(self.canvas, frames)
        else:
            desk.sound(speaker.LOSE)
        desk.animate(frames)

    def undo(self) -> None:
        was_over = self.round.is_over
        if not self.referee.undo():
            self.desk.refuse("there is no move to undo")
            return
        if was_over:  # a celebration may have drawn on the table
            self.forget()
        self.reset_cursor(NO_MOVE)
        self.point_at(self.referee.history.next_move())  # so that A makes it again
        self.desk.sound(speaker.MOVE)

    def offers(self) -> list[tuple[str, Route]]:
        """The rows that this table adds to the menu just now."""
        return []

    def offers_way_back(self) -> bool:
        """Whether to offer Back to winnable, which gives away what the solver sees."""
        return self.round.is_over

    def cancel(self) -> bool:
        """B was pressed: leave a further choice, and say whether there was one."""
        return False

    def announce(self) -> None:
        """The referee may have a new verdict."""

    def _pause(self) -> Pause:
        steps = self.referee.steps_to_winnable() if self.offers_way_back() else 0
        return Pause(self.offers(), steps)

    def _hint(self) -> None:
        move = self.referee.hint()
        self.wants_hint = not move
        self.desk.say(self.explain(move) if move else "Thinking...")
        if move:
            self.point_at(move)

    if TYPE_CHECKING:  # what each game supplies

        def reset_cursor(self, move: int) -> None:
            """The position has changed: by `move`, unless that is NO_MOVE."""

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


def table_class(game: str) -> type[Table]:
    """Ask for it before the referee: code is best loaded while the heap is emptiest."""
    table: type[Table] = load("patience.games." + game + ".table").TABLE
    return table


def _own_table(desk: Desk, route: Route, aim: int | None) -> Table:
    table = table_class(desk.player.playing)(desk, desk.referee())
    if aim and not table.round.is_over:
        table.point_at(aim)
    return table


SCREEN = _own_table

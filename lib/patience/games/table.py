"""What every game's table does: turn presses into requests to the referee, and show the result."""

from __future__ import annotations

from engine._imports import load
from engine.game import LOST, NO_MOVE, WON
from engine.solver import SEARCHING
from patience.hardware import keys, speaker
from patience.loader import table_path
from patience.navigation import Ending, Pause
from patience.play.profile import game_id
from patience.ui.screen import DRAW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.navigation import MenuRow, Route
    from patience.play.referee import Referee
    from patience.ui.context import Context

_PROGRESS_STEP = 5  # per cent


class Table(Screen):
    """Shows a referee's round: the player's own, or a lesson's or a solution's.

    `cursor` is the move that it aimed at when a menu was opened.
    """

    BUTTONS = ""  # said once, at a player's first table
    DEAL_STEPS = DEAL_MS = 0  # in which a new game is dealt

    is_scripted = False  # another screen shows it, and decides what the buttons do
    shows_button_names = True  # unless they play no moves just now
    blockers = b""  # cards that What went wrong lights, in place of a cursor
    wants_hint = False
    _has_moved = _is_introduced = False
    _dealing: Iterator[int] | None = None

    def __init__(self, context: Context, referee: Referee) -> None:
        super().__init__(context, NO_MOVE)
        self.referee, self.round = referee, referee.round
        # If a menu has taken moves back, the player wants another than the one made before.
        self.reset_cursor(NO_MOVE, referee.history.next_move())

    def draw(self) -> None:
        if self.round.is_new:
            self.round.is_new, self._dealt = False, 0
            self._dealing = self._deal()
            self.context.animate(self._dealing)
        super().draw()
        self.context.badge.set_lights(self.lights())

    def dealt(self) -> int:
        """How many of the DEAL_STEPS are on the table."""
        return (
            self._dealt
            if self._dealing and self.context.animation is self._dealing
            else self.DEAL_STEPS
        )

    def press(self, button: int) -> None:
        self.wants_hint = False
        if self.round.needs_scoring:  # nothing may change it until it has been counted
            self.think()
        elif button == keys.START:
            self.open(self._pause())
        elif button == keys.B:
            self.go_back()
        elif self.round.is_over:
            self.think()
        elif button == keys.SELECT:
            self._hint()
        elif button == keys.A:
            move = self.choose()
            if move:
                self.play(move)
        else:
            self.context.sound(speaker.TICK)
            self.press_direction(button)

    def think(self) -> bool:
        referee, coach = self.referee, self.referee.coach
        if self.round.is_over:
            self.open(Ending(referee.game.status(), self._has_moved, self._pause()))
            return True
        if self._dealing and not self._is_introduced:
            self._introduce()
        if coach.verdict != SEARCHING:
            return False
        referee.think()
        if coach.verdict != SEARCHING:
            self.context.needs_redraw = True
            self.announce()
        if self.wants_hint:
            self._hint()
        return True

    def open(self, route: Route) -> None:
        self.cursor = NO_MOVE if self.round.is_over else self.move_under_cursor()
        self.referee.end_slip()
        self.context.navigator.open(route)

    def play(self, move: int) -> None:
        context = self.context
        self.referee.play(move)
        self._has_moved = True
        self.reset_cursor(move, NO_MOVE)
        if self.round.is_over:
            context.sound(speaker.WIN if self.referee.game.status() == WON else speaker.LOSE)
        else:
            context.sound(self.tune(move))
            if not self.is_scripted:
                self.announce()
        context.animate(self.show_move(move))

    def go_back(self) -> None:
        """Leave a further choice, or else undo. Only undoing goes on while B is held."""
        context = self.context
        if self.cancel():
            context.badge.buttons.stop_repeating()
        elif self.referee.undo():
            self.reset_cursor(NO_MOVE, NO_MOVE)
            self.point_again(self.referee.history.next_move())
            context.sound(speaker.MOVE)
        else:
            context.badge.buttons.stop_repeating()
            context.refuse("there is no move to undo")

    def point_again(self, move: int) -> None:
        """At a move just undone, or aimed at before a menu. A game may decline."""
        self.point_at(move)

    def menu_row(self) -> MenuRow | None:
        """Return the game's own row in the pause menu, if it has one."""
        return None

    def may_offer_way_back(self) -> bool:
        """Whether the menu may offer ways out of a loss, which gives away what the solver sees."""
        return self.round.is_over

    def cancel(self) -> bool:
        """B was pressed: leave a further choice, and say whether there was one."""
        return False

    def announce(self) -> None:
        """The referee may have a new verdict."""

    def _deal(self) -> Iterator[int]:
        while self._dealt < self.DEAL_STEPS:
            yield self.DEAL_MS
            self._dealt += 1
            yield DRAW

    def _introduce(self) -> None:
        told, game = self.context.profile.buttons_explained, game_id(self.round.rule_set.game)
        self._is_introduced = True
        if self.BUTTONS and game not in told.data:
            told.data += bytes((game,))
            self.context.notices.append(self.BUTTONS)

    def _pause(self) -> Pause:
        is_lost = self.may_offer_way_back() and self.referee.coach.verdict == LOST
        return Pause(self.menu_row(), is_lost, self.referee.steps_to_winnable() if is_lost else 0)

    def _hint(self) -> None:
        move = self.referee.hint()
        self.wants_hint = not move
        if move:
            self.context.say(self.explain(move))
            self.point_at(move)
        else:
            done = self.referee.coach.progress()
            self.context.reply = f"Thinking... {done - done % _PROGRESS_STEP}%"

    if TYPE_CHECKING:  # what each game supplies

        def reset_cursor(self, move: int, move_to_avoid: int) -> None:
            """The position has changed, by `move` if that is one. Aim at any but `shunned`."""

        def press_direction(self, button: int) -> None:
            """A direction was pressed."""

        def move_under_cursor(self) -> int:
            """The move under the cursor, or NO_MOVE."""

        def choose(self) -> int:
            """A was pressed: a legal move to make, or NO_MOVE if it did something else."""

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
    table: type[Table] = load(table_path(game))
    return table


def own_table(context: Context, route: Route, aim: int | None) -> Table:
    table = table_class(context.profile.current_game)(context, context.referee(may_hint=True))
    if aim and not table.round.is_over:
        table.point_again(aim)
    return table

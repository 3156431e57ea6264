"""The screens on which the table plays a winning line by itself: a solution, and Finish for me.

The table's cursor rests on each move before it is made, so that the player can follow.
"""

from __future__ import annotations

from patience import POINTER
from patience.clock import now, since
from patience.hardware import keys
from patience.navigation import TABLE
from patience.play.profile import Profile
from patience.screens.scripted.scripted_table import ScriptedTable

if POINTER:
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.routes import Watch
    from patience.ui.context import Context

_SLOW_INTERVAL_MS, _FAST_INTERVAL_MS = 1200, 150


class Autoplay(ScriptedTable):
    """A table that plays itself. Its round must already have a plan: a list of winning moves."""

    SHOWS_BUTTON_NAMES = False
    move_interval_ms = 0  # A subclass sets how long the cursor rests on each move.
    _pointed_at_ms = 0

    def play_if_due(self) -> None:
        """Make the next move, if the cursor has rested on it for long enough."""
        if since(self._pointed_at_ms) >= self.move_interval_ms:
            self.context.badge.stay_awake()
            self.play_next()

    def play_next(self) -> None:
        """Make the move under the cursor at once, and point at the one after it."""
        self.table.play(self.table.move_under_cursor())
        self.point_at_next()

    def point_at_next(self) -> None:
        """Put the cursor on the next move, if there is one, and start the wait before it."""
        self._pointed_at_ms = now()
        self.context.needs_redraw = True
        if not self.table.round.is_over:
            self.table.point_at(self.next_move())

    def next_move(self) -> int:
        return self.referee.winning_move()


class WatchScreen(Autoplay):
    """Plays a solution to the current deal. The player can pause or step through it.

    It uses a copy of the round and a blank profile, so its moves change nothing of the player's.
    """

    move_interval_ms = _SLOW_INTERVAL_MS
    _is_paused = False

    def __init__(self, context: Context, route: Watch, cursor: int | None) -> None:
        replay = context.profile.current_round().copy()
        replay.forget_moves()
        replay.plan = route.plan[:]
        super().__init__(context, replay, Profile())
        self.point_at_next()
        self._show_controls()

    def press(self, button: int) -> None:
        if button in (keys.B, keys.START):
            self.context.navigator.home()
            return
        if button == keys.A:
            self._is_paused = not self._is_paused
        elif button in (keys.UP, keys.DOWN):
            self._is_paused = False
            self.move_interval_ms = _FAST_INTERVAL_MS if button == keys.UP else _SLOW_INTERVAL_MS
        elif button in (keys.LEFT, keys.RIGHT):
            self._is_paused = True
            if button == keys.LEFT and self.referee.history.undoable():
                self.table.cancel_or_undo()
            elif button == keys.RIGHT and not self.table.round.is_over:
                self.play_next()
        self._show_controls()

    def think(self) -> bool:
        if self._is_paused or self.table.round.is_over:
            return False
        self.play_if_due()
        self._show_controls()
        return True

    def next_move(self) -> int:
        """Return the move that was last stepped back over, or else the solution's next move."""
        return self.referee.history.next_move() or super().next_move()

    def _show_controls(self) -> None:
        """Set the message over the table, which says what the buttons do at this moment."""
        if self.table.round.is_over:
            self.context.reply = "Solved!   ← Step back   Ⓑ Leave"
        else:
            play_or_pause = "Ⓐ Play" if self._is_paused else "Ⓐ Pause"
            speed = "↑ Fast" if self.move_interval_ms == _SLOW_INTERVAL_MS else "↓ Slow"
            self.context.reply = f"{play_or_pause}  ←→ Step  {speed}  Ⓑ End"

    if POINTER:

        def list_targets(self) -> list[Target]:
            return [Target("play or pause", WHOLE_SCREEN, bind(self.press, keys.A)).plain()]

        def scroll(self, point: Point, step: int) -> None:
            self.press(keys.RIGHT if step > 0 else keys.LEFT)

        def restore_message(self) -> None:
            self._show_controls()


class FinishScreen(Autoplay):
    """Plays the player's own round to a win. Any button stops it."""

    move_interval_ms = 400
    _has_begun = False

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context, context.profile.current_round(), context.profile)

    def press(self, button: int) -> None:
        if self.table.round.is_over:
            self.think()
        else:
            self.context.navigator.start(TABLE)

    def think(self) -> bool:
        if self.table.round.is_over:
            self.context.reply = ""
            self.context.navigator.start(TABLE)
            self.table.think()  # The table sees that its round is over, and opens the result.
        elif self._has_begun:
            self.play_if_due()
        else:
            self._has_begun = True
            self.context.say("Any button stops it.")
            if POINTER:
                self.context.reword(self.context.reply, "A click stops it.")
            self.point_at_next()
        return True

    if POINTER:

        def list_targets(self) -> list[Target]:
            """Let a click anywhere stop the play."""
            return [Target("leave", WHOLE_SCREEN, bind(self.press, keys.B))]

        def click_message(self) -> None:
            self.press(keys.B)

"""The screen that plays a solution to the current deal. The player can pause or step through it.

It uses a copy of the round and a blank profile, so its moves change nothing of the player's.
"""

from __future__ import annotations

from patience import POINTER
from patience.hardware import keys
from patience.play.profile import Profile
from patience.screens.scripted.autoplay import Autoplay

if POINTER:
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.routes import Watch
    from patience.ui.context import Context

_SLOW_INTERVAL_MS, _FAST_INTERVAL_MS = 1200, 150


class WatchScreen(Autoplay):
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

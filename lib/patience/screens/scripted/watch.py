"""Shows a solution, on a spare copy of the deal."""

from __future__ import annotations

from patience.hardware import keys
from patience.play.profile import Profile
from patience.screens.scripted.autoplay import Autoplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.routes import Watch
    from patience.ui.context import Context

_SLOW_MS, _FAST_MS = 1200, 150


class WatchScreen(Autoplay):
    step_ms = _SLOW_MS
    _is_paused = False

    def __init__(self, context: Context, route: Watch, cursor: int | None) -> None:
        spare = context.profile.current_round().copy()
        spare.forget_moves()
        spare.plan = route.plan[:]
        super().__init__(context, spare, Profile())
        self.point_at_next()
        self._name_buttons()

    def press(self, button: int) -> None:
        if button in (keys.B, keys.START):
            self.context.navigator.home()
            return
        if button == keys.A:
            self._is_paused = not self._is_paused
        elif button in (keys.UP, keys.DOWN):
            self._is_paused, self.step_ms = False, _FAST_MS if button == keys.UP else _SLOW_MS
        elif button in (keys.LEFT, keys.RIGHT):
            self._is_paused = True
            if button == keys.LEFT and self.referee.history.undoable():
                self.table.go_back()
            elif button == keys.RIGHT and not self.table.round.is_over:
                self.play_next()
        self._name_buttons()

    def think(self) -> bool:
        if self._is_paused or self.table.round.is_over:
            return False
        self.step()
        self._name_buttons()
        return True

    def next_move(self) -> int:
        """After stepping back, the line goes on as it went before."""
        return self.referee.history.next_move() or super().next_move()

    def _name_buttons(self) -> None:
        if self.table.round.is_over:
            self.context.reply = "Solved!   ← Step back   Ⓑ Leave"
        else:
            first = "Ⓐ Play" if self._is_paused else "Ⓐ Pause"
            speed = "↑ Fast" if self.step_ms == _SLOW_MS else "↓ Slow"
            self.context.reply = f"{first}  ←→ Step  {speed}  Ⓑ End"

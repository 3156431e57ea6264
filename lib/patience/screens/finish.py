"""Finish for me: plays the proven line, until any button is pressed."""

from __future__ import annotations

from patience.clock import now, since
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


class Finish(Stage):
    name = "finish"
    PAUSE_MS = 200

    def __init__(self, app: App, _: None) -> None:
        super().__init__(app)
        self.table.round.aided = True
        self._moved_at = now()
        self._is_pointing = False
        self._notice = "Any button stops it."  # shown with the first move only

    def press(self, button: int) -> None:
        self.app.home()

    def think(self) -> bool:
        """The cursor goes to each move before it is made, so that it can be followed."""
        plan = self.table.round.plan
        if not plan:
            return False
        if since(self._moved_at) >= self.PAUSE_MS:
            self._moved_at = now()
            self._is_pointing = not self._is_pointing
            if self._is_pointing:
                self.table.point_at(plan[-1])
                self.app.say(self._notice)
                self._notice = ""
            else:
                self.table.play(plan[-1])
            self.app.badge.stay_awake()
        return True


SCREEN = Finish

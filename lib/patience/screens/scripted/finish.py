"""The "Finish for me" screen, which plays the player's own round to a win. Any button stops it."""

from __future__ import annotations

from patience import POINTER
from patience.navigation import TABLE, Route
from patience.screens.scripted.autoplay import Autoplay

if POINTER:
    from patience.hardware import keys
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context


class FinishScreen(Autoplay):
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

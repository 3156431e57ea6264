"""Shows what went wrong on a spare copy of the table: the move made, why it lost, and a better."""

from __future__ import annotations

from engine.game import NO_MOVE
from patience.hardware import buttons, keys
from patience.play.profile import Profile
from patience.screens.review.finding import play_on
from patience.screens.scripted.scripted_table import ScriptedTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.review.finding import TurningPoint
    from patience.ui.context import Context

_MADE, _BLOCKED, _BETTER = range(3)


class TurningPointScreen(ScriptedTable):
    """`cursor` is the page."""

    SHOWS_BUTTON_NAMES = False

    def __init__(self, context: Context, route: TurningPoint, cursor: int | None) -> None:
        self._finding = finding = route.finding
        super().__init__(context, context.profile.current_round().copy(), Profile())
        self._pages = [_BLOCKED] if finding.blockers else []
        if finding.plan:
            self._pages = [_MADE] + self._pages + [_BETTER]
        self._show()

    def press(self, button: int) -> None:
        page = self.cursor + buttons.step(button)
        if button == keys.A and self._pages[self.cursor] == _BETTER:
            play_on(self.context, self._finding)
        elif button in (keys.B, keys.START) or button == keys.A and page == len(self._pages):
            self.context.navigator.back()
        else:
            self.cursor = max(0, min(page, len(self._pages) - 1))
            self._show()

    def _show(self) -> None:
        finding, table = self._finding, self.table
        page = self._pages[self.cursor]
        moves = finding.blocked_at if page == _BLOCKED else finding.at
        self.referee.seek(moves)
        table.reset_cursor(NO_MOVE, NO_MOVE)
        table.blockers = finding.blockers if page == _BLOCKED else b""
        if page == _MADE:
            table.point_at(finding.made)
            onward = "Ⓐ What it led to" if finding.blockers else "Ⓐ The better move"
            self.context.say(f"Move {moves + 1}: you played this.\n{onward}   Ⓑ Back")
        elif page == _BETTER:
            table.point_at(finding.plan[-1])
            self.context.say("This would keep it winnable.\nⒶ Play on from here   Ⓑ Back")
        else:
            self.context.say(finding.reason)

"""Shows what went wrong on a spare copy of the table: the move made, why it lost, and a better."""

from __future__ import annotations

from engine.game import NO_MOVE
from patience.hardware import buttons, keys
from patience.play.player import Player
from patience.screens.finding import play_on
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.finding import TurningPoint
    from patience.ui.desk import Desk

_MADE, _BLOCKED, _BETTER = range(3)


class TurningPointScreen(Stage):
    """`cursor` is the page."""

    NAMES_BUTTONS = False

    def __init__(self, desk: Desk, route: TurningPoint, cursor: int | None) -> None:
        self._finding = finding = route.finding
        super().__init__(desk, desk.player.round().copy(), Player())
        self._pages = [_BLOCKED] if finding.blockers else []
        if finding.plan:
            self._pages = [_MADE] + self._pages + [_BETTER]
        self._show()

    def press(self, button: int) -> None:
        page = self.cursor + buttons.step(button)
        if button == keys.A and self._pages[self.cursor] == _BETTER:
            play_on(self.desk, self._finding)
        elif button in (keys.B, keys.START) or button == keys.A and page == len(self._pages):
            self.desk.way.back()
        else:
            self.cursor = max(0, min(page, len(self._pages) - 1))
            self._show()

    def _show(self) -> None:
        finding, table, history = self._finding, self.table, self.referee.history
        page = self._pages[self.cursor]
        moves = finding.blocked_at if page == _BLOCKED else finding.at
        self.referee.undo(history.moves_made() - moves)
        while history.moves_made() < moves:
            self.referee.play(history.next_move())
        table.reset_cursor(NO_MOVE, NO_MOVE)
        table.blockers = finding.blockers if page == _BLOCKED else b""
        if page == _MADE:
            table.point_at(finding.made)
            onward = "Ⓐ What it led to" if finding.blockers else "Ⓐ The better move"
            self.desk.say(f"Move {moves + 1}: you played this.\n{onward}   Ⓑ Back")
        elif page == _BETTER:
            table.point_at(finding.plan[-1])
            self.desk.say("This would keep it winnable.\nⒶ Play on from here   Ⓑ Back")
        else:
            self.desk.say(finding.reason)

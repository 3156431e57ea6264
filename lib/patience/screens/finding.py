"""What a review found, on its way from screen to screen."""

from __future__ import annotations

from array import array

from engine.game import NO_MOVE
from patience.play.round import REVIEWED
from patience.way import TABLE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk


class Finding(Route):
    """Positions go by the number of moves made."""

    def __init__(self) -> None:
        super().__init__("what-went-wrong", "patience.screens.what_went_wrong.WhatWentWrong")
        self.words: list[str] = []
        # The last winnable position, the move made there, and a way to win it, last move first.
        self.at, self.made, self.plan = 0, NO_MOVE, array("H")
        # A position in which cards block each other, those cards, and the reason.
        self.blocked_at, self.blockers, self.reason = 0, b"", ""


class TurningPoint(Route):
    def __init__(self, finding: Finding) -> None:
        screen = "patience.screens.turning_point.TurningPointScreen"
        super().__init__("turning-point", screen, needs_table=True)
        self.finding = finding


def play_on(desk: Desk, finding: Finding) -> None:
    """From the last winnable position, with the cursor on the better move."""
    referee = desk.referee()
    referee.undo(referee.history.moves_made() - finding.at, REVIEWED)
    referee.adopt(finding.plan)
    desk.way.start(TABLE)
    desk.way.trail[0].cursor = finding.plan[-1]
    desk.say("The cursor is on the better move.")

"""What a review found, on its way from screen to screen."""

from __future__ import annotations

from array import array

from engine.game import NO_MOVE
from patience.navigation import TABLE, Route
from patience.play.round import REVIEWED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context


class Finding(Route):
    """Positions go by the number of moves made."""

    def __init__(self) -> None:
        super().__init__(
            "what-went-wrong", "patience.screens.review.what_went_wrong.WhatWentWrongScreen"
        )
        self.words: list[str] = []
        # The last winnable position, the move made there, and a way to win it, last move first.
        self.at, self.made, self.plan = 0, NO_MOVE, array("H")
        # A position in which cards block each other, those cards, and the reason.
        self.blocked_at, self.blockers, self.reason = 0, b"", ""


class TurningPoint(Route):
    def __init__(self, finding: Finding) -> None:
        screen = "patience.screens.review.turning_point.TurningPointScreen"
        super().__init__("turning-point", screen, needs_table=True)
        self.finding = finding


def play_on(context: Context, finding: Finding) -> None:
    """From the last winnable position, with the cursor on the better move."""
    referee = context.referee()
    referee.undo(referee.history.moves_made() - finding.at, REVIEWED)
    referee.adopt(finding.plan)
    context.navigator.start(TABLE)
    context.navigator.stack[0].cursor = finding.plan[-1]
    context.say("The cursor is on the better move.")

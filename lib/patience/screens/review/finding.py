"""The result of a review, the search for the move that lost a round, and the routes that show it.

A route names a screen to open and carries what that screen needs. The turning point is the last
position found to be winnable. A position is identified by the number of moves made to reach it.
"""

from __future__ import annotations

from array import array

from engine.game import NO_MOVE
from patience import POINTER
from patience.navigation import TABLE, Route
from patience.play.round import REVIEWED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context


class Finding(Route):
    """What a review found. It is also the route to the screen that reports it."""

    def __init__(self) -> None:
        super().__init__("what-went-wrong", "patience.screens.review.reviewing.WhatWentWrongScreen")
        self.report_lines: list[str] = []  # These are the lines of the report.
        # These hold the turning point, the move that the player made there, and the moves that
        # would win from there, last move first. The plan is empty if no turning point was found,
        # and the move is NO_MOVE unless it is proved to have lost.
        self.turning_point = 0
        self.played_move = NO_MOVE
        self.plan = array("H")
        # These hold the first position in which cards block each other for good, those cards, and
        # an explanation. If there are no blockers, there is no such position.
        self.blocked_at = 0
        self.blockers = b""
        self.reason = ""


class TurningPoint(Route):
    """The route to the screen that shows a finding on the table."""

    def __init__(self, finding: Finding) -> None:
        screen = "patience.screens.review.turning_point.TurningPointScreen"
        super().__init__("turning-point", screen, needs_table=True)
        self.finding = finding


def resume_from_turning_point(context: Context, finding: Finding) -> None:
    """Undo the player's round to the turning point, and go to the table. This counts as help.

    The round takes up the finding's plan, and the table's cursor starts on that plan's first move.
    """
    referee = context.referee()
    steps = referee.history.moves_made() - finding.turning_point
    referee.undo(steps, REVIEWED)
    referee.adopt(finding.plan)
    context.navigator.start(TABLE)
    context.navigator.stack[0].cursor = finding.plan[-1]
    context.report_jump(steps, "The cursor is on the better move.")
    if POINTER:
        context.move_to_outline = finding.plan[-1]
        first_line = context.reply.split("\n")[0]
        context.reword(context.reply, first_line + "\nThe better move is outlined.")

"""The result of a review, the search for the move that lost a round, and the routes that show it.

A route names a screen to open and carries what that screen needs. The turning point is the last
position found to be winnable. A position is identified by the number of moves made to reach it.
"""

from __future__ import annotations

from array import array

from engine.game import NO_MOVE
from patience.navigation import Route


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

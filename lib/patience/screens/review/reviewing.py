"""The progress screen of "What went wrong", which reviews a lost round and writes the report.

The review looks for the turning point, the last position that can be won, and for cards that block
each other for good. It runs in short slices, so that the buttons stay responsive. A position is
identified by the number of moves made to reach it.
"""

from __future__ import annotations

from engine._imports import load
from patience.play import counting
from patience.play.round import REVIEWED
from patience.screens.review.finding import Finding
from patience.screens.review.search import ReviewSearch
from patience.ui.progress import ProgressScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.navigation import Route
    from patience.ui.context import Context

_SLICES_TO_HALFWAY = 400
_FORESIGHT_LINES = ["", "Only foresight would have helped:", "it turned on cards still unseen.", ""]
_UNSURE_LINES = ["", "Not sure: no win was found after", "that move, but there may be one.", ""]


class ReviewingScreen(ProgressScreen):
    TITLE = "What went wrong"
    ACTIVITY = "Going over your moves..."

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self._round = context.profile.current_round()
        game = context.profile.current_game
        self._find_blockers = load(f"patience.games.{game}.review.blockers")
        self._describe_move = load(f"patience.games.{game}.review.describe_move")
        self._review = ReviewSearch(self._round)
        self._slices_done = 0
        self._finding = Finding()
        self._work = self._run_review()

    def progress(self) -> int:
        """Return a percentage that rises ever more slowly, as the search's length is unknown."""
        return 100 * self._slices_done // (self._slices_done + _SLICES_TO_HALFWAY)

    def think(self) -> bool:
        """Run one slice of the review, or open the report if the review has finished."""
        old_progress = self.progress()
        self._slices_done += 1
        self.context.needs_redraw = self.progress() != old_progress
        self.context.badge.stay_awake()
        # This advances the generator once. The board's `next` takes no default.
        for _ in self._work:
            return True
        self._complete_finding()
        self.replace_with(self._finding)
        return True

    def _run_review(self) -> Iterator[None]:
        """Find the turning point, and then the first position with blockers. Yield between slices.

        If no position has blockers, `blocked_at` is left one past the last position.
        """
        review, finding = self._review, self._finding
        while review.think():
            yield
        # This is a binary search between a position without blockers and one with them.
        unblocked_at = review.last_winnable
        finding.blocked_at = review.move_count + 1
        while unblocked_at + 1 < finding.blocked_at:
            middle = (unblocked_at + finding.blocked_at) // 2
            blockers, reason = self._find_blockers(review.position(middle))
            if blockers:
                finding.blocked_at = middle
                finding.blockers = blockers
                finding.reason = reason
            else:
                unblocked_at = middle
            yield

    def _complete_finding(self) -> None:
        """Write the report, and enter the turning point in the finding if there is one."""
        review, finding = self._review, self._finding
        # Blockers straight after the turning point prove the loss, even if the solver could not.
        is_blocked_at_once = finding.blocked_at == review.last_winnable + 1
        is_sure = review.is_sure() or is_blocked_at_once
        explanation = finding.reason.split("\n") if finding.blockers else []
        if not review.winning_line:
            finding.report_lines = self._lines_without_turning_point(is_sure) + [""] + explanation
            return
        # Just reading the report is help, because the better move could then be played by hand.
        counting.note_help(self.context.profile, self._round, REVIEWED)
        finding.turning_point = review.last_winnable
        finding.played_move = review.move_from(review.last_winnable)
        for move in reversed(review.winning_line):
            finding.plan.append(move)
        if review.needs_foresight:
            explanation = _FORESIGHT_LINES
        elif not is_sure:
            explanation = _UNSURE_LINES
        elif explanation:
            when = "At once" if is_blocked_at_once else f"By move {finding.blocked_at}"
            explanation = [when + ", that meant:"] + explanation
        game = review.position(review.last_winnable)
        describe_move = self._describe_move
        verb = "lost the game" if is_sure else "may have lost it"
        finding.report_lines = [
            f"Move {review.last_winnable + 1} of {review.move_count} {verb}.",
            "You played:\t" + describe_move(game, finding.played_move),
        ]
        finding.report_lines += explanation + [
            "Better:\t" + describe_move(game, review.winning_line[0])
        ]

    def _lines_without_turning_point(self, is_sure: bool) -> list[str]:
        """Return the start of the report for a round in which no winnable position was found."""
        if self._review.earliest:  # The round is so long that its first moves have been dropped.
            return ["It went wrong further back", "than undo can reach."]
        if is_sure:
            return ["This deal could never be won.", "No move of yours was at fault."]
        return ["Not sure: no way was found to", "win this deal, even from the start."]

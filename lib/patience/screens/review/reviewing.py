"""The screens that review a lost round, to find a way back or to report what went wrong.

The review runs in short slices, so that the buttons stay responsive. It works on a copy of the
round. A position is identified by the number of moves made to reach it.
"""

from __future__ import annotations

from array import array

from patience.loader import let_go_of_attributes
from patience.navigation import TABLE
from patience.play import counting
from patience.play.round import HINTED, REVIEWED
from patience.screens.review.finding import Finding, TurningPoint
from patience.screens.review.report import write_report
from patience.screens.review.search import ReviewSearch
from patience.ui.art import GOLD, PAPER
from patience.ui.cards import draw_text_with_cards
from patience.ui.menu import Item, Menu
from patience.ui.progress import ProgressScreen
from patience.ui.surface import LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.navigation import Route
    from patience.ui.context import Context

_MARGIN = 4
_TAB_X = 64  # What follows a tab in a line of the report starts at this x.
_BLANK_LINE_HEIGHT = 5


class ReviewingScreen(ProgressScreen):
    TITLE = "What went wrong"
    ACTIVITY = "Going over your moves..."

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self._round = game_round = context.profile.current_round()
        history = game_round.copy().open()
        self._review = ReviewSearch(game_round.rule_set.game, history, is_lost=True)
        if game_round.abandoned_plan and game_round.winnable_at is not None:
            self._review.note_win(game_round.winnable_at, list(game_round.abandoned_plan))
        self._work = self._run()

    def progress(self) -> int:
        return self._review.progress()

    def think(self) -> bool:
        """Run one slice of the review. The last slice leaves this screen."""
        old_progress = self.progress()
        self.context.badge.stay_awake()
        # This advances the generator once. The board's `next` takes no default.
        for _ in self._work:
            break
        self.context.needs_redraw = self.progress() != old_progress
        self._let_go_if_left()
        return True

    def press(self, button: int) -> None:
        super().press(button)
        self._let_go_if_left()

    def _let_go_if_left(self) -> None:
        """Empty the search once this screen is left, since a stale pointer often keeps it."""
        if self.context.navigator.has_changed:
            let_go_of_attributes(self._review)

    def _run(self) -> Iterator[None]:
        """Search, and then open the report. Yield between slices."""
        review, game_round, finding = self._review, self._round, Finding()
        yield from review.search(game_round.winnable_at)
        review.prover = None  # This makes room for the report's work.
        yield from write_report(
            game_round.rule_set.game, review, finding, game_round.starting_health
        )
        if review.plan:
            # Just reading the report is help, because the better move could then be played by hand.
            counting.note_help(self.context.profile, game_round, REVIEWED)
            self._share_with_coach()
        self.replace_with(finding)

    def _share_with_coach(self) -> int:
        """Make "Back to winnable" lead where the review does, and return how many undos that is."""
        review = self._review
        self.context.referee().note_winnable(review.last_winnable, array("H", review.plan))
        steps = review.move_count - review.last_winnable
        for visit in self.context.navigator.stack:
            if visit.route.pause:
                visit.route.pause.steps_back = steps
        return steps


class WayBackScreen(ReviewingScreen):
    """Does "Back to winnable" when the line that wins from there must first be found again."""

    TITLE = "Back to winnable"

    def _run(self) -> Iterator[None]:
        review, winnable_at = self._review, self._round.winnable_at or 0
        for _ in review.search(winnable_at):
            if review.last_winnable >= winnable_at:
                break
            yield
        steps = self._share_with_coach() if review.plan else review.move_count - winnable_at
        self.context.referee().undo(steps, HINTED)
        self.context.navigator.start(TABLE)
        self.context.report_jump(steps)


class WhatWentWrongScreen(Menu):
    """Reports a finding, which is its route, and offers to show it on the table or to play on."""

    TITLE = "What went wrong"
    TOP = 92

    def __init__(self, context: Context, route: Finding, cursor: int | None) -> None:
        self._finding = route
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        context, finding = self.context, self._finding
        show_items = [Item("Show me on the table", TurningPoint(finding))]
        if finding.plan:
            return show_items + [Item("Play on from there", self._play_on)]
        return (show_items if finding.blockers else []) + [Item("Back", context.navigator.back)]

    def draw_heading(self) -> None:
        super().draw_heading()
        y = 19
        for row, line in enumerate(self._finding.report_lines):
            for x, text in zip((_MARGIN, _TAB_X), line.split("\t")):
                draw_text_with_cards(self.canvas, x, y, text, PAPER if row else GOLD)
            y += LINE_HEIGHT + 1 if line else _BLANK_LINE_HEIGHT

    def _play_on(self) -> None:
        # This is imported late, because its code would take memory from the search.
        from patience.screens.review.turning_point import resume_from_turning_point

        resume_from_turning_point(self.context, self._finding)

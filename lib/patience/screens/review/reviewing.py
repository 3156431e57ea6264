"""Searches for what went wrong, and puts it into words."""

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
_FORESIGHT = ["", "Only foresight would have helped:", "it turned on cards still unseen.", ""]
_UNSURE = ["", "Not sure: no win was found after", "that move, but there may be one.", ""]


class ReviewingScreen(ProgressScreen):
    TITLE, DOING = "What went wrong", "Going over your moves..."

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self._round = context.profile.current_round()
        game = context.profile.current_game
        self._blockers = load(f"patience.games.{game}.review.blockers")
        self._name_of = load(f"patience.games.{game}.review.name_of")
        self._review, self._slices = ReviewSearch(self._round), 0
        self._finding = Finding()
        self._search = self._find()

    def progress(self) -> int:
        """Nobody can tell how long it will take, so the bar slows as it fills."""
        return 100 * self._slices // (self._slices + _SLICES_TO_HALFWAY)

    def think(self) -> bool:
        shown = self.progress()
        self._slices += 1
        self.context.needs_redraw = self.progress() != shown
        self.context.badge.stay_awake()
        for _ in self._search:
            return True
        self._tell()
        self.go_on(self._finding)
        return True

    def _find(self) -> Iterator[None]:
        """The turning point; and then, by halves, the first position whose cards prove it lost."""
        review, finding = self._review, self._finding
        while review.think():
            yield
        clear, finding.blocked_at = review.won, review.end + 1
        while clear + 1 < finding.blocked_at:
            moves = (clear + finding.blocked_at) // 2
            blockers, reason = self._blockers(review.position(moves))
            if blockers:
                finding.blocked_at, finding.blockers, finding.reason = moves, blockers, reason
            else:
                clear = moves
            yield

    def _tell(self) -> None:
        review, finding = self._review, self._finding
        is_at_once = finding.blocked_at == review.won + 1
        is_sure = review.is_sure() or is_at_once
        why = finding.reason.split("\n") if finding.blockers else []
        if not review.line:
            finding.words = self._never_winnable(is_sure) + [""] + why
            return
        counting.note_help(
            self.context.profile, self._round, REVIEWED
        )  # the better move can be played by hand too
        finding.at, finding.made = review.won, review.move_from(review.won)
        for move in reversed(review.line):
            finding.plan.append(move)
        if review.needs_foresight:
            why = _FORESIGHT
        elif not is_sure:
            why = _UNSURE
        elif why:
            when = "At once" if is_at_once else f"By move {finding.blocked_at}"
            why = [when + ", that meant:"] + why
        game, name_of = review.position(review.won), self._name_of
        verb = "lost the game" if is_sure else "may have lost it"
        finding.words = [
            f"Move {review.won + 1} of {review.end} {verb}.",
            "You played:\t" + name_of(game, finding.made),
        ]
        finding.words += why + ["Better:\t" + name_of(game, review.line[0])]

    def _never_winnable(self, is_sure: bool) -> list[str]:
        if self._review.first:
            return ["It went wrong further back", "than undo can reach."]
        if is_sure:
            return ["This deal could never be won.", "No move of yours was at fault."]
        return ["Not sure: no way was found to", "win this deal, even from the start."]

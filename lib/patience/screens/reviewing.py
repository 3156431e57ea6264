"""Searches for what went wrong, and puts it into words."""

from __future__ import annotations

from patience.loader import TABLES, load
from patience.play.referee import aid
from patience.play.review import Review
from patience.play.round import REVIEWED
from patience.screens.finding import Finding
from patience.screens.waiting import Waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Route

_SLICES_TO_HALFWAY = 400
_FORESIGHT = ["", "Only foresight would have helped:", "it turned on cards still unseen."]
_UNSURE = ["", "Not sure: no win was found after", "that move, but there may be one."]


class Reviewing(Waiting):
    TITLE, DOING = "What went wrong", "Going over your moves..."

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk)
        self._round = desk.player.round()
        desk.put_away(self._round)
        self._game = load(TABLES + desk.player.playing + ".review")
        self._review, self._slices = Review(self._round), 0

    def progress(self) -> int:
        """Nobody can tell how long it will take, so the bar slows as it fills."""
        return 100 * self._slices // (self._slices + _SLICES_TO_HALFWAY)

    def think(self) -> bool:
        shown = self.progress()
        self._slices += 1
        self.desk.is_stale = self.progress() != shown
        self.desk.badge.stay_awake()
        if not self._review.think():
            self.go_on(self._finding())
        return True

    def _finding(self) -> Finding:
        review, finding = self._review, Finding()
        for finding.blocked_at in (review.won + 1, review.end):
            finding.blockers, finding.reason = self._game.blockers(
                review.position(finding.blocked_at)
            )
            if finding.blockers:
                break
        is_sure = review.is_sure() or finding.blockers and finding.blocked_at == review.won + 1
        why = finding.reason.split("\n") if finding.blockers else []
        if not review.line:
            finding.words = self._never_winnable(bool(is_sure)) + [""] + why
            return finding
        aid(self.desk.player, self._round, REVIEWED)  # the better move can be played by hand too
        finding.at, finding.made = review.won, review.move_from(review.won)
        for move in reversed(review.line):
            finding.plan.append(move)
        game, name_of = review.position(review.won), self._game.name_of
        verb = "lost the game" if is_sure else "may have lost it"
        finding.words = [
            f"Move {review.won + 1} of {review.end} {verb}.",
            "You played:\t" + name_of(game, finding.made),
            "Still winnable:\t" + name_of(game, review.line[0]),
        ]
        if review.needs_foresight:
            finding.words += _FORESIGHT
        elif not is_sure:
            finding.words += _UNSURE
        elif why:
            finding.words += ["It led to this:"] + why
        return finding

    def _never_winnable(self, is_sure: bool) -> list[str]:
        if self._review.first:
            return ["It went wrong further back", "than undo can reach."]
        if is_sure:
            return ["This deal could never be won.", "No move of yours was at fault."]
        return ["Not sure: no way was found to", "win this deal, even from the start."]


SCREEN = Reviewing

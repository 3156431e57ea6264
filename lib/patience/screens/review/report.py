"""Puts a finished review into words, for the badge and the desktop alike.

A position is identified by the number of moves made to reach it. The lines fit the badge's screen,
which has room for six. A tab comes before the description of a move.
"""

from __future__ import annotations

from array import array

from engine._imports import load
from patience.screens.review.search import LUCK, SEEN
from patience.ui.cards import card_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.screens.review.finding import Finding
    from patience.screens.review.search import ReviewSearch


def write_report(
    game: str, review: ReviewSearch, finding: Finding, starting_health: int = 0
) -> Iterator[None]:
    """Fill in a finding from a finished search of the named game. Yield between slices.

    Only a dungeon of the Descent has a `starting_health`.
    """
    yield from _find_blockers(game, review, finding)
    if not review.has_winnable():
        finding.report_lines = _without_turning_point(review, starting_health) + [""]
        if finding.blockers and finding.blocked_at:
            finding.report_lines.append(f"By move {finding.blocked_at}:")
        finding.report_lines += finding.reason.split("\n")
        return
    moves = finding.turning_point = review.last_winnable
    finding.plan = array("H", review.plan)
    if not review.plan:
        finding.report_lines = ["This game was won."]
        return
    describe_move = load(f"patience.games.{game}.review.describe_move")
    played = review.move_from(moves)
    before = review.position(moves)
    better = describe_move(before, review.plan[-1])
    if not review.has_losing_move():
        finding.report_lines = _without_losing_move(review) + ["", "To win:\t" + better]
        return
    finding.played_move = played
    if review.cause == LUCK:
        why = "Bad luck: had the unseen cards\nbeen in another order, that move\ncould have won."
    elif finding.blocked_at > moves + 1 and finding.blockers and not review.cause:
        why = f"By move {finding.blocked_at}, that meant:\n{finding.reason}"
    else:
        why = "It could be seen coming:\n" if review.cause == SEEN else "That meant:\n"
        # What could be seen coming must not be explained by a card that could not be seen.
        unseen = before.out_of_sight() if review.cause == SEEN else b""
        names_unseen_card = any(card_label(card) in finding.reason for card in unseen)
        if finding.blocked_at == moves + 1 and not names_unseen_card:
            why += finding.reason
        else:
            why += load(f"patience.games.{game}.review.explain_loss")(before, played)
    finding.report_lines = [
        f"Move {moves + 1} of {review.move_count} lost the game.",
        "You played:\t" + describe_move(before, played),
    ]
    finding.report_lines += why.split("\n") + ["Better:\t" + better]


def _find_blockers(game: str, review: ReviewSearch, finding: Finding) -> Iterator[None]:
    """Find the first position in which cards block each other, by a binary search.

    If there is none, `blocked_at` is left one past the last position.
    """
    blockers_in = load(f"patience.games.{game}.review.blockers")
    unblocked_at = review.last_winnable
    finding.blocked_at = review.move_count + 1
    while unblocked_at + 1 < finding.blocked_at:
        middle = (unblocked_at + finding.blocked_at) // 2
        blockers, reason = blockers_in(review.position(middle))
        if blockers:
            finding.blocked_at = middle
            finding.blockers = blockers
            finding.reason = reason
        else:
            unblocked_at = middle
        yield


def _without_turning_point(review: ReviewSearch, starting_health: int) -> list[str]:
    """Return the start of the report for a game in which no winnable position was found."""
    if review.once_winnable is not None:
        when = f"after move {review.once_winnable}" if review.once_winnable else "at the start"
        return [f"It was winnable {when},", "but the win was not found again."]
    if review.earliest:  # The game is so long that its first moves have been dropped.
        return ["No win was found as far back", "as undo can reach."]
    if review.first_lost == 0 and starting_health:
        return [f"From {starting_health} health, this dungeon", "could never be won."]
    if review.first_lost == 0:
        return ["This deal could never be won.", "No move of yours was at fault."]
    return ["Not sure: no way was found to", "win this deal, even from the start."]


def _without_losing_move(review: ReviewSearch) -> list[str]:
    """Return the start of the report for a game in which no move is proved to have lost."""
    moves = review.last_winnable
    if moves == review.move_count:
        return ["This game can still be won."]
    lines = [f"Still winnable after move {moves}." if moves else "Winnable from the start.", ""]
    if review.first_lost > review.move_count:
        return lines + ["Nothing is proved after that."]
    return lines + [
        f"It was lost by move {review.first_lost}, but no",
        "one move is proved at fault.",
    ]

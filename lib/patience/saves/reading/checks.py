"""Refuses records that are impossible, or so long that a later save could outgrow its place."""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience.play.records import layouts, rows
from patience.play.records.rows import MOST, NewerError, require, saved_rule_set
from patience.play.round import EASY, HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile, Record
    from patience.play.records.rows import Row


def check(profile: Profile) -> None:
    """Raises ValueError, or NewerError."""
    for tally in _one_each(profile.statistics, layouts.TALLY):
        wins = tally[layouts.WINS]
        require(0 <= tally[layouts.UNAIDED] <= wins <= tally[layouts.PLAYED] <= MOST)
        require(0 <= tally[layouts.STREAK] <= tally[layouts.BEST_STREAK] <= wins)
        require(layouts.NO_SCORE <= tally[layouts.BEST_SCORE] <= MOST)
        require(0 <= tally[layouts.FEWEST_MOVES] <= MOST)
    for results in _one_each(profile.results, layouts.RESULTS):
        require(0 <= results[layouts.SECONDS] <= MOST)
        for grade in range(EASY, HARD + 1):
            require(0 <= results[2 * grade] <= results[2 * grade - 1] <= MOST)
    _one_each(profile.last_graded, layouts.LAST_GRADED)
    for stars in _one_each(profile.stars, layouts.STARS):
        require(max(stars[0]) <= layouts.MOST_STARS)
    games = rows.read(profile.recent, layouts.GAME)
    require(max(len(games), len(rows.read(profile.seen, layouts.SEEN))) <= layouts.KEPT)
    for game in games:
        saved_rule_set(game[layouts.RULES])
        require(1 <= game[layouts.DEAL] <= LAST_DEAL and game[layouts.LEVEL] <= layouts.LEVELS)
        require(game[layouts.GRADE] <= HARD and game[layouts.OUTCOME] <= layouts.UNAIDED_WIN)
    earned = profile.achievements.data
    require(len(set(earned)) == len(earned) and len(profile.games_ended.data) <= 1)
    if earned and max(earned) >= layouts.ACHIEVEMENTS:
        raise NewerError


def _one_each(record: Record, layout: str) -> list[Row]:
    """The rows without their ids, each of which must be another rule set's."""
    found = rows.read(record, layout)
    require(len({saved_rule_set(row[0]).id for row in found}) == len(found))
    return [row[1:] for row in found]

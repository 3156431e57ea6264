"""Refuses records that are impossible, or so long that a later save could outgrow its place."""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience.play.dealer import LAST_GRADED
from patience.play.records import achievements, journey, recent, rows, statistics
from patience.play.records.rows import MOST, NewerError, require, saved_rule_set
from patience.play.round import EASY, HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.player import Player, Record
    from patience.play.records.rows import Row


def check(player: Player) -> None:
    """Raises ValueError, or NewerError."""
    for tally in _one_each(player.statistics, statistics.TALLY):
        wins = tally[statistics.WINS]
        require(0 <= tally[statistics.UNAIDED] <= wins <= tally[statistics.PLAYED] <= MOST)
        require(0 <= tally[statistics.STREAK] <= tally[statistics.BEST_STREAK] <= wins)
        require(statistics.NO_SCORE <= tally[statistics.BEST_SCORE] <= MOST)
        require(0 <= tally[statistics.FEWEST_MOVES] <= MOST)
    for results in _one_each(player.results, statistics.RESULTS):
        require(0 <= results[statistics.SECONDS] <= MOST)
        for grade in range(EASY, HARD + 1):
            require(0 <= results[2 * grade] <= results[2 * grade - 1] <= MOST)
    _one_each(player.last_graded, LAST_GRADED)
    for stars in _one_each(player.stars, journey.STARS):
        require(max(stars[0]) <= journey.MOST_STARS)
    games = rows.read(player.recent, recent.GAME)
    require(max(len(games), len(rows.read(player.seen, recent.SEEN))) <= recent.KEPT)
    for game in games:
        saved_rule_set(game[recent.RULES])
        require(1 <= game[recent.DEAL] <= LAST_DEAL and game[recent.LEVEL] <= journey.LEVELS)
        require(game[recent.GRADE] <= HARD and game[recent.OUTCOME] <= recent.UNAIDED_WIN)
    earned = player.achievements.data
    require(len(set(earned)) == len(earned) and len(player.odometer.data) <= 1)
    if earned and max(earned) >= achievements.COUNT:
        raise NewerError


def _one_each(record: Record, layout: str) -> list[Row]:
    """The rows without their ids, each of which must be another rule set's."""
    found = rows.read(record, layout)
    require(len({saved_rule_set(row[0]).id for row in found}) == len(found))
    return [row[1:] for row in found]

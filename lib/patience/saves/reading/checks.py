"""Checks the records of a profile that has just been read from a save.

A record is one kind of the player's lasting data, such as the statistics. It is refused if its
values are impossible, or if it is so long that a later save might not fit in the room it has.
"""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience.assets import has_asset
from patience.play.records import layouts, rows
from patience.play.records.rows import MAX_COUNT, NewerSaveError, require, saved_rule_set
from patience.play.round import DEAL_CHOICES, HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile, Record
    from patience.play.records.rows import Row


def check_records(profile: Profile) -> None:
    """Raise ValueError if a record is impossible.

    Raise NewerSaveError if a record names a rule set, a kind of deal or an achievement that this
    version lacks.
    """
    for tally in _checked_rows(profile.statistics, layouts.TALLY):
        wins = tally[layouts.WINS]
        require(0 <= tally[layouts.UNAIDED_WINS] <= wins <= tally[layouts.PLAYED] <= MAX_COUNT)
        require(0 <= tally[layouts.STREAK] <= tally[layouts.BEST_STREAK] <= wins)
        require(layouts.NO_SCORE <= tally[layouts.BEST_SCORE] <= MAX_COUNT)
        require(0 <= tally[layouts.FEWEST_MOVES] <= MAX_COUNT)
    for results in _checked_rows(profile.results, layouts.RESULTS):
        require(0 <= results[layouts.SECONDS] <= MAX_COUNT)
        for index in range(layouts.EASY_PLAYED, layouts.TOP_SCORES, layouts.FIELDS_PER_GRADE):
            played, won = results[index], results[index + 1]
            require(0 <= won <= played <= MAX_COUNT)
    _checked_rows(profile.last_graded, layouts.LAST_GRADED)
    for record in (profile.stars, profile.second_road_stars):
        for (stars,) in _checked_rows(record, layouts.BY_LEVEL):
            require(max(stars) <= layouts.MOST_STARS)
    _checked_rows(profile.level_scores, layouts.BY_LEVEL)
    _checked_rows(profile.best_times, layouts.BEST_TIME)
    _checked_rows(profile.best_depths, layouts.BEST_DEPTHS)
    games = rows.read(profile.recent, layouts.RECENT_GAME)
    kept = rows.read(profile.kept, layouts.RESULT)
    seen_deals = rows.read(profile.seen, layouts.SEEN)
    require(len(rows.read(profile.recent_times, layouts.RECENT_TIME)) <= len(games))
    require(len(games) <= layouts.RECENT_LIMIT and len(seen_deals) <= layouts.RECENT_LIMIT)
    require(len(kept) <= layouts.KEPT_LIMIT)
    for game in games + kept:
        require(is_known_level(game[layouts.RULE_SET_ID], game[layouts.LEVEL]))
        require(1 <= game[layouts.DEAL] <= LAST_DEAL)
        require(game[layouts.GRADE] <= HARD and game[layouts.OUTCOME] <= layouts.UNAIDED_WIN)
    earned = profile.achievements.data
    require(len(set(earned)) == len(earned))
    require(len(profile.games_ended.data) <= 1)
    if earned and max(earned) >= layouts.ACHIEVEMENTS:
        raise NewerSaveError
    for (choice,) in _checked_rows(profile.deal_choices, layouts.DEAL_CHOICE):
        if choice >= len(DEAL_CHOICES):
            raise NewerSaveError


def is_known_level(rule_set_id: int, level: int) -> bool:
    """Return whether a saved level is 0, or one of its game's. Raise if the id is unknown."""
    game = saved_rule_set(rule_set_id).game
    if level <= layouts.ROAD_LENGTH:
        return True
    return level <= 2 * layouts.ROAD_LENGTH and has_asset(game + layouts.SECOND_ROAD_ASSET)


def _checked_rows(record: Record, layout: str) -> list[Row]:
    """Return a record's rows without their ids. Raise unless each id is known and occurs once."""
    found = rows.read(record, layout)
    require(len({saved_rule_set(row[0]).id for row in found}) == len(found))
    return [row[1:] for row in found]

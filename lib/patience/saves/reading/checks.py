"""Checks the records and the rounds that have just been read from a save of either format.

A record is one kind of the player's lasting data, such as the statistics. It is refused if its
values are impossible, or if it is so long that a later save might not fit in the room it has.
"""

from __future__ import annotations

from array import array

from engine.cards import LAST_DEAL
from engine.coach import LONGEST_PLAN
from engine.game import WON
from patience.assets import has_asset
from patience.play.profile import game_id
from patience.play.records import layouts, rows
from patience.play.records.rows import MAX_COUNT, NewerSaveError, require, saved_rule_set
from patience.play.round import COUNTED_WON, DEAL_CHOICES, HARD
from patience.saves.layout import NOT_KNOWN_WINNABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile, Record
    from patience.play.records.rows import Row
    from patience.play.round import Round

_MOVE_SIZE = 2  # A saved move takes this many bytes.


def check_records(profile: Profile) -> None:
    """Raise ValueError if a record is impossible.

    Raise NewerSaveError if a record names something that this version lacks, such as a rule set,
    a level or an achievement.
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
    _check_bests(profile)
    _check_lists(profile)
    earned = profile.achievements.data
    require(len(set(earned)) == len(earned))
    require(len(profile.games_ended.data) <= 1)
    if earned and max(earned) >= layouts.ACHIEVEMENTS:
        raise NewerSaveError
    for (choice,) in _checked_rows(profile.deal_choices, layouts.DEAL_CHOICE):
        if choice >= len(DEAL_CHOICES):
            raise NewerSaveError


def restore_round(
    game_round: Round, fields: tuple[int, ...], packed_history: memoryview, plan: memoryview
) -> None:
    """Give a new round its saved parts, and open it. Raise ValueError if they are impossible.

    `fields` are the standing, the level of help, the streak and `winnable_at`, as Round describes
    them. `plan` is the winning line that hints follow, with the next move last, and may be empty.
    The rules must allow every move of the history, and a plan must win.
    """
    standing, help_level, streak, winnable_at = fields
    require(1 <= game_round.deal <= LAST_DEAL)
    require(standing <= COUNTED_WON and 0 <= streak <= MAX_COUNT)
    require(len(plan) % _MOVE_SIZE == 0 and len(plan) // _MOVE_SIZE <= LONGEST_PLAN)
    game_round.standing = standing
    game_round.help_level = help_level
    game_round.streak = streak
    game_round.winnable_at = None if winnable_at == NOT_KNOWN_WINNABLE else winnable_at
    game_round.packed_history = bytes(packed_history)
    game_round.plan = array("H", bytes(plan))
    history = game_round.open()  # This replays the moves, and so checks them.
    require(NOT_KNOWN_WINNABLE <= winnable_at <= history.moves_made())
    if game_round.plan:
        game = history.game.copy()
        for move in reversed(game_round.plan):
            game.play(move)
        require(game.status() == WON)


def check_level(rule_set_id: int, level: int) -> None:
    """Raise NewerSaveError unless the rule set is known, and the level is 0 or its game has it."""
    game = saved_rule_set(rule_set_id).game
    if level > 2 * layouts.ROAD_LENGTH:
        raise NewerSaveError
    if level > layouts.ROAD_LENGTH:
        check_feature(game_id(game), layouts.SECOND_ROAD_ASSET)


def check_feature(saved_id: int, asset: str) -> None:
    """Raise NewerSaveError unless an id is that of a game with an asset such as DESCENT_ASSET."""
    game = saved_rule_set(saved_id).game
    if saved_id != game_id(game) or not has_asset(game + asset):
        raise NewerSaveError


def _check_bests(profile: Profile) -> None:
    """Check the stars, the levels' scores, the best times and the best depths."""
    for (stars,) in _checked_rows(profile.stars, layouts.BY_LEVEL):
        require(max(stars) <= layouts.MOST_STARS)
    for record, asset, highest in (
        (profile.second_road_stars, layouts.SECOND_ROAD_ASSET, layouts.MOST_STARS),
        (profile.level_scores, layouts.PARS_ASSET, layouts.FULL_HEALTH),
    ):
        for (bests,) in _checked_rows(record, layouts.BY_LEVEL, asset):
            require(max(bests) <= highest)
    for (seconds,) in _checked_rows(profile.best_times, layouts.BEST_TIME):
        require(seconds > 0)
    for depths in _checked_rows(profile.best_depths, layouts.BEST_DEPTHS, layouts.DESCENT_ASSET):
        require(max(depths) <= layouts.MAX_DEPTH)


def _check_lists(profile: Profile) -> None:
    """Check the seen deals, the recent games and their times, and the kept deals."""
    games = rows.read(profile.recent, layouts.RECENT_GAME)
    kept = rows.read(profile.kept, layouts.RESULT)
    require(rows.count(profile.seen, layouts.SEEN) <= layouts.RECENT_LIMIT)
    require(rows.count(profile.recent_times, layouts.RECENT_TIME) <= len(games))
    require(len(games) <= layouts.RECENT_LIMIT)
    kept_deals = {(each[layouts.RULE_SET_ID], each[layouts.DEAL]) for each in kept}
    require(len(kept_deals) == len(kept) <= layouts.KEPT_LIMIT)
    # Checking a level is slow, so only each rule set's highest is checked.
    highest_levels: dict[int, int] = {}
    for result in games + kept:
        rule_set_id, deal, level, grade, outcome = result[: layouts.SCORE]
        require(1 <= deal <= LAST_DEAL and grade <= HARD and outcome <= layouts.UNAIDED_WIN)
        if level >= highest_levels.get(rule_set_id, 0):
            highest_levels[rule_set_id] = level
    for rule_set_id, level in highest_levels.items():
        check_level(rule_set_id, level)
    require(not any(result[layouts.LEVEL] for result in kept))


def _checked_rows(record: Record, layout: str, asset: str = "") -> list[Row]:
    """Return a record's rows without their ids. Raise unless each id is known and occurs once.

    If `asset` is given, each id must be that of a game which has such an asset.
    """
    found = rows.read(record, layout)
    require(len({saved_rule_set(row[0]).id for row in found}) == len(found))
    if asset:
        for row in found:
            check_feature(row[0], asset)
    return [row[1:] for row in found]

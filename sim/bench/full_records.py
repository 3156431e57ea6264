"""Fills a profile's records, so that it takes as much memory and flash as they ever can.

The profile is everything that is saved about the player. Its records, such as the statistics and
the recent games, are mostly rows of bytes in the `struct` formats of records/layouts.py.
"""

import struct
from typing import Any

from engine.catalogue import GAMES
from engine.variants import RULE_SETS
from patience.play.profile import game_id
from patience.play.records import layouts, rows
from patience.play.round import EASY
from patience.play.settings import MEDIUM_DEALS

_COUNTS_IN_A_ROW = 7
_BEST_SCORES_KEPT = 5

# These values are arbitrary, but possible.
_BEST_SCORE = 20
_RECENT_SCORE = 40
_FIRST_DEAL = 100
_LAST_DEAL_OF_EACH_GRADE = (1, 2, 3)
_NO_LEVEL = 0
_SECONDS = 200
_BEST_DEPTHS = (5, 9)


def fill_records(profile: Any) -> None:
    """Fill the records of a Profile, which may be a simulated board's or the desktop's own."""
    rule_ids = [rule_set.id for rule_set in RULE_SETS]
    game_ids = bytes(map(game_id, GAMES))
    counts = [rows.MAX_COUNT] * _COUNTS_IN_A_ROW
    best_scores = [_BEST_SCORE] * _BEST_SCORES_KEPT
    deals = range(_FIRST_DEAL, _FIRST_DEAL + layouts.RECENT_LIMIT)
    stars = bytes([layouts.MOST_STARS] * layouts.ROAD_LENGTH)
    scores = bytes([_BEST_SCORE] * layouts.ROAD_LENGTH)

    tallies = [[rule_id, *counts] for rule_id in rule_ids]
    results = [[rule_id, *counts, *best_scores] for rule_id in rule_ids]
    last_graded = [[rule_id, *_LAST_DEAL_OF_EACH_GRADE] for rule_id in rule_ids]
    recent = [[rule_ids[0], deal, _NO_LEVEL, EASY, layouts.DEFEAT, _RECENT_SCORE] for deal in deals]
    for record, layout, contents in (
        (profile.statistics, layouts.TALLY, tallies),
        (profile.results, layouts.RESULTS, results),
        (profile.last_graded, layouts.LAST_GRADED, last_graded),
        (profile.seen, layouts.SEEN, [[game_ids[0], deal] for deal in deals]),
        (profile.recent, layouts.RECENT_GAME, recent),
        (profile.stars, layouts.BY_LEVEL, [[game, stars] for game in game_ids]),
        (profile.second_road_stars, layouts.BY_LEVEL, [[game_id("scorpion"), stars]]),
        (profile.level_scores, layouts.BY_LEVEL, [[game_id("scoundrel"), scores]]),
        (profile.best_times, layouts.BEST_TIME, [[rule_id, _SECONDS] for rule_id in rule_ids]),
        (profile.recent_times, layouts.RECENT_TIME, [[_SECONDS] for _ in recent]),
        (profile.kept, layouts.RESULT, [[*game, _SECONDS] for game in recent]),
        (profile.best_depths, layouts.BEST_DEPTHS, [[game_id("scoundrel"), *_BEST_DEPTHS]]),
        (profile.deal_choices, layouts.DEAL_CHOICE, [[game, MEDIUM_DEALS] for game in game_ids]),
    ):
        record.data = b"".join(struct.pack(layout, *row) for row in contents)
    profile.achievements.data = bytes(range(layouts.ACHIEVEMENTS))
    profile.offered_lessons.data = profile.buttons_explained.data = game_ids
    profile.games_ended.data = profile.games_ended.data or bytes(1)
    assert all(record.data for record in profile.records), "fill the new record here too"

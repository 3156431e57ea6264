"""Fills every record of a player's, so that it takes as much memory and flash as it ever can."""

import struct
from typing import Any

from engine.catalogue import GAMES
from engine.variants import RULE_SETS
from patience.play.profile import game_id
from patience.play.records import layouts, rows
from patience.play.round import EASY

_BEST_SCORE = 20


def fill_records(profile: Any) -> None:
    """Fill the records of the board's own Player, or of one made from the source."""
    ids, games = [it.id for it in RULE_SETS], bytes(map(game_id, GAMES))
    counts, deals = [rows.MOST] * 7, range(100, 100 + layouts.KEPT)
    stars = bytes([layouts.MOST_STARS] * layouts.LEVELS)
    for record, layout, contents in (
        (profile.statistics, layouts.TALLY, [[it, *counts] for it in ids]),
        (profile.results, layouts.RESULTS, [[it, *counts, *[_BEST_SCORE] * 5] for it in ids]),
        (profile.last_graded, layouts.LAST_GRADED, [[it, 1, 2, 3] for it in ids]),
        (profile.seen, layouts.SEEN, [[games[0], deal] for deal in deals]),
        (profile.recent, layouts.GAME, [[ids[0], it, 0, EASY, layouts.DEFEAT, 40] for it in deals]),
        (profile.stars, layouts.STARS, [[game, stars] for game in games]),
    ):
        record.data = b"".join(struct.pack(layout, *row) for row in contents)
    profile.achievements.data = bytes(range(layouts.ACHIEVEMENTS))
    profile.offered_lessons.data = profile.buttons_explained.data = games
    profile.games_ended.data = profile.games_ended.data or bytes(1)
    assert all(record.data for record in profile.records), "fill the new record here too"

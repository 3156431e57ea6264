"""Keeps two short lists in the profile: the recent games, and the seen deals.

A seen deal is one whose cards the player knows from playing or watching it. Both lists are oldest
first, and drop their oldest row when they are full. layouts.py gives the fields of the rows.
"""

from __future__ import annotations

from patience.play.profile import game_id
from patience.play.records import rows
from patience.play.records.layouts import OUTCOME, RECENT_GAME, RECENT_LIMIT, SEEN
from patience.play.round import COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round


def add_result(profile: Profile, game_round: Round, outcome: int, score: int) -> None:
    """Add a round's result to the recent games.

    If the round was already counted as lost and then played on, this result replaces that loss.
    """
    games = rows.read(profile.recent, RECENT_GAME)
    # These are the fields before OUTCOME, which tell one round from another.
    key = [game_round.rule_set.id, game_round.deal, game_round.level, game_round.grade]
    earlier = [index for index, game in enumerate(games) if game[:OUTCOME] == key]
    if earlier and game_round.standing == COUNTED_LOST:
        games.pop(earlier[-1])
    games.append(key + [outcome, score])
    rows.write(profile.recent, RECENT_GAME, games[-RECENT_LIMIT:])


def has_seen(profile: Profile, game_round: Round) -> bool:
    """Return whether a round's deal is among the seen deals."""
    return [game_id(game_round.rule_set.game), game_round.deal] in rows.read(profile.seen, SEEN)


def add_seen(profile: Profile, game_round: Round) -> None:
    """Make a round's deal the newest of the seen deals."""
    deal = [game_id(game_round.rule_set.game), game_round.deal]
    others = [other for other in rows.read(profile.seen, SEEN) if other != deal]
    rows.write(profile.seen, SEEN, (others + [deal])[-RECENT_LIMIT:])

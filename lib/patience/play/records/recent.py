"""The last games, and the last deals whose cards the player knows. Both are oldest first."""

from __future__ import annotations

from patience.play.profile import game_id
from patience.play.records import rows
from patience.play.records.layouts import GAME, KEPT, OUTCOME, SEEN
from patience.play.round import COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round


def count(profile: Profile, game_round: Round, outcome: int, score: int) -> None:
    """A loss that was taken back gives way to the round's new ending."""
    games = rows.read(profile.recent, GAME)
    which = [game_round.rule_set.id, game_round.deal, game_round.level, game_round.grade]
    earlier = [index for index, game in enumerate(games) if game[:OUTCOME] == which]
    if earlier and game_round.standing == COUNTED_LOST:
        games.pop(earlier[-1])
    rows.write(profile.recent, GAME, (games + [which + [outcome, score]])[-KEPT:])


def has_seen(profile: Profile, game_round: Round) -> bool:
    return [game_id(game_round.rule_set.game), game_round.deal] in rows.read(profile.seen, SEEN)


def add_seen(profile: Profile, game_round: Round) -> None:
    deal = [game_id(game_round.rule_set.game), game_round.deal]
    others = [other for other in rows.read(profile.seen, SEEN) if other != deal]
    rows.write(profile.seen, SEEN, (others + [deal])[-KEPT:])

"""The last games, and the last deals whose cards the player knows. Both are oldest first."""

from __future__ import annotations

from patience.play.player import game_id
from patience.play.records import rows
from patience.play.records.layouts import GAME, KEPT, OUTCOME, SEEN
from patience.play.round import COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.player import Player
    from patience.play.round import Round


def count(player: Player, round: Round, outcome: int, score: int) -> None:
    """A loss that was taken back gives way to the round's new ending."""
    games = rows.read(player.recent, GAME)
    which = [round.rule_set.id, round.deal, round.level, round.grade]
    earlier = [index for index, game in enumerate(games) if game[:OUTCOME] == which]
    if earlier and round.standing == COUNTED_LOST:
        games.pop(earlier[-1])
    rows.write(player.recent, GAME, (games + [which + [outcome, score]])[-KEPT:])


def has_seen(player: Player, round: Round) -> bool:
    return [game_id(round.rule_set.game), round.deal] in rows.read(player.seen, SEEN)


def note_seen(player: Player, round: Round) -> None:
    deal = [game_id(round.rule_set.game), round.deal]
    others = [other for other in rows.read(player.seen, SEEN) if other != deal]
    rows.write(player.seen, SEEN, (others + [deal])[-KEPT:])

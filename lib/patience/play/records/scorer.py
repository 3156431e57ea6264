"""Tells every record of a round's ending, once.

The referee only marks the ending as due, and that mark is saved with the last move. It is counted
when the table has gone, which leaves room for this code; the records and the cleared mark are then
saved together. So a power cut in between neither loses it nor counts it twice.
"""

from __future__ import annotations

from engine.game import WON
from patience.play.records import journey, layouts, recent, statistics
from patience.play.round import COUNTED_LOST, COUNTED_WON, UNTOUCHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.player import Player
    from patience.play.round import Round

_HALF_A_TURN = 128  # of the odometer


def settle(player: Player) -> str:
    """Count the ending that is due on the table, and award what it earns. Returns any news."""
    from patience.play.records import achievements  # a new deal that gives up need not load it

    round = player.round()
    count(player)
    new = achievements.award(player, round, round.standing == COUNTED_WON)
    return achievements.announcement(new) if new else ""


def count(player: Player) -> None:
    """The first half of `settle`."""
    round = player.round()
    game = round.open().game
    is_won = game.status() == WON
    win = layouts.AIDED_WIN if round.aided else layouts.UNAIDED_WIN
    _count(player, round, win if is_won else layouts.DEFEAT, game.score())
    round.standing, round.is_due = COUNTED_WON if is_won else COUNTED_LOST, False


def give_up(player: Player, round: Round) -> None:
    _count(player, round, layouts.GIVEN_UP, layouts.NO_SCORE)


def reset(player: Player) -> None:
    """Forget the statistics and the recent games. Stars and achievements stay."""
    player.statistics.data = player.results.data = player.recent.data = b""
    _turn_odometer(player, _HALF_A_TURN)  # so that the backup forgets them too
    for round in list(player.rounds.values()) + list(player.set_aside.values()):
        round.seconds = 0
        if round.standing == COUNTED_LOST:  # if it is rescued, it counts afresh
            round.standing = UNTOUCHED


def _count(player: Player, round: Round, outcome: int, score: int) -> None:
    is_won = outcome >= layouts.AIDED_WIN
    recent.count(player, round, outcome, score)
    if not round.level:
        statistics.count(player, round, is_won, score, round.open().moves_made() if is_won else 0)
        recent.note_seen(player, round)
    elif is_won:
        journey.count_win(player, round)
    _turn_odometer(player, 1)


def _turn_odometer(player: Player, steps: int) -> None:
    player.odometer.data = bytes(((sum(player.odometer.data) + steps) % (2 * _HALF_A_TURN),))

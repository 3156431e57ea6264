"""Enters the result of a round (one deal that was played) in the profile's records."""

from __future__ import annotations

from patience.play.records import journey, layouts, recent, statistics
from patience.play.round import DESCENT, FREE_PLAY, JOURNEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round

_COUNTER_PERIOD = 256  # The count of ended games is one byte, which wraps round.


def record_result(profile: Profile, game_round: Round, outcome: int, score: int) -> None:
    """Enter a round's result. `outcome` is one of the four in layouts.py, such as DEFEAT.

    Free play goes into the statistics, while a level of the journey earns stars instead. Both join
    the recent games. A dungeon of the Descent records only its depth.
    """
    is_won = outcome >= layouts.AIDED_WIN
    kind = game_round.kind()
    if kind == DESCENT:
        statistics.add_depth(profile, game_round)
    else:
        recent.add_result(profile, game_round, outcome, score)
    if kind == FREE_PLAY:
        moves = game_round.open().moves_made() if is_won else 0
        statistics.add_result(profile, game_round, is_won, score, moves)
    elif kind == JOURNEY and is_won:
        journey.add_win(profile, game_round, score)
    _add_games_ended(profile, 1)


def clear_results(profile: Profile) -> None:
    """Empty the statistics, the results by grade, the best times and the recent games."""
    profile.statistics.data = profile.results.data = profile.best_times.data = b""
    profile.recent.data = profile.recent_times.data = b""
    # The backup save is rewritten once enough games have ended. A jump in the count makes that
    # happen at once, so that the backup forgets the results too.
    _add_games_ended(profile, _COUNTER_PERIOD // 2)


def _add_games_ended(profile: Profile, games: int) -> None:
    count = sum(profile.games_ended.data)  # The record is one byte, or empty for 0.
    profile.games_ended.data = bytes(((count + games) % _COUNTER_PERIOD,))

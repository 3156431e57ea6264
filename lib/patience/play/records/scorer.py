"""Writes a round's result into each record that keeps results."""

from __future__ import annotations

from patience.play.records import journey, layouts, recent, statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round

_COUNTER_PERIOD = 256  # The count of ended games is one byte, which wraps round.


def record_result(profile: Profile, game_round: Round, outcome: int, score: int) -> None:
    """Add a result. A level has its stars, and stays out of the win rates."""
    is_won = outcome >= layouts.AIDED_WIN
    recent.count(profile, game_round, outcome, score)
    if not game_round.level:
        moves = game_round.open().moves_made() if is_won else 0
        statistics.count(profile, game_round, is_won, score, moves)
    elif is_won:
        journey.count_win(profile, game_round)
    _add_games_ended(profile, 1)


def clear_results(profile: Profile) -> None:
    profile.statistics.data = profile.results.data = profile.recent.data = b""
    # The backup is rewritten once enough games have ended, so this makes it forget them too.
    _add_games_ended(profile, _COUNTER_PERIOD // 2)


def _add_games_ended(profile: Profile, games: int) -> None:
    count = sum(profile.games_ended.data)  # The record is one byte, or empty for 0.
    profile.games_ended.data = bytes(((count + games) % _COUNTER_PERIOD,))

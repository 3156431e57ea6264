"""Keeps three short lists in the profile: the recent games, the kept deals, and the seen deals.

A kept deal is one that the player has marked, to deal it again. A seen deal is one whose cards the
player knows from playing or watching it. The lists are oldest first. A result is a list of the
fields of one game, whose indexes are in layouts.py.
"""

from __future__ import annotations

from patience.play.profile import game_id
from patience.play.records import layouts, rows
from patience.play.records.layouts import LEVEL, OUTCOME, RECENT_LIMIT, SCORE, SEEN, TIME
from patience.play.round import COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.records.rows import Row
    from patience.play.round import Round


def time_of(game_round: Round) -> int:
    """Return the seconds that a round has taken, which are at least 1, or 0 if that is unknown."""
    is_timed = not game_round.is_partly_timed and game_round.seconds <= layouts.LONGEST_TIME
    return max(1, game_round.seconds) if is_timed else 0


def time_text(seconds: int) -> str:
    """Return a time such as "3:07", or a dash for 0."""
    return f"{seconds // 60}:{seconds % 60:02d}" if seconds else "-"


def results_of(profile: Profile) -> list[Row]:
    """Return the recent games' results. Those saved before times were kept have a time of 0."""
    games = rows.read(profile.recent, layouts.RECENT_GAME)
    times = rows.read(profile.recent_times, layouts.RECENT_TIME)
    times = [[0]] * (len(games) - len(times)) + times
    return [game + time for game, time in zip(games, times)]


def add_result(profile: Profile, game_round: Round, outcome: int, score: int) -> None:
    """Add a round's result to the recent games, and to its kept deal if it is the best there.

    If the round was already counted as lost and then played on, this result replaces that loss.
    """
    # These are the fields before OUTCOME, which tell one round from another.
    key = [game_round.rule_set.id, game_round.deal, game_round.level, game_round.grade]
    if game_round.standing == COUNTED_LOST:
        _drop_latest(profile, key)
    latest = key + [outcome, score, time_of(game_round)]
    rows.append(profile.recent, layouts.RECENT_GAME, latest[:TIME], RECENT_LIMIT)
    rows.append(profile.recent_times, layouts.RECENT_TIME, latest[TIME:], RECENT_LIMIT)
    if is_kept(profile, latest):
        kept = [_best_on_deal(result, [latest]) for result in kept_of(profile)]
        rows.write(profile.kept, layouts.RESULT, kept)


def _drop_latest(profile: Profile, key: Row) -> None:
    """Take out of the recent games the latest that starts with these fields, if any does."""
    results = results_of(profile)
    if found := [index for index, result in enumerate(results) if result[:OUTCOME] == key]:
        results.pop(found[-1])
        rows.write(profile.recent, layouts.RECENT_GAME, [result[:TIME] for result in results])
        rows.write(profile.recent_times, layouts.RECENT_TIME, [result[TIME:] for result in results])


def kept_of(profile: Profile) -> list[Row]:
    """Return the best result on each kept deal."""
    return rows.read(profile.kept, layouts.RESULT)


def is_kept(profile: Profile, result: Row) -> bool:
    """Return whether a result's deal is kept. Only the fields before LEVEL are needed."""
    return rows.has_row_starting(
        profile.kept, layouts.RESULT, layouts.RULES_AND_DEAL, result[:LEVEL]
    )


def toggle_kept(profile: Profile, result: Row) -> bool:
    """Keep a result's deal, or stop keeping it. Return False instead if there is no room."""
    kept = [other for other in kept_of(profile) if other[:LEVEL] != result[:LEVEL]]
    if not is_kept(profile, result):
        if len(kept) == layouts.KEPT_LIMIT:
            return False
        kept.append(_best_on_deal(result, results_of(profile)))
    rows.write(profile.kept, layouts.RESULT, kept)
    return True


def _best_on_deal(result: Row, others: list[Row]) -> Row:
    """Return the best of a result and those others that have its deal and rules, as free play.

    A win is best, then the higher score, then the shorter time, then having had no help.
    """

    def merit(each: Row) -> tuple[bool, int, int, int]:
        seconds = each[TIME] or rows.MAX_COUNT  # An unknown time is worse than any other.
        return each[OUTCOME] >= layouts.AIDED_WIN, each[SCORE], -seconds, each[OUTCOME]

    best = max([result] + [other for other in others if other[:LEVEL] == result[:LEVEL]], key=merit)
    return best[:LEVEL] + [0] + best[LEVEL + 1 :]


def has_seen(profile: Profile, game_round: Round) -> bool:
    """Return whether a round's deal is among the seen deals."""
    deal = [game_id(game_round.rule_set.game), game_round.deal]
    return rows.has_row_starting(profile.seen, SEEN, SEEN, deal)


def add_seen(profile: Profile, game_round: Round) -> None:
    """Make a round's deal the newest of the seen deals."""
    deal = [game_id(game_round.rule_set.game), game_round.deal]
    others = [other for other in rows.read(profile.seen, SEEN) if other != deal]
    rows.write(profile.seen, SEEN, (others + [deal])[-RECENT_LIMIT:])

"""Each rule set's figures. They are of free play, but for the time, which is all play's."""

from __future__ import annotations

from patience.play.records import rows
from patience.play.records.layouts import (
    BEST_SCORE,
    BEST_SCORES,
    BEST_STREAK,
    FEWEST_MOVES,
    NO_SCORE,
    PLAYED,
    RESULTS,
    SECONDS,
    STREAK,
    TALLY,
    UNAIDED,
    WINS,
)
from patience.play.records.rows import MOST
from patience.play.round import BEGUN, COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile
    from patience.play.round import Round


def tally_of(profile: Profile, rule_set: RuleSet) -> list[int]:
    tally = rows.find(profile.statistics, TALLY, rule_set.id)
    if not tally[PLAYED]:
        tally[BEST_SCORE] = NO_SCORE
    return tally


def of_grade(profile: Profile, rule_set: RuleSet, grade: int) -> list[int]:
    """Played, and won."""
    return _results(profile, rule_set)[2 * grade - 1 : 2 * grade + 1]


def best_scores(profile: Profile, rule_set: RuleSet) -> list[int]:
    """A save in format 1 knew only the very best."""
    scores = [score for score in _results(profile, rule_set)[BEST_SCORES:] if score]
    tally = tally_of(profile, rule_set)
    is_older = tally[WINS] and tally[BEST_SCORE] > max(scores + [0])
    return [tally[BEST_SCORE]] + scores if is_older else scores


def seconds_played(profile: Profile, rule_set: RuleSet) -> int:
    rounds = profile.all_rounds()
    unfiled = sum([game_round.seconds for game_round in rounds if game_round.rule_set is rule_set])
    return _results(profile, rule_set)[SECONDS] + unfiled


def file_time(profile: Profile, game_round: Round) -> None:
    """For a round that is being put away for good."""
    if game_round.seconds:
        results = _results(profile, game_round.rule_set)
        results[SECONDS] = min(results[SECONDS] + game_round.seconds, MOST)
        rows.put(profile.results, RESULTS, game_round.rule_set.id, results)


def count(profile: Profile, game_round: Round, is_won: bool, score: int, moves: int) -> None:
    """Each `min` keeps the figures possible, whatever a mended save left in the round."""
    tally, results = tally_of(profile, game_round.rule_set), _results(profile, game_round.rule_set)
    is_first_ending = game_round.standing != COUNTED_LOST
    if game_round.standing == BEGUN:
        game_round.streak = tally[STREAK]
    tally[PLAYED] = min(tally[PLAYED] + is_first_ending, MOST)
    tally[BEST_SCORE] = max(tally[BEST_SCORE], score)
    tally[STREAK] = 0
    if is_won:
        wins = tally[WINS] = min(tally[WINS] + 1, tally[PLAYED])
        if not game_round.aided:
            tally[UNAIDED] = min(tally[UNAIDED] + 1, wins)
        tally[STREAK] = min(game_round.streak + 1, tally[BEST_STREAK] + 1, wins)
        tally[BEST_STREAK] = max(tally[BEST_STREAK], tally[STREAK])
        tally[FEWEST_MOVES] = min(tally[FEWEST_MOVES] or moves, moves)
        results[BEST_SCORES:] = sorted(results[BEST_SCORES:] + [score], reverse=True)[:-1]
    if game_round.grade:
        played, won = 2 * game_round.grade - 1, 2 * game_round.grade
        results[played] = min(results[played] + is_first_ending, MOST)
        results[won] = min(results[won] + is_won, results[played])
    rows.put(profile.statistics, TALLY, game_round.rule_set.id, tally)
    rows.put(profile.results, RESULTS, game_round.rule_set.id, results)


def _results(profile: Profile, rule_set: RuleSet) -> list[int]:
    return rows.find(profile.results, RESULTS, rule_set.id)

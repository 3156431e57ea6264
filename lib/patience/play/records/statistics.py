"""Reads and updates each rule set's statistics, and the Descent's best depths.

A rule set has two rows in the profile, whose fields are listed in layouts.py. Its tally holds the
wins, streaks and bests. Its results hold the time played, the games at each grade of difficulty,
and the top scores. A third row has its best time. The time played includes every kind of round; all
else counts free play only.
"""

from __future__ import annotations

from patience.play.profile import game_id
from patience.play.records import recent, rows
from patience.play.records.layouts import (
    BEST_DEPTHS,
    BEST_SCORE,
    BEST_STREAK,
    BEST_TIME,
    EASY_PLAYED,
    FEWEST_MOVES,
    FIELDS_PER_GRADE,
    NO_SCORE,
    PLAYED,
    RESULTS,
    SECONDS,
    STREAK,
    TALLY,
    TOP_SCORES,
    UNAIDED_WINS,
    WINS,
)
from patience.play.records.rows import MAX_COUNT
from patience.play.round import BEGUN, COUNTED_LOST, EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile
    from patience.play.round import Round


def tally_of(profile: Profile, rule_set: RuleSet) -> list[int]:
    """Return a copy of a rule set's tally, to be indexed by PLAYED, WINS and the like."""
    tally = rows.find(profile.statistics, TALLY, rule_set.id)
    if not tally[PLAYED]:
        tally[BEST_SCORE] = NO_SCORE
    return tally


def played_and_won(profile: Profile, rule_set: RuleSet, grade: int) -> list[int]:
    """Return two numbers: the games played at a grade, and how many of them were won."""
    played_index = EASY_PLAYED + FIELDS_PER_GRADE * (grade - EASY)
    return _results_of(profile, rule_set)[played_index : played_index + FIELDS_PER_GRADE]


def best_scores(profile: Profile, rule_set: RuleSet) -> list[int]:
    """Return the best winning scores, highest first.

    A save in format 1 had no such list, only the tally's best score. So that score is put first
    if the list has none as high.
    """
    scores = [score for score in _results_of(profile, rule_set)[TOP_SCORES:] if score]
    tally = tally_of(profile, rule_set)
    is_best_missing = tally[WINS] and tally[BEST_SCORE] > max(scores + [0])
    return [tally[BEST_SCORE]] + scores if is_best_missing else scores


def best_time(profile: Profile, rule_set: RuleSet) -> int:
    """Return the seconds of a rule set's quickest unaided win, or 0 if none was timed."""
    return int(rows.find(profile.best_times, BEST_TIME, rule_set.id)[0])


def best_depths(profile: Profile, game: str) -> list[int]:
    """Return the Descent's greatest depth reached unaided, and then with help. 0 is none."""
    return rows.find(profile.best_depths, BEST_DEPTHS, game_id(game))


def add_depth(profile: Profile, dungeon: Round) -> None:
    """Record a dungeon's depth, with the help had so far, on going down to it or as it ends."""
    game, is_aided = dungeon.rule_set.game, bool(dungeon.help_level)
    depths = best_depths(profile, game)
    depths[is_aided] = max(depths[is_aided], dungeon.depth)
    rows.put(profile.best_depths, BEST_DEPTHS, game_id(game), depths)


def seconds_played(profile: Profile, rule_set: RuleSet) -> int:
    """Return the time played under a rule set, in past rounds and those still in the profile."""
    rounds = profile.all_rounds()
    seconds = [game_round.seconds for game_round in rounds if game_round.rule_set is rule_set]
    return _results_of(profile, rule_set)[SECONDS] + sum(seconds)


def add_round_time(profile: Profile, game_round: Round) -> None:
    """Add a round's time to its rule set's total. Call this once, when the round is replaced."""
    if game_round.seconds:
        results = _results_of(profile, game_round.rule_set)
        results[SECONDS] = min(results[SECONDS] + game_round.seconds, MAX_COUNT)
        rows.put(profile.results, RESULTS, game_round.rule_set.id, results)


def add_result(profile: Profile, game_round: Round, is_won: bool, score: int, moves: int) -> None:
    """Count a round that has ended or been given up. Call this before its standing changes.

    A lost round may be undone and end again. It is still one game played, and if it is won, the
    streak that the loss broke goes on.

    The counts are capped so that they stay consistent (no more wins than games, for example) even
    if a repaired save has a round that disagrees with them. Otherwise the next save would not load.
    """
    tally = tally_of(profile, game_round.rule_set)
    results = _results_of(profile, game_round.rule_set)
    is_first_ending = game_round.standing != COUNTED_LOST
    if game_round.standing == BEGUN:
        game_round.streak = tally[STREAK]
    tally[PLAYED] = min(tally[PLAYED] + is_first_ending, MAX_COUNT)
    tally[BEST_SCORE] = max(tally[BEST_SCORE], score)
    tally[STREAK] = 0
    if is_won:
        wins = tally[WINS] = min(tally[WINS] + 1, tally[PLAYED])
        if not game_round.help_level:
            tally[UNAIDED_WINS] = min(tally[UNAIDED_WINS] + 1, wins)
            _add_unaided_time(profile, game_round)
        tally[STREAK] = min(game_round.streak + 1, tally[BEST_STREAK] + 1, wins)
        tally[BEST_STREAK] = max(tally[BEST_STREAK], tally[STREAK])
        tally[FEWEST_MOVES] = min(tally[FEWEST_MOVES] or moves, moves)
        # The new score joins the top scores, and the lowest drops out.
        results[TOP_SCORES:] = sorted(results[TOP_SCORES:] + [score], reverse=True)[:-1]
    if game_round.grade:
        played_index = EASY_PLAYED + FIELDS_PER_GRADE * (game_round.grade - EASY)
        won_index = played_index + 1
        results[played_index] = min(results[played_index] + is_first_ending, MAX_COUNT)
        results[won_index] = min(results[won_index] + is_won, results[played_index])
    rows.put(profile.statistics, TALLY, game_round.rule_set.id, tally)
    rows.put(profile.results, RESULTS, game_round.rule_set.id, results)


def _add_unaided_time(profile: Profile, game_round: Round) -> None:
    if seconds := recent.time_of(game_round):
        best = min(best_time(profile, game_round.rule_set) or seconds, seconds)
        rows.put(profile.best_times, BEST_TIME, game_round.rule_set.id, [best])


def _results_of(profile: Profile, rule_set: RuleSet) -> list[int]:
    return rows.find(profile.results, RESULTS, rule_set.id)

"""Decides what counts: whether a round is aided, whether its deal is seen, and when it is scored.

A round is one deal being played: in free play, as a level of the journey, or as a dungeon of the
Descent. A game keeps one round of each kind. The records are the player's statistics, recent games,
stars, achievements and the like.

The referee, the dealer and the screens report what happened, and only this module draws the
conclusion. It is always in memory, so it imports the records' code only when it needs that.

A deal is seen if it was lately finished, given up or watched, or is begun in a round of another
kind. A seen deal cannot be won unaided. Only a level's stars ignore this, and judge the attempt
alone.
"""

from __future__ import annotations

from engine.game import WON
from patience.play.records import layouts
from patience.play.round import BEGUN, COUNTED_LOST, COUNTED_WON, HINTED, UNTOUCHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round

# These are the things that a hint can cost, from least to most. Each but the first also rules out
# the achievements that must be earned without hints.
COSTS_NOTHING, COSTS_ACHIEVEMENTS, COSTS_UNAIDED_WIN, COSTS_ONE_STAR, COSTS_TWO_STARS = range(5)


def note_move(game_round: Round) -> None:
    """Note that the player has just made a move, which may have ended the round.

    An ending is only marked here, and the mark is saved with the move. `score_ending` runs once
    the table has left memory, and its results are saved together with the cleared mark. So a
    power cut in between neither loses the ending nor counts it twice.
    """
    if game_round.standing == UNTOUCHED:
        game_round.standing = BEGUN
    game_round.needs_scoring = game_round.is_over and not _is_settled(game_round)


def note_help(profile: Profile, game_round: Round, help_level: int) -> None:
    """Note that a round has had help."""
    if game_round.help_level < help_level and not _is_settled(game_round):
        game_round.help_level = help_level
        profile.has_unsaved_play = True


def note_hint(profile: Profile, game_round: Round) -> None:
    """Note that a hint has been given. The count is saved with the next move."""
    note_help(profile, game_round, HINTED)
    if game_round.hints < layouts.MOST_HINTS and not _is_settled(game_round):
        game_round.hints += 1


def cost_of_hint(game_round: Round) -> int:
    """Return what a round would lose by help that counts as a hint, such as COSTS_ONE_STAR."""
    if game_round.help_level >= HINTED or _is_settled(game_round):
        return COSTS_NOTHING
    # A lost round can still be won, but only after an undo. A won dungeon is still unaided.
    if game_round.help_level or (game_round.is_over and game_round.standing != COUNTED_WON):
        return COSTS_ONE_STAR if game_round.level else COSTS_ACHIEVEMENTS
    return COSTS_TWO_STARS if game_round.level else COSTS_UNAIDED_WIN


def cost_of_watching(profile: Profile, shown: Round) -> int:
    """Return the most that any of the player's rounds would lose if a solution were shown."""
    return max(map(cost_of_hint, _rounds_of_deal(profile, shown)))


def note_dealt(profile: Profile, game_round: Round, replaced: Round | None) -> None:
    """Note a new round, before it becomes current. The round that it replaces is given up."""
    from patience.play.records import recent, scorer, statistics

    if replaced:
        if replaced.standing == BEGUN:
            scorer.record_result(profile, replaced, layouts.GIVEN_UP, layouts.NO_SCORE)
        if replaced.standing == BEGUN or _has_shown_cards(replaced):
            _note_seen(profile, replaced)
        statistics.add_round_time(profile, replaced)
    if recent.has_seen(profile, game_round):
        _mark_as_seen(profile, game_round)


def note_descended(game_round: Round, above: Round) -> None:
    """Note that a new round follows a dungeon of the same run, whose help it inherits."""
    game_round.help_level = above.help_level


def note_lesson_kept(lesson: Round) -> None:
    """Note that a lesson becomes the player's round.

    Its guided moves count as hints. They do not begin the round, so giving it up is no loss.
    """
    lesson.standing = UNTOUCHED
    lesson.help_level = HINTED


def note_watched(profile: Profile, shown: Round) -> None:
    """Note that a solution or a lesson has been shown. It is a hint to any round of that deal."""
    _note_seen(profile, shown)
    for game_round in _rounds_of_deal(profile, shown):
        note_help(profile, game_round, HINTED)


def score_ending(profile: Profile) -> str:
    """Score the current round, which has ended. Return the notice of new achievements, or ""."""
    from patience.play.records import achievements

    game_round = profile.current_round()
    record_ending(profile)
    is_won = game_round.standing == COUNTED_WON
    new_ids = achievements.award(profile, game_round, is_won, _help_counted(game_round))
    return achievements.announcement(new_ids) if new_ids else ""


def record_ending(profile: Profile) -> None:
    """Enter the current round, which has ended, in every record but the achievements."""
    from patience.play.records import scorer

    game_round = profile.current_round()
    # The same deal may be under way in a round of another kind.
    if any(map(_has_shown_cards, _other_rounds_of_deal(profile, game_round))):
        _mark_as_seen(profile, game_round)
    game = game_round.open().game
    is_won = game.status() == WON
    scorer.record_result(profile, game_round, outcome_of(game_round, is_won), game.score())
    game_round.standing = COUNTED_WON if is_won else COUNTED_LOST
    game_round.needs_scoring = False
    _note_seen(profile, game_round)


def outcome_of(game_round: Round, is_won: bool) -> int:
    """Return how a round that has ended is listed, such as AIDED_WIN."""
    if not is_won:
        return layouts.DEFEAT
    return layouts.AIDED_WIN if _help_counted(game_round) else layouts.UNAIDED_WIN


def reset_statistics(profile: Profile) -> None:
    """Forget the statistics, the best times and the recent games. The other records stay."""
    from patience.play.records import scorer

    scorer.clear_results(profile)
    for game_round in profile.all_rounds():
        if game_round.seconds:
            game_round.seconds, game_round.is_partly_timed = 0, True
        # The loss is forgotten, so if the player undoes it and wins, that is a new game played.
        # A dungeon's loss is in no statistics, and must go on marking the end of its run.
        if game_round.standing == COUNTED_LOST and not game_round.depth:
            game_round.standing = UNTOUCHED


def _is_settled(game_round: Round) -> bool:
    """Return whether a round is won, so that further help changes nothing.

    A dungeon is never settled, because winning it again could carry more health down.
    """
    return game_round.standing == COUNTED_WON and not game_round.depth


def _help_counted(game_round: Round) -> int:
    """Return the help that counts for everything but stars. Knowing the deal is like a hint."""
    return max(game_round.help_level, HINTED) if game_round.is_seen_level else game_round.help_level


def _has_shown_cards(game_round: Round) -> bool:
    return game_round.has_moves or bool(game_round.help_level)


def _rounds_of_deal(profile: Profile, game_round: Round) -> list[Round]:
    """List the player's rounds that have the same cards as this round, under any rules."""
    game, deal = game_round.rule_set.game, game_round.deal
    rounds = profile.all_rounds()
    return [other for other in rounds if other.rule_set.game == game and other.deal == deal]


def _other_rounds_of_deal(profile: Profile, game_round: Round) -> list[Round]:
    return [other for other in _rounds_of_deal(profile, game_round) if other is not game_round]


def _note_seen(profile: Profile, game_round: Round) -> None:
    """Remember a deal as seen, both for later rounds and for any that is under way."""
    from patience.play.records import recent

    recent.add_seen(profile, game_round)
    for other in _other_rounds_of_deal(profile, game_round):
        _mark_as_seen(profile, other)


def _mark_as_seen(profile: Profile, game_round: Round) -> None:
    """Count a known deal as a hint, unless the round is won. A level gets a flag instead.

    The flag costs no star. Meeting the deal of a won dungeon elsewhere is no help to its run.
    """
    if game_round.standing != COUNTED_WON:
        if game_round.level:
            game_round.is_seen_level = True
        else:
            note_help(profile, game_round, HINTED)

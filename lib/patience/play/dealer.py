"""Chooses the current round, which is the one on the table: deals new rounds, and resumes others.

A round is one deal being played. Each game (such as Scorpion) keeps at most one of each kind, such
as free play or its journey, which is a fixed series of levels. A deal is known by its number, and
may be graded Easy, Medium or Hard.
"""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from engine.variants import rule_sets_of
from patience.play import counting, deals, settings
from patience.play.profile import game_id
from patience.play.records import journey, rows
from patience.play.records.layouts import DEAL_CHOICE, LAST_GRADED
from patience.play.round import EASY, FREE_PLAY, JOURNEY, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile

# How many random deals to try for a winnable one. Even in classic Scorpion one in nine is.
_MOST_TRIES = 1000


def round_of(profile: Profile, game: str, kind: int = FREE_PLAY) -> Round | None:
    """Return a game's round of one kind, or None if it has none."""
    for game_round in profile.all_rounds():
        if game_round.key() == (game, kind):
            return game_round
    return None


def level_under_way(profile: Profile, game: str) -> int:
    """Return the level of a game's unfinished journey round, or 0 if there is no such round."""
    game_round = round_of(profile, game, JOURNEY)
    return game_round.level if game_round and not game_round.is_over else 0


def deal(profile: Profile, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    """Deal a new round and make it current, giving up the game's round of the same kind.

    If `number` is 0, the deal is of the kind chosen for the game. A `level` of 0 means free play.
    """
    game_round = Round(rule_set, number or _choose_deal(profile, rule_set))
    game_round.is_just_dealt = True
    game_round.level = level
    if deals.first_winnable(rule_set, [game_round.deal]):
        game_round.winnable_at = 0
    start_round(profile, game_round)


def switch_to(profile: Profile, game: str) -> None:
    """Make a game's latest round current, even if it is over. Deal a round if the game has none."""
    if game not in profile.rounds:
        deal(profile, rule_sets_of(game)[0])
    elif game != profile.current_game:
        profile.current_game = game
        profile.has_unsaved_play = True


def resume(profile: Profile, game: str) -> None:
    """Go on with a game's free play, dealing a new round unless it has an unfinished one."""
    game_round = round_of(profile, game)
    if not game_round or game_round.is_over:
        deal(profile, game_round.rule_set if game_round else rule_sets_of(game)[0])
    else:
        make_current(profile, game_round)


def make_current(profile: Profile, game_round: Round) -> None:
    """Make a round current, and have that saved."""
    profile.make_current(game_round)
    profile.has_unsaved_play = True


def start_newcomer_on_easy(profile: Profile, game: str) -> bool:
    """Choose Easy deals for a game that is new to the player. Return whether that was done.

    It is not done if the player has chosen a kind of deal, for this game or for all games.
    """
    chosen_for = [row[0] for row in rows.read(profile.deal_choices, DEAL_CHOICE)]
    has_chosen = game_id(game) in chosen_for or profile.deal_choice(game) != settings.MEDIUM_DEALS
    if has_chosen or game in profile.rounds:
        return False
    profile.choose_deals(game, settings.EASY_DEALS)
    return True


def keep_lesson(profile: Profile, lesson: Round) -> None:
    """Make a lesson's round the current round, so that the player goes on from where it ended."""
    counting.note_lesson_kept(lesson)
    lesson.winnable_at = lesson.open().moves_made()
    start_round(profile, lesson)


def start_round(profile: Profile, game_round: Round) -> None:
    """Grade a new round, account for the round that it replaces, and make it current."""
    if game_round.level:
        game_round.grade = journey.grade_of_level(game_round.level)
    elif not game_round.depth:
        game_round.grade = deals.grade_of(game_round.rule_set, game_round.deal)
    counting.note_dealt(profile, game_round, round_of(profile, *game_round.key()))
    make_current(profile, game_round)


def _choose_deal(profile: Profile, rule_set: RuleSet) -> int:
    """Return the number of a deal of the kind that is chosen for the rule set's game.

    A grade's deals come in order from a random start, so none repeats until all have been dealt.
    A rule set with no graded deals falls back on a winnable deal, and failing that on any deal.
    """
    choice = profile.deal_choice(rule_set.game)
    number = 0
    if choice >= settings.EASY_DEALS:
        last_deals = rows.find(profile.last_graded, LAST_GRADED, rule_set.id)
        index = choice - settings.EASY_DEALS
        after = last_deals[index] or random.randint(1, LAST_DEAL)
        number = last_deals[index] = deals.next_graded(rule_set, EASY + index, after)
        rows.put(profile.last_graded, LAST_GRADED, rule_set.id, last_deals)
    if not number and choice != settings.ANY_DEALS:
        candidates = (random.randint(1, LAST_DEAL) for _ in range(_MOST_TRIES))
        number = deals.first_winnable(rule_set, candidates)
    return number or random.randint(1, LAST_DEAL)

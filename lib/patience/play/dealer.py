"""Puts rounds on the table: deals new ones, and brings back those that were waiting."""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from engine.variants import rule_sets_of
from patience.play import counting, deals, settings
from patience.play.records import rows
from patience.play.records.layouts import LAST_GRADED
from patience.play.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile

_TRIES = 1000  # one classic Scorpion deal in nine is winnable, so this never runs out


def round_of(profile: Profile, game: str, is_journey: bool = False) -> Round | None:
    """The game's round of free play, or that of its journey."""
    for game_round in (profile.rounds.get(game), profile.set_aside.get(game)):
        if game_round and bool(game_round.level) == is_journey:
            return game_round
    return None


def level_under_way(profile: Profile, game: str) -> int:
    """0 if no attempt is."""
    game_round = round_of(profile, game, True)
    return game_round.level if game_round and not game_round.is_over else 0


def deal(profile: Profile, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    """Deal a number, or else one of the player's choice of deals. With a level, in the journey.

    The round that it replaces is given up, if it was under way.
    """
    game_round = Round(rule_set, number or _draw(profile, rule_set))
    game_round.is_new, game_round.level = True, level
    if deals.first_winnable(rule_set, [game_round.deal]):
        game_round.winnable_at = 0
    _begin(profile, game_round)


def switch_to(profile: Profile, game: str) -> None:
    """Put the game's latest round on the table as it stands, or deal its first."""
    if game not in profile.rounds:
        deal(profile, rule_sets_of(game)[0])
    elif game != profile.current_game:
        profile.current_game, profile.has_unsaved_play = game, True


def resume(profile: Profile, game: str) -> None:
    """Go on with free play: its round, or a new one if that is over."""
    game_round = round_of(profile, game)
    if not game_round or game_round.is_over:
        deal(profile, game_round.rule_set if game_round else rule_sets_of(game)[0])
    else:
        bring_out(profile, game_round)


def bring_out(profile: Profile, game_round: Round) -> None:
    """Put a round on the table, and set aside its game's round of the other kind."""
    game = game_round.rule_set.game
    if other := round_of(profile, game, not game_round.level):
        profile.set_aside[game] = other
    profile.rounds[game], profile.current_game, profile.has_unsaved_play = game_round, game, True


def start_newcomer_on_easy(profile: Profile) -> None:
    """After a lesson, deal Easy to a player who has had no round yet and has chosen no grade."""
    if not profile.rounds and profile.setting(settings.DEALS) == settings.MEDIUM_DEALS:
        profile.change_setting(settings.DEALS, settings.EASY_DEALS)


def play_on(profile: Profile, lesson: Round) -> None:
    """Make a lesson the player's round, from where it ended."""
    counting.note_lesson_kept(lesson)
    lesson.winnable_at = lesson.open().moves_made()
    _begin(profile, lesson)


def _draw(profile: Profile, rule_set: RuleSet) -> int:
    """A grade's deals come in turn, from a random start, so none repeats until all have come."""
    choice, number = profile.setting(settings.DEALS), 0
    if choice >= settings.EASY_DEALS:
        latest = rows.find(profile.last_graded, LAST_GRADED, rule_set.id)
        index = choice - settings.EASY_DEALS
        after = latest[index] or random.randint(1, LAST_DEAL)
        number = latest[index] = deals.next_graded(rule_set, index + 1, after)
        rows.put(profile.last_graded, LAST_GRADED, rule_set.id, latest)
    if not number and choice != settings.ANY_DEALS:
        tries = (random.randint(1, LAST_DEAL) for _ in range(_TRIES))
        number = deals.first_winnable(rule_set, tries)
    return number or random.randint(1, LAST_DEAL)


def _begin(profile: Profile, game_round: Round) -> None:
    game_round.grade = deals.grade_of(game_round.rule_set, game_round.deal)
    replaced = round_of(profile, game_round.rule_set.game, bool(game_round.level))
    counting.note_dealt(profile, game_round, replaced)
    bring_out(profile, game_round)

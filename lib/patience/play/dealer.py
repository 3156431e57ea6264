"""Puts rounds on the table, and does the rest of the referee's work between them."""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from engine.variants import RULE_SETS, rule_sets_of
from patience.play import deals, referee, settings
from patience.play.records import layouts, recent, rows, scorer, statistics
from patience.play.records.layouts import LAST_GRADED
from patience.play.round import BEGUN, HINTED, UNTOUCHED, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.player import Player

_TRIES = 1000  # one classic Scorpion deal in nine is winnable, so this never runs out


def round_of(player: Player, game: str, is_journey: bool = False) -> Round | None:
    """The game's round of free play, or that of its journey."""
    for round in (player.rounds.get(game), player.set_aside.get(game)):
        if round and bool(round.level) == is_journey:
            return round
    return None


def level_under_way(player: Player, game: str) -> int:
    """0 if no attempt is."""
    round = round_of(player, game, True)
    return round.level if round and not round.is_over else 0


def deal(player: Player, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    """Deal a number, or else one of the player's choice of deals. With a level, in the journey.

    The round that it replaces is given up, if it was under way.
    """
    round = Round(rule_set, number or _draw(player, rule_set))
    round.is_new, round.level = True, level
    if deals.first_winnable(rule_set, [round.deal]):
        round.winnable_at = 0
    _begin(player, round)


def switch_to(player: Player, game: str) -> None:
    """Put the game's latest round on the table as it stands, or deal its first."""
    if game not in player.rounds:
        deal(player, rule_sets_of(game)[0])
    elif game != player.playing:
        player.playing, player.has_unsaved_play = game, True


def resume(player: Player, game: str) -> None:
    """Go on with free play: its round, or a new one if that is over."""
    round = round_of(player, game)
    if not round or round.is_over:
        deal(player, round.rule_set if round else rule_sets_of(game)[0])
    else:
        bring_out(player, round)


def bring_out(player: Player, round: Round) -> None:
    """Put a round on the table, and set aside its game's round of the other kind."""
    game = round.rule_set.game
    if other := round_of(player, game, not round.level):
        player.set_aside[game] = other
    player.rounds[game], player.playing, player.has_unsaved_play = round, game, True


def welcome_pupil(player: Player) -> None:
    """One who has taken a lesson before finishing any game starts on Easy."""
    is_new = not any(statistics.tally_of(player, it)[layouts.PLAYED] for it in RULE_SETS)
    if is_new and player.setting(settings.DEALS) == settings.MEDIUM_DEALS:
        player.choose(settings.DEALS, settings.EASY_DEALS)


def play_on(player: Player, lesson: Round) -> None:
    """Make a lesson the player's round. Its guided moves aid the round, but do not begin it."""
    lesson.standing, lesson.aided = UNTOUCHED, HINTED
    lesson.winnable_at = lesson.open().moves_made()
    _begin(player, lesson)


def note_watched(player: Player, shown: Round) -> None:
    recent.note_seen(player, shown)
    game = shown.rule_set.game
    for round in (player.rounds.get(game), player.set_aside.get(game)):
        if round and round.deal == shown.deal:
            referee.aid(player, round, HINTED)


def _draw(player: Player, rule_set: RuleSet) -> int:
    """A grade's deals come in turn, from a random start, so none repeats until all have come."""
    choice, number = player.setting(settings.DEALS), 0
    if choice >= settings.EASY_DEALS:
        latest = rows.find(player.last_graded, LAST_GRADED, rule_set.id)
        index = choice - settings.EASY_DEALS
        after = latest[index] or random.randint(1, LAST_DEAL)
        number = latest[index] = deals.next_graded(rule_set, index + 1, after)
        rows.put(player.last_graded, LAST_GRADED, rule_set.id, latest)
    if not number and choice != settings.ANY_DEALS:
        tries = (random.randint(1, LAST_DEAL) for _ in range(_TRIES))
        number = deals.first_winnable(rule_set, tries)
    return number or random.randint(1, LAST_DEAL)


def _begin(player: Player, round: Round) -> None:
    round.grade = deals.grade_of(round.rule_set, round.deal)
    last = round_of(player, round.rule_set.game, bool(round.level))
    if last:
        if last.standing == BEGUN:
            scorer.give_up(player, last)
        elif (last.has_moves or last.aided) and not last.level:
            recent.note_seen(player, last)
        statistics.file_time(player, last)
    if not round.level and recent.has_seen(player, round):  # a level is judged afresh each time
        round.aided = HINTED
    bring_out(player, round)

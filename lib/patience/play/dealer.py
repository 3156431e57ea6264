"""Puts rounds on the table, and does the rest of the referee's work between them.

A rule set's table of winnable deals holds a bit for each deal number, and stays in flash.
"""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from engine.variants import rule_sets_of
from patience import DATA
from patience.play import referee, settings
from patience.play.player import Player
from patience.play.records import NO_SCORE
from patience.play.round import BEGUN, COUNTED_LOST, UNTOUCHED, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.variants import RuleSet

_TRIES = 1000  # one classic Scorpion deal in nine is winnable, so this never runs out


def table_path(rule_set: RuleSet) -> str:
    return DATA + rule_set.name + ".deals"


def first_winnable(rule_set: RuleSet, deals: Iterable[int]) -> int:
    """The first that the solver is known to win within the board's budget, or 0."""
    try:
        with open(table_path(rule_set), "rb") as table:
            for number in deals:
                table.seek(number // 8)
                if table.read(1)[0] & (1 << number % 8):
                    return number
    except OSError:  # a new rule set, whose table has not been made yet
        pass
    return 0


def deal(player: Player, rule_set: RuleSet, number: int = 0) -> None:
    """Deal a number, or else one at random. A round under way is given up."""
    if not number and not player.setting(settings.ANY_DEAL):
        number = first_winnable(rule_set, (random.randint(1, LAST_DEAL) for _ in range(_TRIES)))
    round = Round(rule_set, number or random.randint(1, LAST_DEAL))
    round.is_new = True
    if first_winnable(rule_set, [round.deal]):
        round.winnable_at = 0
    _begin(player, round)


def switch_to(player: Player, game: str) -> None:
    """Put the game's round on the table as it stands, or deal its first."""
    if game not in player.rounds:
        deal(player, rule_sets_of(game)[0])
    elif game != player.playing:
        player.playing, player.has_unsaved_play = game, True


def resume(player: Player, game: str) -> None:
    """Like `switch_to`, but deals again if that round is over."""
    switch_to(player, game)
    if player.round().is_over:
        deal(player, player.round().rule_set)


def play_on(player: Player, lesson: Round) -> None:
    """Make a lesson the player's round. Its guided moves aid the round, but do not begin it."""
    lesson.standing, lesson.aided = UNTOUCHED, True
    lesson.winnable_at = lesson.open().moves_made()
    _begin(player, lesson)


def note_watched(player: Player, shown: Round) -> None:
    game = shown.rule_set.game
    player.seen.add(game, shown.deal)
    if player.rounds[game].deal == shown.deal:
        referee.aid(player, player.rounds[game])


def reset_statistics(player: Player) -> None:
    player.statistics.data = b""
    for round in player.rounds.values():
        if round.standing == COUNTED_LOST:  # if it is rescued, it counts afresh
            round.standing = UNTOUCHED


def _begin(player: Player, round: Round) -> None:
    game = round.rule_set.game
    last = player.rounds.get(game)
    if last and last.standing == BEGUN:
        referee.report(player, last, False, NO_SCORE, 0)
    elif last and (last.has_moves or last.aided):
        player.seen.add(game, last.deal)
    if player.seen.includes(game, round.deal):
        round.aided = True
    player.rounds[game], player.playing = round, game
    player.has_unsaved_play = True

"""The casual players whose wins measure how hard a deal is. None of them peeks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any, NamedTuple

from engine.catalogue import deal_game
from engine.game import WON
from engine.variants import RuleSet
from tools.panel.scorpion import ScorpionPlayer
from tools.panel.scoundrel import ScoundrelPlayer

PANEL_SIZE = 96

_PLAYERS = {"scorpion": ScorpionPlayer, "scoundrel": ScoundrelPlayer}


class Tally(NamedTuple):
    """Totals over the players. Of two deals, the one with the greater tally is the easier."""

    wins: int
    score: int
    brevity: int  # minus the moves made


def tallies(rule_set: RuleSet, deal: int) -> Iterator[Tally]:
    """The totals so far, as each player in turn plays the deal. The same on every run."""
    opening, chance = deal_game(rule_set, deal), Random(deal)
    wins = score = moves = 0
    for player in _panel(rule_set.game):
        game = opening.copy()
        moves += player.play(game, chance)
        wins += game.status() == WON
        score += game.score()
        yield Tally(wins, score, -moves)


def tally(rule_set: RuleSet, deal: int) -> Tally:
    """Of the whole panel."""
    return list(tallies(rule_set, deal))[-1]


@cache
def _panel(game: str) -> list[Any]:
    return [_PLAYERS[game](seed) for seed in range(PANEL_SIZE)]

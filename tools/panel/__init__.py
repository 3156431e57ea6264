"""The panel: programmed casual players whose results measure how hard a deal is.

None of the players looks at hidden cards.
"""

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
    """The players' totals on one deal. Compared as tuples, an easier deal's tally is greater."""

    wins: int
    score: int
    # This is minus the number of moves made, so that shorter games compare as easier.
    brevity: int


def running_tallies(rule_set: RuleSet, deal: int) -> Iterator[Tally]:
    """Let each player in turn play a deal, and yield the totals so far after each.

    The random choices are seeded by the deal number, so every run gives the same results.
    """
    opening = deal_game(rule_set, deal)
    rng = Random(deal)
    wins = score = moves = 0
    for player in _panel(rule_set.game):
        game = opening.copy()
        moves += player.play(game, rng)
        wins += game.status() == WON
        score += game.score()
        yield Tally(wins, score, -moves)


def tally(rule_set: RuleSet, deal: int) -> Tally:
    """Return the totals after the whole panel has played a deal."""
    return list(running_tallies(rule_set, deal))[-1]


@cache
def _panel(game: str) -> list[Any]:
    """Return the named game's players, each with habits drawn from its own seed."""
    return [_PLAYERS[game](seed) for seed in range(PANEL_SIZE)]

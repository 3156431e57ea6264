"""Makes a round from what either format holds of it, and checks that it is possible."""

from __future__ import annotations

from array import array

from engine.cards import LAST_DEAL
from engine.coach import LONGEST_PLAN
from engine.game import WON
from patience.play.records.rows import MOST, require
from patience.play.round import COUNTED_WON, Round
from patience.saves.layout import NOT_KNOWN_WINNABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet


def restore(
    rule_set: RuleSet, fields: tuple[int, ...], history: memoryview, plan: memoryview
) -> Round:
    """The rules must allow its moves, and its plan must win.

    `fields` are the deal, standing, aided, streak and winnable at. Raises ValueError.
    """
    deal, standing, aided, streak, winnable_at = fields
    require(1 <= deal <= LAST_DEAL and standing <= COUNTED_WON and 0 <= streak <= MOST)
    require(len(plan) % 2 == 0 and len(plan) // 2 <= LONGEST_PLAN)
    game_round = Round(rule_set, deal)
    game_round.standing, game_round.aided, game_round.streak = standing, aided, streak
    game_round.winnable_at = None if winnable_at == NOT_KNOWN_WINNABLE else winnable_at
    game_round.packed, game_round.plan = bytes(history), array("H", bytes(plan))
    opened = game_round.open()
    require(NOT_KNOWN_WINNABLE <= winnable_at <= opened.moves_made())
    if game_round.plan:
        game = opened.game.copy()
        for move in reversed(game_round.plan):
            game.play(move)
        require(game.status() == WON)
    return game_round

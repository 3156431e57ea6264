"""Rebuilds a round (one deal being played) from a save of either format, and checks it."""

from __future__ import annotations

from array import array

from engine.cards import LAST_DEAL
from engine.coach import LONGEST_PLAN
from engine.game import WON
from patience.play.records.rows import MAX_COUNT, require
from patience.play.round import COUNTED_WON
from patience.saves.layout import NOT_KNOWN_WINNABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round

_MOVE_SIZE = 2  # A saved move takes this many bytes.


def restore_round(
    game_round: Round, fields: tuple[int, ...], packed_history: memoryview, plan: memoryview
) -> None:
    """Give a new round its saved parts, and open it. Raise ValueError if they are impossible.

    `fields` are the standing, the level of help, the streak and `winnable_at`, as Round describes
    them. `plan` is the winning line that hints follow, with the next move last, and may be empty.
    The rules must allow every move of the history, and a plan must win.
    """
    standing, help_level, streak, winnable_at = fields
    require(1 <= game_round.deal <= LAST_DEAL)
    require(standing <= COUNTED_WON and 0 <= streak <= MAX_COUNT)
    require(len(plan) % _MOVE_SIZE == 0 and len(plan) // _MOVE_SIZE <= LONGEST_PLAN)
    game_round.standing = standing
    game_round.help_level = help_level
    game_round.streak = streak
    game_round.winnable_at = None if winnable_at == NOT_KNOWN_WINNABLE else winnable_at
    game_round.packed_history = bytes(packed_history)
    game_round.plan = array("H", bytes(plan))
    history = game_round.open()  # This replays the moves, and so checks them.
    require(NOT_KNOWN_WINNABLE <= winnable_at <= history.moves_made())
    if game_round.plan:
        game = history.game.copy()
        for move in reversed(game_round.plan):
            game.play(move)
        require(game.status() == WON)

"""Judges Scorpion's own achievements, and says how its wins are compared.

Each game has a module like this, which is loaded by the game's name.
"""

from __future__ import annotations

from patience.play.records.achievements import BOLD, LONG_TAIL, PATIENT, SHORT_WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.history import History
    from engine.scorpion import Scorpion

# Every win scores 100, so the statistics compare wins by their number of moves.
is_won_by_score = False

_SHORT_WORK_MOVES = 35  # A suit must be finished within this many moves.
_LONG_TAIL_CARDS = 40  # A column must reach this many cards.


def achievements_earned(history: History, is_won: bool) -> Iterator[int]:
    """Yield the id of each achievement that an ended round earned, perhaps more than once.

    `history` must have its moves undone. They are redone here, to examine each position.
    """
    # This import waits until now because the statistics screen loads this module too, and has no
    # room for the rules.
    from engine.scorpion import COLUMNS, DEAL, destination

    game: Scorpion = history.game  # type: ignore[assignment]
    while move := history.next_move():
        # These two are for dealing the reserve as the first move, or with no card face down.
        if move == DEAL and is_won:
            if not history.moves_made():
                yield BOLD
            if not any(map(game.face_down, range(COLUMNS))):
                yield PATIENT
        history.redo()
        if move != DEAL and len(game.column(destination(move))) >= _LONG_TAIL_CARDS:
            yield LONG_TAIL
        is_early = history.moves_made() <= _SHORT_WORK_MOVES
        if is_early and any(map(game.is_finished, range(COLUMNS))):
            yield SHORT_WORK

"""What Scorpion's records prize."""

from __future__ import annotations

from patience.play.records.achievements import BOLD, LONG_TAIL, PATIENT, SHORT_WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.history import History
    from engine.scorpion import Scorpion

is_won_by_score = False  # every win scores 100, so wins differ in their moves

_FEW_MOVES = 35
_LONG_COLUMN = 40


def achievements_earned(history: History, is_won: bool) -> Iterator[int]:
    """The achievements of a game that has ended, which is given with its moves undone."""
    # The statistics load this module too, and have no room for the rules.
    from engine.scorpion import COLUMNS, DEAL, destination

    game: Scorpion = history.game  # type: ignore[assignment]
    while move := history.next_move():
        if move == DEAL and is_won:
            if not history.moves_made():
                yield BOLD
            if not any(map(game.face_down, range(COLUMNS))):
                yield PATIENT
        history.redo()
        if move != DEAL and len(game.column(destination(move))) >= _LONG_COLUMN:
            yield LONG_TAIL
        if history.moves_made() <= _FEW_MOVES and any(map(game.is_finished, range(COLUMNS))):
            yield SHORT_WORK

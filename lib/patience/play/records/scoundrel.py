"""What Scoundrel's records prize."""

from __future__ import annotations

from engine.cards import rank_of
from patience.play.records import achievements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.history import History
    from engine.scoundrel import Scoundrel

is_won_by_score = True  # and every win takes much the same moves

_ACE = 14
_MANY_SLAIN = 8


def achievements_earned(history: History, is_won: bool) -> Iterator[int]:
    """The achievements of a game that has ended, which is given with its moves undone."""
    # The statistics load this module too, and have no room for the rules.
    from engine.scoundrel import AVOID, BARE, action_of, played_card

    game: Scoundrel = history.game  # type: ignore[assignment]
    has_avoided = False
    while move := history.next_move():
        history.redo()
        has_avoided = has_avoided or move == AVOID
        if is_won and action_of(move) == BARE and rank_of(played_card(move)) == _ACE:
            yield achievements.BARE_KNUCKLES
        if len(game.slain()) >= _MANY_SLAIN and game.health():
            yield achievements.TRUSTY_BLADE
    if game.health() == game.most_health:
        yield achievements.UNSCATHED
    if game.health() == 1:
        yield achievements.BY_A_THREAD
    if is_won and game.may_retreat and not has_avoided:
        yield achievements.EVER_ONWARD

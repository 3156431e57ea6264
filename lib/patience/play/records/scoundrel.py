"""Judges Scoundrel's own achievements, and says how its wins are compared.

Each game has a module like this, which is loaded by the game's name.
"""

from __future__ import annotations

from engine.cards import rank_of
from patience.play.records import achievements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.history import History
    from engine.scoundrel import Scoundrel

# Every win takes about as many moves, so the statistics compare wins by their scores.
is_won_by_score = True

_ACE = 14  # Aces rank high in Scoundrel.
_TRUSTY_BLADE_KILLS = 8  # One weapon must slay this many monsters, and the player must survive.


def achievements_earned(history: History, is_won: bool) -> Iterator[int]:
    """Yield the id of each achievement that an ended round earned, perhaps more than once.

    `history` must have its moves undone. They are redone here, to examine each position.
    """
    # This import waits until now because the statistics screen loads this module too, and has no
    # room for the rules.
    from engine.scoundrel import AVOID, BARE, action_of, played_card

    game: Scoundrel = history.game  # type: ignore[assignment]
    has_avoided = False
    while move := history.next_move():
        history.redo()
        has_avoided = has_avoided or move == AVOID
        if is_won and action_of(move) == BARE and rank_of(played_card(move)) == _ACE:
            yield achievements.BARE_KNUCKLES
        if len(game.slain()) >= _TRUSTY_BLADE_KILLS and game.health():
            yield achievements.TRUSTY_BLADE
    # A lost game ends with no health, so only a win can earn the next two.
    if game.health() == game.most_health:
        yield achievements.UNSCATHED
    if game.health() == 1:
        yield achievements.BY_A_THREAD
    if is_won and game.may_retreat and not has_avoided:
        yield achievements.EVER_ONWARD

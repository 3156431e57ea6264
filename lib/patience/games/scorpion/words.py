"""What Scorpion's table says."""

from __future__ import annotations

from engine.cards import rank_of
from engine.scorpion import DEAL, destination, moved_card
from patience.games.scorpion.cursor import RESERVE
from patience.ui.cards import KING, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.games.scorpion.cursor import Cursor


def action(game: Scorpion, cursor: Cursor) -> str:
    """What A will do."""
    if cursor.stop == RESERVE:
        return "Deal three"
    if not cursor.card:
        return "Pick a King" if rank_of(min(cursor.candidates)) == KING else "Pick a card"
    last = game.last_card(cursor.stop)
    text = label(cursor.card) + " → " + (label(last) if last else "gap")
    return text + "↕" if cursor.is_choosing or cursor.has_others() else text


def explain(game: Scorpion, cursor: Cursor, move: int, is_sure: bool) -> str:
    """What a move is good for."""
    if move == DEAL and len(cursor.stops) == 1:
        return "Only the reserve is left."
    under = game.card_under(moved_card(move))
    if move == DEAL:
        why = "deal the reserve"
    elif under:
        why = "uncover the " + label(under) if game.is_face_up(under) else "turn a card up"
    else:
        why = "open a gap" if game.last_card(destination(move)) else "move the gap"
    return ("Hint: " if is_sure else "Only a guess: ") + why + "."

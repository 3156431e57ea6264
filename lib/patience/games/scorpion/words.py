"""The words on Scorpion's table that describe the move under the cursor, and explain a hint.

A gap is an empty column. The reserve is the last three cards, which the move DEAL lays out.
"""

from __future__ import annotations

from engine.cards import rank_of
from engine.scorpion import DEAL, destination, moved_card
from patience.games.scorpion.cursor import RESERVE
from patience.ui.cards import KING, card_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.games.scorpion.cursor import Cursor


def describe_action(game: Scorpion, cursor: Cursor, is_redo: bool) -> str:
    """Return the header's words for what A will do. They end in ↕ if the arrows pick the card."""
    if cursor.target == RESERVE:
        return "Redo: deal three" if is_redo else "Deal three"
    if not cursor.card:
        are_all_kings = rank_of(min(cursor.candidates)) == KING
        return "Pick a King" if are_all_kings else "Pick a card"
    last_card = game.last_card(cursor.target)
    text = card_label(cursor.card) + " → " + (card_label(last_card) if last_card else "gap")
    return ("Redo " if is_redo else "") + text + ("↕" if cursor.is_choosing else "")


def explain(game: Scorpion, cursor: Cursor, move: int, is_sure: bool) -> str:
    """Return a hint's words, which say what the move achieves.

    `is_sure` says that the move is part of a line that is known to win.
    """
    if move == DEAL and len(cursor.targets) == 1:
        return "Only the reserve is left."
    under = game.card_under(moved_card(move))
    if move == DEAL:
        purpose = "deal the reserve"
    elif under:
        purpose = "uncover the " + card_label(under) if game.is_face_up(under) else "turn a card up"
    else:
        # A whole column moves, either onto a card or into another gap.
        purpose = "open a gap" if game.last_card(destination(move)) else "move the gap"
    return ("Hint: " if is_sure else "Only a guess: ") + purpose + "."

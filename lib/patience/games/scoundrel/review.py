"""What Scoundrel says of a game that went wrong."""

from __future__ import annotations

from engine.cards import DIAMONDS, suit_of
from engine.scoundrel import AVOID, BARE, WEAPON, action_of, played_card
from patience.ui.cards import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel


def name_of(game: Scoundrel, move: int) -> str:
    if move == AVOID:
        return "Avoid the room"
    card, action = played_card(move), action_of(move)
    if action in (BARE, WEAPON):
        return ("Fists on " if action == BARE else "Weapon on ") + label(card)
    if suit_of(card) == DIAMONDS:
        return "Equip " + label(card)
    return ("Discard " if game.has_drunk() else "Drink ") + label(card)


def blockers(game: Scoundrel) -> tuple[bytes, str]:
    """No card here blocks another."""
    return b"", ""

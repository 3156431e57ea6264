"""Scoundrel's part of "What went wrong", the screens that review a lost game.

Every game has a module like this, with the same three functions.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import AVOID, BARE, WEAPON, action_of, played_card
from patience.ui.cards import card_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel


def describe_move(game: Scoundrel, move: int) -> str:
    """Return a move in words, such as "Fists on K♠". `game` is the position before the move."""
    if move == AVOID:
        return "Avoid the room"
    card, action = played_card(move), action_of(move)
    if action in (BARE, WEAPON):
        return ("Fists on " if action == BARE else "Weapon on ") + card_label(card)
    if suit_of(card) == DIAMONDS:
        return "Equip " + card_label(card)
    # The card is a potion.
    return ("Drink " if game.health_after(move) > game.health() else "Waste ") + card_label(card)


def explain_loss(game: Scoundrel, move: int) -> str:
    """Return two lines on why a move lost. `game` is the position before the move."""
    after = game.copy()
    after.play(move)
    if not after.health():
        for other in game.legal_moves():
            if played_card(other) == played_card(move) and game.health_after(other):
                return f"With only {game.health()} health left,\nthat fight needed your weapon."
        return f"With only {game.health()} health left,\nthat fight had to kill you."
    weapon = card_label(after.weapon()) if after.weapon() else "no weapon"
    if slain := after.slain():
        weapon += f" (up to {rank_of(slain[-1]) - game.is_strict})"
    return f"{after.health()} health and {weapon}\ncould not beat the cards left."


def blockers(game: Scoundrel) -> tuple[bytes, str]:
    """Return no cards to highlight and no explanation, as Scoundrel's cards never block others."""
    return b"", ""

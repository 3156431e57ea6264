"""The picture on each of Scoundrel's cards, and the damage that a monster does.

Clubs and spades are monsters, diamonds are weapons, and hearts are potions. An Ace has rank 14.
"""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from engine.scoundrel import WEAPON, action_of, is_monster, played_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# These are the pictures for clubs, diamonds, hearts and spades, each from weakest to strongest.
_PICTURES = (
    ("slime", "goblin", "ogre", "dragon"),
    ("dagger", "sword", "axe"),
    ("vial", "flask", "elixir"),
    ("bat", "skeleton", "wraith", "demon"),
)


def picture_of(card: int) -> str:
    """Return the name of a card's picture, which is also the word for what it shows."""
    rank = rank_of(card)
    if is_monster(card):
        # The four tiers are 2 to 5, 6 to 9, 10 to Queen, and King and Ace.
        tier = (rank > 5) + (rank > 9) + (rank > 12)
    else:
        # The three tiers are 2 to 4, 5 to 7, and 8 to 10.
        tier = (rank - 2) // 3
    return _PICTURES[suit_of(card)][tier]


def damage(game: Scoundrel, move: int) -> int:
    """Return the full damage of a fight with a monster, even if the player has less health."""
    weapon_value = rank_of(game.weapon()) if action_of(move) == WEAPON else 0
    return max(0, rank_of(played_card(move)) - weapon_value)

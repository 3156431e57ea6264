"""What each of Scoundrel's cards shows, and how much it hurts."""

from __future__ import annotations

from engine.cards import rank_of, suit_of
from engine.scoundrel import WEAPON, action_of, is_monster, played_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# For each suit, its pictures from least to greatest.
_PICTURES = (
    ("slime", "goblin", "ogre", "dragon"),
    ("dagger", "sword", "axe"),
    ("vial", "flask", "elixir"),
    ("bat", "skeleton", "wraith", "demon"),
)


def picture_of(card: int) -> str:
    rank = rank_of(card)
    size = (rank > 5) + (rank > 9) + (rank > 12) if is_monster(card) else (rank - 2) // 3
    return _PICTURES[suit_of(card)][size]


def damage(game: Scoundrel, move: int) -> int:
    """Of a fight, even if there is less health than that."""
    cut = rank_of(game.weapon()) if action_of(move) == WEAPON else 0
    return max(0, rank_of(played_card(move)) - cut)

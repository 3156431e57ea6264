"""The words on Scoundrel's table: what the buttons would do with a card, and why a hint is good.

Diamonds are weapons and hearts are potions; the action TAKE plays either. The other suits are
monsters, fought with the WEAPON or BARE-handed. The move AVOID puts off the whole room, which is
the row of cards in play.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.scoundrel import AVOID, BARE, WEAPON, action_of, make_move, played_card
from patience.games.scoundrel.cards import damage
from patience.games.scoundrel.outlook import healing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# The table's bottom line has two labels. These say which of them is the one that A would do.
LEFT_SIDE, RIGHT_SIDE, NEITHER_SIDE = 0, 1, 2

REDO_BUTTON = "Ⓐ Redo: "
ROOM_IS_LOST = "☠ No way through this room"
MUST_AVOID = "☠ No way through: avoid it"

_CARDS_PLAYED_PER_ROOM = 3


def describe_actions(game: Scoundrel, move: int, button: str) -> tuple[str, str, str, int]:
    """Return the words at the foot of the table while the cursor is on this move.

    They are a note, the left label, the right label, and the side whose label A would do. That
    label starts with `button`.
    """
    card = played_card(move)
    weapon = game.weapon()
    if move == AVOID:
        if game.refusal(AVOID):
            return "", why_not_avoid(game)[0], "↕ Tracker", NEITHER_SIDE
        return (
            "",
            button + ("Avoid" if button == REDO_BUTTON else "Avoid room"),
            "↕ Tracker",
            LEFT_SIDE,
        )
    if suit_of(card) == DIAMONDS:
        return "", button + ("Swap weapon" if weapon else "Equip"), "", LEFT_SIDE
    if suit_of(card) == HEARTS:
        gain = healing(game, card)
        if not gain:
            note = "One potion per room" if game.has_drunk() else "Your health is full"
            return note, button + "Waste it", "", LEFT_SIDE
        lost = rank_of(card) - gain
        return "", f"{button}Drink +{gain}" + (f", waste {lost}" if lost else ""), "", LEFT_SIDE
    if action_of(move) == WEAPON:
        # Beside the word Redo, there is room only for the weapon's symbol.
        left = _fight_label(game, move, button + ("⚔" if button == REDO_BUTTON else "Weapon"))
        return "", left, _fight_label(game, make_move(card, BARE), "↕ Fists"), LEFT_SIDE
    armed_move = make_move(card, WEAPON)
    if game.refusal(armed_move):
        left = "Over the limit" if weapon else "No weapon"
    else:
        left = _fight_label(game, armed_move, "↕ Weapon")
    return "", left, _fight_label(game, move, button + "Fists"), RIGHT_SIDE


def why_not_avoid(game: Scoundrel) -> tuple[str, str]:
    """Return the reason why the room cannot be avoided: as a short label, and in full."""
    if not game.may_retreat:
        return "No retreat", "these rules allow no retreat"
    if not game.dungeon():
        return "Last room", "the last room can't be avoided"
    if game.to_play() < _CARDS_PLAYED_PER_ROOM:
        return "Room is begun", "you have begun this room"
    return "Just avoided", "you can't avoid twice in a row"


def _fight_label(game: Scoundrel, move: int, name: str) -> str:
    """Return a fight's name and its cost, such as "↕ Fists -9", with a skull if it kills."""
    cost = damage(game, move)
    return f"{name} {-cost}" + ("☠" if cost >= game.health() else "")


def explain(game: Scoundrel, move: int) -> str:
    """Return a hint's words, which give a plausible reason for the move that it suggests."""
    card = played_card(move)
    if move == AVOID:
        return "This room is better left for later."
    if suit_of(card) == DIAMONDS:
        return "This weapon serves you better." if game.weapon() else "Arm yourself first."
    if suit_of(card) == HEARTS:
        heals = healing(game, card)
        return "It is time to heal." if heals else "Waste it, to put off a worse card."
    if action_of(move) == WEAPON:
        return "The weapon softens this one."
    if game.refusal(make_move(card, WEAPON)):
        return "This one has to be faced."
    return "Use fists: keep the weapon sharp."

"""The words on Scoundrel's table: what the buttons would do with a card, and why a hint is good.

Diamonds are weapons and hearts are potions; the action TAKE plays either. The other suits are
monsters, fought with the WEAPON or BARE-handed. The move AVOID puts off the whole room, which is
the row of cards in play.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, HEARTS, suit_of
from engine.catalogue import title_of
from engine.scoundrel import (
    AVOID,
    BARE,
    TAKE,
    WEAPON,
    action_of,
    is_monster,
    make_move,
    played_card,
)
from patience.games.scoundrel.cards import damage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# The table's bottom line has two labels. These say which of them is the one that A would do.
LEFT_SIDE, RIGHT_SIDE, NEITHER_SIDE = range(3)

_CARDS_PLAYED_PER_ROOM = 3


def cheapest_move(game: Scoundrel, card: int) -> int:
    """Return the move that plays a card for the least health, using the weapon if it may."""
    if not is_monster(card):
        return make_move(card, TAKE)
    return make_move(card, BARE if game.refusal(make_move(card, WEAPON)) else WEAPON)


def describe_actions(game: Scoundrel, move: int) -> tuple[str, str, str, int]:
    """Return the words at the foot of the table while the cursor is on this move.

    They are a note, the left label, the right label, and the side whose label A would do.
    """
    card = played_card(move)
    weapon = game.weapon()
    if move == AVOID:
        reason = why_not_avoid(game)
        if reason:
            return title_of(reason), "", "↕ Tracker", NEITHER_SIDE
        return "Its cards will come back last", "Ⓐ Avoid room", "↕ Tracker", LEFT_SIDE
    if suit_of(card) == DIAMONDS:
        return "", "Ⓐ Swap weapon" if weapon else "Ⓐ Equip", "", LEFT_SIDE
    if suit_of(card) == HEARTS:
        gain = game.health_after(move) - game.health()
        if game.has_drunk():
            return "Only one potion works per room", "Ⓐ Discard", "", LEFT_SIDE
        note = "" if gain else "Your health is full"
        return note, f"Ⓐ Drink +{gain}", "", LEFT_SIDE
    if game.refusal(make_move(card, WEAPON)):
        weapon_label = "Over the limit" if weapon else "No weapon"
    else:
        weapon_label = _fight_label(game, move, WEAPON)
    selected_side = LEFT_SIDE if action_of(move) == WEAPON else RIGHT_SIDE
    return "", weapon_label, _fight_label(game, move, BARE), selected_side


def why_not_avoid(game: Scoundrel) -> str:
    """Return the reason why the room cannot be avoided, or an empty string if it can."""
    if not game.refusal(AVOID):
        return ""
    if not game.may_retreat:
        return "these rules allow no retreat"
    if not game.dungeon():
        return "the last room can't be avoided"
    if game.to_play() < _CARDS_PLAYED_PER_ROOM:
        return "you have begun this room"
    return "you can't avoid twice in a row"


def _fight_label(game: Scoundrel, selected_move: int, fight_action: int) -> str:
    """Return the label for fighting the selected monster by WEAPON or BARE, such as "↕ Fists -9".

    It starts with the button that makes or selects that fight, and ends in a skull if it kills.
    """
    move = make_move(played_card(selected_move), fight_action)
    button = "Ⓐ" if move == selected_move else "↕"
    name = "Weapon" if fight_action == WEAPON else "Fists"
    skull = "" if game.health_after(move) else "☠"
    return f"{button} {name} {-damage(game, move)}{skull}"


def explain(game: Scoundrel, move: int) -> str:
    """Return a hint's words, which give a plausible reason for the move that it suggests."""
    card = played_card(move)
    if move == AVOID:
        return "This room is better left for later."
    if suit_of(card) == DIAMONDS:
        return "This weapon serves you better." if game.weapon() else "Arm yourself first."
    if suit_of(card) == HEARTS:
        heals = game.health_after(move) > game.health()
        return "It is time to heal." if heals else "Waste it, to put off a worse card."
    if action_of(move) == WEAPON:
        return "The weapon softens this one."
    if game.refusal(make_move(card, WEAPON)):
        return "This one has to be faced."
    return "Use fists: keep the weapon sharp."

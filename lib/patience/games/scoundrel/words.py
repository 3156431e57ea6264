"""What Scoundrel's cards are called and would do, and what its table says."""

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

LEFT_SIDE, RIGHT_SIDE, NEITHER = range(3)


def best_way(game: Scoundrel, card: int) -> int:
    """The move that plays a card at the least cost."""
    if not is_monster(card):
        return make_move(card, TAKE)
    return make_move(card, BARE if game.refusal(make_move(card, WEAPON)) else WEAPON)


def action(game: Scoundrel, move: int) -> tuple[str, str, str, int]:
    """A note, the left and right actions, and which of the two A does."""
    card, weapon = played_card(move), game.weapon()
    if move == AVOID:
        reason = why_not_avoid(game)
        if reason:
            return title_of(reason), "", "↕ Tracker", NEITHER
        return "Its cards will come back last", "Ⓐ Avoid room", "↕ Tracker", LEFT_SIDE
    if suit_of(card) == DIAMONDS:
        return "", "Ⓐ Swap weapon" if weapon else "Ⓐ Equip", "", LEFT_SIDE
    if suit_of(card) == HEARTS:
        gain = game.health_after(move) - game.health()
        if game.has_drunk():
            return "Only one potion works per room", "Ⓐ Discard", "", LEFT_SIDE
        return "" if gain else "Your health is full", f"Ⓐ Drink +{gain}", "", LEFT_SIDE
    left = "Over the limit" if weapon else "No weapon"
    if not game.refusal(make_move(card, WEAPON)):
        left = _cost(game, move, WEAPON)
    return (
        "",
        left,
        _cost(game, move, BARE),
        LEFT_SIDE if action_of(move) == WEAPON else RIGHT_SIDE,
    )


def why_not_avoid(game: Scoundrel) -> str:
    if not game.refusal(AVOID):
        return ""
    if not game.may_retreat:
        return "these rules allow no retreat"
    if not game.dungeon():
        return "the last room can't be avoided"
    return "you have begun this room" if game.to_play() < 3 else "you can't avoid twice in a row"


def _cost(game: Scoundrel, chosen: int, way: int) -> str:
    move = make_move(played_card(chosen), way)
    symbol, name = "Ⓐ" if move == chosen else "↕", "Weapon" if way == WEAPON else "Fists"
    end = "" if game.health_after(move) else "☠"
    return f"{symbol} {name} {-damage(game, move)}{end}"


def explain(game: Scoundrel, move: int) -> str:
    """What a move is good for."""
    card = played_card(move)
    if move == AVOID:
        return "This room is better left for later."
    if suit_of(card) == DIAMONDS:
        return "This weapon serves you better." if game.weapon() else "Arm yourself first."
    if suit_of(card) == HEARTS:
        works = game.health_after(move) > game.health()
        return "It is time to heal." if works else "Waste it, to put off a worse card."
    if action_of(move) == WEAPON:
        return "The weapon softens this one."
    if game.refusal(make_move(card, WEAPON)):
        return "This one has to be faced."
    return "Use fists: keep the weapon sharp."

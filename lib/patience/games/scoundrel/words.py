"""What Scoundrel's table says."""

from __future__ import annotations

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.catalogue import title_of
from engine.scoundrel import AVOID, BARE, WEAPON, action_of, make_move, played_card
from patience.games.scoundrel.room import picture_of
from patience.ui.cards import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel


def action(game: Scoundrel, move: int) -> tuple[str, str, str, str, int]:
    """A name and a note, the left and right actions, and which of the two A does."""
    card = played_card(move)
    if move == AVOID:
        reason = game.refusal(AVOID)
        if reason:
            return title_of(reason), "", "Cannot avoid", "↕ Tracker", -1
        return "Leave this room until last", "", "Ⓐ Avoid", "↕ Tracker", 0
    name, note = title_of(picture_of(card)), f"Play {game.to_play()} more here"
    weapon = game.weapon()
    if suit_of(card) == DIAMONDS:
        return name, note, "Ⓐ Equip", "drops your " + label(weapon) if weapon else "", 0
    if suit_of(card) == HEARTS:
        if game.has_drunk():
            return name, note, "Ⓐ Discard", "one a room", 0
        return name, note, f"Ⓐ Drink +{game.health_after(move) - game.health()}", "", 0
    left = "Weapon worn" if weapon else "No weapon"
    if not game.refusal(make_move(card, WEAPON)):
        left = _cost(game, move, WEAPON, rank_of(card) - rank_of(weapon))
    return (
        name,
        note,
        left,
        _cost(game, move, BARE, rank_of(card)),
        0 if action_of(move) == WEAPON else 1,
    )


def _cost(game: Scoundrel, chosen: int, way: int, damage: int) -> str:
    move = make_move(played_card(chosen), way)
    symbol, name = "Ⓐ" if move == chosen else "↕", "Weapon" if way == WEAPON else "Fists"
    end = "" if game.health_after(move) else "☠"
    return f"{symbol} {name} {-max(0, damage)}{end}"


def explain(game: Scoundrel, move: int) -> str:
    """What a move is good for."""
    card = played_card(move)
    if move == AVOID:
        return "This room is better left for later."
    if suit_of(card) == DIAMONDS:
        return "This weapon serves you better." if game.weapon() else "Arm yourself first."
    if suit_of(card) == HEARTS:
        works = game.health_after(move) > game.health()
        return "It is time to heal." if works else "Spend this, to spare a worse card."
    if action_of(move) == WEAPON:
        return "The weapon softens this one."
    if game.refusal(make_move(card, WEAPON)):
        return "This one has to be faced."
    return "Use fists: keep the weapon sharp."

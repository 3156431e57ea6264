"""Judges the room, which is the row of cards in play, from only what the player can see.

Diamonds are weapons, hearts are potions, and the other suits are monsters. A weapon's limit is the
value of the strongest monster that it may fight.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.game import NO_MOVE
from engine.scoundrel import AVOID, BARE, SLOTS, TAKE, WEAPON, is_monster, make_move, played_card
from patience.games.scoundrel.cards import damage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

_FRESH_LIMIT = 14

# These are the kinds of move, from the safest to have under the cursor to the most dangerous.
_STRONGER_WEAPON = 0
_HARMLESS = 1  # This is a potion that heals in full, or a fight for 0 that spoils no other.
_SMALL_GAIN = 2  # This is a potion that heals in part, or a weaker weapon that is fresher.
# A wasted potion comes before a retreat, because undoing it is free. A retreat shows new cards.
_WASTED_POTION = 3
_RETREAT = 4
# This swaps for a worse weapon, or wears the weapon so that it cannot fight another monster here.
_SPOILS_WEAPON = 5
# This stands for any move that costs no health, if the player wants to try something else.
_UNWANTED = 6
_COSTLY_FIGHT = 7
_UNWANTED_COSTLY_FIGHT = 8
_DEADLY_FIGHT = 9


def weapon_limit(game: Scoundrel) -> int:
    """Return the limit of the player's weapon, or 0 if there is no weapon."""
    if slain := game.slain():
        return rank_of(slain[-1]) - game.is_strict
    return _FRESH_LIMIT if game.weapon() else 0


def cheapest_moves(game: Scoundrel) -> list[int]:
    """Return the move that plays each slot's card for the least health. NO_MOVE marks no card."""
    limit = weapon_limit(game)
    moves = []
    for card in game.room():
        action = TAKE if not is_monster(card) else WEAPON if rank_of(card) <= limit else BARE
        moves.append(make_move(card, action) if card else NO_MOVE)
    return moves


def starting_move(
    game: Scoundrel, moves: list[int], slot_played: int | None, is_fatal: bool, move_to_avoid: int
) -> int:
    """Return the move on which the cursor starts, given `cheapest_moves` and `is_room_fatal`.

    If a card of this room has just left `slot_played`, it is the next card that does not kill, so
    that a player can press ahead. Otherwise it is the safest move, passing over `move_to_avoid`
    unless that would lead to a move that is more harmful.
    """
    if slot_played is not None:
        for step in range(1, SLOTS):
            move = moves[(slot_played + step) % SLOTS]
            if move and game.health_after(move):
                return move
    if not game.refusal(AVOID):
        moves = [AVOID] if is_fatal else moves + [AVOID]
    limit = weapon_limit(game)
    risks = [_risk(game, limit, move, move == move_to_avoid) for move in moves if move]
    return min(risks)[-1] if risks else AVOID


def healing(game: Scoundrel, potion: int) -> int:
    """Return the health that a potion would give. Only the first potion of a room gives any."""
    return 0 if game.has_drunk() else min(rank_of(potion), game.most_health - game.health())


def _risk(game: Scoundrel, limit: int, move: int, is_unwanted: bool) -> tuple[int, int, int]:
    """Return a key that sorts legal moves from the safest to the most dangerous.

    It is the kind of move, then an order within that kind, and last the move itself.
    """
    card = played_card(move)
    value = rank_of(card)
    if move == AVOID:
        kind = _RETREAT
    elif suit_of(card) == DIAMONDS:
        if value > rank_of(game.weapon()):
            kind = _STRONGER_WEAPON
        else:
            # A weaker weapon loses nothing if it slays unhurt all that the old one may fight.
            kind = _SMALL_GAIN if value >= limit else _SPOILS_WEAPON
    elif suit_of(card) == HEARTS:
        gain = healing(game, card)
        kind = _HARMLESS if gain == value else _SMALL_GAIN if gain else _WASTED_POTION
    elif cost := damage(game, move):
        kind = _UNWANTED_COSTLY_FIGHT if is_unwanted else _COSTLY_FIGHT
        return _DEADLY_FIGHT if cost >= game.health() else kind, cost, move
    else:
        kind = _HARMLESS
        for other in game.room():
            if value < rank_of(other) <= limit and is_monster(other):
                kind = _SPOILS_WEAPON
    # A potion that is wasted should be the smallest. In any other kind, the highest card is best.
    return _UNWANTED if is_unwanted else kind, value if kind == _WASTED_POTION else -value, move


def is_room_fatal(game: Scoundrel) -> bool:
    """Return whether a living player must die by playing on in this room, without avoiding it."""
    health = game.health()
    cards = [card for card in game.room() if card]
    if not health or health > sum([rank_of(card) for card in cards if is_monster(card)]):
        return False
    left_over = len(cards) - game.to_play()

    def survives(
        cards: list[int], end: int, health: int, heals_to: int, weapon: int, limit: int
    ) -> bool:
        """Return whether the room can be finished from these cards, which rise in rank.

        A potion heals up to `heals_to`, which is 0 once one has been drunk. Fights in a row are
        best taken from the strongest monster down, as that wears the weapon least. So `end` is the
        index of the monster just fought, and only those before it are tried. After a potion or a
        weapon it is past the last card, and any monster may come next.
        """
        count = len(cards)
        if health <= 0 or count == left_over:
            return health > 0
        for index in range(count):
            value, suit = rank_of(cards[index]), suit_of(cards[index])
            rest = cards[:index] + cards[index + 1 :]
            if suit == DIAMONDS:
                if survives(rest, count, health, heals_to, value, _FRESH_LIMIT):
                    return True
            elif suit == HEARTS:
                healed = max(health, min(health + value, heals_to))
                if survives(rest, count, healed, 0, weapon, limit):
                    return True
            elif index < end:
                hurt, worn = health - max(0, value - weapon), value - game.is_strict
                if value <= limit and survives(rest, index, hurt, heals_to, weapon, worn):
                    return True
                if survives(rest, index, health - value, heals_to, weapon, limit):
                    return True
        return False

    heals_to = 0 if game.has_drunk() else game.most_health
    weapon = rank_of(game.weapon())
    return not survives(sorted(cards), len(cards), health, heals_to, weapon, weapon_limit(game))

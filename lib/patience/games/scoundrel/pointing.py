"""Says what the pointer does at Scoundrel's table. Only POINTER blocks import this module.

A click on a card plays it for the cost that its foot shows. If that is a fight with the weapon, a
button under the card fights with fists instead. A card may also be dragged below the room: a
monster goes to the left for the weapon, or to the right for fists.
"""

from __future__ import annotations

from engine.cards import HEARTS, suit_of
from engine.scoundrel import AVOID, BARE, TAKE, WEAPON, action_of, make_move, played_card
from patience.games.scoundrel import layout
from patience.games.scoundrel.cards import damage
from patience.games.scoundrel.layout import CARD_HEIGHT, CARD_WIDTH, PILES_Y, ROOM_Y
from patience.games.scoundrel.room import FACE_HEIGHT, slot_x
from patience.ui.cards import SMALL_CARD_SIZE
from patience.ui.surface import HEIGHT, WIDTH
from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.games.table import Table
    from patience.hardware.events import Box

_BELOW_ROOM = ROOM_Y + CARD_HEIGHT
# The button for fists hangs from a card's foot, and is this much wider on each side.
_FISTS_HEIGHT, _FISTS_OVERHANG = 7, 2
_DUNGEON_BOX = layout.DUNGEON_X, PILES_Y, CARD_WIDTH, SMALL_CARD_SIZE
_ACTION_BOX = 0, layout.ACTIONS_Y, WIDTH // 2, HEIGHT - layout.ACTIONS_Y
TRACKER_BOX = WIDTH - 36, layout.ACTIONS_Y + 1, 35, 9

# A drop has an area in which it takes the card, and a smaller box that is outlined.
_SPLIT_X = layout.AVOIDED_X - 2
_LOWER_AREA = 0, _BELOW_ROOM, WIDTH, HEIGHT - _BELOW_ROOM
_WEAPON_AREA = 0, _BELOW_ROOM, _SPLIT_X, HEIGHT - _BELOW_ROOM
_FISTS_AREA = _SPLIT_X, _BELOW_ROOM, WIDTH - _SPLIT_X, HEIGHT - _BELOW_ROOM
_HEALTH_AREA = 0, 0, WIDTH, ROOM_Y
_WEAPON_BOX = layout.WEAPON_X, PILES_Y, _SPLIT_X - layout.WEAPON_X - 3, SMALL_CARD_SIZE
_FISTS_BOX = layout.AVOIDED_X, PILES_Y, WIDTH - layout.AVOIDED_X - 5, SMALL_CARD_SIZE
_PILES_BOX = layout.WEAPON_X, PILES_Y, WIDTH - layout.WEAPON_X - 5, SMALL_CARD_SIZE


def room_targets(table: Table, game: Scoundrel, moves: list[int]) -> list[Target]:
    """List the room's targets and the dungeon. `moves` has each slot's cheapest move, if any."""
    targets = []
    for slot, move in enumerate(moves):
        if not move:
            continue
        card, x = played_card(move), slot_x(slot)
        target = table.move_target(f"card {card}", (x, ROOM_Y, CARD_WIDTH, CARD_HEIGHT), move)
        # The foot stays behind, since it gives the cost of only one of the ways to fight.
        target.carried = x, ROOM_Y, CARD_WIDTH, FACE_HEIGHT
        target.drops = _drops(table, game, move)
        targets.append(target)
        if action_of(move) == WEAPON and table.context.uses_mouse:
            bare = make_move(card, BARE)
            box = x - _FISTS_OVERHANG, _BELOW_ROOM, CARD_WIDTH + 2 * _FISTS_OVERHANG, _FISTS_HEIGHT
            fists = table.move_target(f"fists {card}", box, bare)
            targets.append(fists.labelled(f"FISTS {-damage(game, bare)}"))
    if table.hinted_move:
        # The footer names the hinted move.
        targets.append(Target("hint", _ACTION_BOX, bind(table.try_move, table.hinted_move)))
    dungeon = table.move_target("dungeon", _DUNGEON_BOX, AVOID)
    return targets + [dungeon.plain() if game.refusal(AVOID) else dungeon]


def _drops(table: Table, game: Scoundrel, cheapest_move: int) -> list[Target]:
    """List the places where a card may be let go, and any where it would be refused."""

    def drop(move: int, area: Box, outline: Box | None, label: str) -> Target:
        target = table.move_target(f"drop {move} {area}", area, move).labelled(label)
        target.outline = outline
        return target

    def fight(move: int, area: Box, outline: Box, name: str) -> Target:
        skull = "" if game.health_after(move) else " ☠"
        return drop(move, area, outline, f"{name} {-damage(game, move)}{skull}")

    card = played_card(cheapest_move)
    if suit_of(card) == HEARTS:
        return [
            drop(cheapest_move, _LOWER_AREA, _PILES_BOX, "Drink"),
            drop(cheapest_move, _HEALTH_AREA, None, ""),
        ]
    if action_of(cheapest_move) == TAKE:
        return [drop(cheapest_move, _LOWER_AREA, _WEAPON_BOX, "Equip")]
    if action_of(cheapest_move) == WEAPON:
        armed = fight(cheapest_move, _WEAPON_AREA, _WEAPON_BOX, "Weapon")
    else:
        reason = "your weapon can't slay it now" if game.weapon() else "you have no weapon"
        armed = Target("refusal", _WEAPON_AREA, bind(table.context.refuse, reason))
    return [armed, fight(make_move(card, BARE), _FISTS_AREA, _FISTS_BOX, "Fists")]

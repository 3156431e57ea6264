"""Draws the room's large cards, the cursor, and the motion of a move."""

from __future__ import annotations

from micropython import const

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import AVOID, SLOTS, WEAPON, action_of, is_monster, played_card
from patience.art import DUNGEON, GOLD, INK, PAPER, RED, SUITS
from patience.canvas import CENTRE, RIGHT
from patience.cards import RANKS, SIZE
from patience.screens import motion
from patience.screens.scoundrel import view
from patience.screens.screen import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.screens.scoundrel.table import ScoundrelTable

_TOP = const(19)
_HEIGHT = const(49)
_CAPTION = const(8)  # its height

# For each suit, its pictures from least to greatest. Bytes split faster than a string.
_PICTURES = b"slime goblin ogre dragon|dagger sword axe|vial flask elixir|bat skeleton wraith demon"


def picture_of(card: int) -> str:
    rank = rank_of(card)
    size = (rank > 5) + (rank > 9) + (rank > 12) if is_monster(card) else (rank - 2) // 3
    return _PICTURES.split(b"|")[suit_of(card)].split()[size].decode()


def draw_slot(table: ScoundrelTable, slot: int, card: int, warning: str) -> None:
    canvas, x, width = table.canvas, view.slot_x(slot), view.CARD_WIDTH
    if table.changed(slot, card):
        canvas.fill(x, _TOP, width, _HEIGHT - _CAPTION, PAPER if card else DUNGEON)
        if card:
            colour = canvas.suit_colours[suit_of(card)]
            canvas.text(x + 3, _TOP + 3, RANKS[rank_of(card)], colour, canvas.big)
            canvas.text(x + width - 3, _TOP + 3, SUITS[suit_of(card)], colour, canvas.big, RIGHT)
            canvas.picture(x + width // 2 + 1, _TOP + 28, picture_of(card))
    if table.changed(SLOTS + slot, (card, warning)):
        y = _TOP + _HEIGHT - _CAPTION
        canvas.fill(x, y, width, _CAPTION, RED if warning else PAPER if card else DUNGEON)
        if card:
            text = (
                "HITS " if is_monster(card) else "CUTS " if suit_of(card) == DIAMONDS else "HEALS "
            )
            text = warning or text + str(rank_of(card))
            canvas.text(
                x + width // 2, y + 1, text, PAPER if warning else INK, canvas.small, CENTRE
            )


def draw_cursor(table: ScoundrelTable, stop: int) -> None:
    """Move the frame to a stop; -1 takes it away."""
    if table.changed("cursor", stop):
        for slot, colour in ((table.framed, DUNGEON), (stop, GOLD)):
            if slot >= 0:
                y, height = (view.GEAR_Y, SIZE) if slot == SLOTS else (_TOP, _HEIGHT)
                x, width = view.slot_x(slot), view.CARD_WIDTH
                table.canvas.frame(x - 2, y - 2, width + 4, height + 4, colour)
        table.framed = stop


def show_move(table: ScoundrelTable, move: int) -> Iterator[int]:
    before = table.before
    for slot, card in enumerate(before.room()):
        if move == AVOID:
            to_x = view.slot_x(SLOTS) + 6
        elif card != played_card(move):
            continue
        elif action_of(move) == WEAPON:
            to_x = view.slain_x(len(before.slain()))
        else:
            to_x = view.WEAPON_X if suit_of(card) == DIAMONDS else view.WASTE_X
        x, wait = view.slot_x(slot) + 6, 10 if move == AVOID else 20
        yield from motion.fly(table.canvas, card, x, _TOP + 14, to_x, view.GEAR_Y, wait)
    yield DRAW
    change = table.game.health() - before.health()
    if change:
        yield from motion.float_number(table.canvas, 10, 14, change)

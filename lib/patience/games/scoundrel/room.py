"""Draws the room's large cards, the cursor, and the motion of a move."""

from __future__ import annotations

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import AVOID, SLOTS, WEAPON, action_of, is_monster, played_card
from patience.games.scoundrel import view
from patience.ui import motion
from patience.ui.art import DUNGEON, GOLD, INK, PAPER, RED, SUITS
from patience.ui.cards import RANKS, SIZE
from patience.ui.screen import DRAW
from patience.ui.surface import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.ui.canvas import Canvas
    from patience.ui.cells import Cell

_TOP = 19
_HEIGHT = 49
_CAPTION = 8  # its height

# For each suit, its pictures from least to greatest. Bytes split faster than a string.
_PICTURES = b"slime goblin ogre dragon|dagger sword axe|vial flask elixir|bat skeleton wraith demon"


def picture_of(card: int) -> str:
    rank = rank_of(card)
    size = (rank > 5) + (rank > 9) + (rank > 12) if is_monster(card) else (rank - 2) // 3
    return _PICTURES.split(b"|")[suit_of(card)].split()[size].decode()


def draw_slot(canvas: Canvas, cells: list[Cell], slot: int, card: int, warning: str) -> None:
    x, width = view.slot_x(slot), view.CARD_WIDTH
    if cells[slot].changed(card):
        canvas.fill(x, _TOP, width, _HEIGHT - _CAPTION, PAPER if card else DUNGEON)
        if card:
            colour = canvas.pens.suit_colours[suit_of(card)]
            canvas.text(x + 3, _TOP + 3, RANKS[rank_of(card)], colour, canvas.pens.big)
            canvas.text(
                x + width - 3, _TOP + 3, SUITS[suit_of(card)], colour, canvas.pens.big, RIGHT
            )
            canvas.picture(x + width // 2 + 1, _TOP + 28, picture_of(card))
    if cells[SLOTS + slot].changed((card, warning)):
        y = _TOP + _HEIGHT - _CAPTION
        canvas.fill(x, y, width, _CAPTION, RED if warning else PAPER if card else DUNGEON)
        if card:
            text = (
                "HITS " if is_monster(card) else "CUTS " if suit_of(card) == DIAMONDS else "HEALS "
            )
            text = warning or text + str(rank_of(card))
            canvas.text(
                x + width // 2, y + 1, text, PAPER if warning else INK, canvas.pens.small, CENTRE
            )


def draw_cursor(canvas: Canvas, framed: int, stop: int) -> None:
    """Move the frame to a stop; -1 takes it away."""
    if stop != framed:
        for slot, colour in ((framed, DUNGEON), (stop, GOLD)):
            if slot >= 0:
                y, height = (view.GEAR_Y, SIZE) if slot == SLOTS else (_TOP, _HEIGHT)
                x, width = view.slot_x(slot), view.CARD_WIDTH
                canvas.frame(x - 2, y - 2, width + 4, height + 4, colour)


def show_move(canvas: Canvas, before: Scoundrel, game: Scoundrel, move: int) -> Iterator[int]:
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
        yield from motion.fly(canvas, card, x, _TOP + 14, to_x, view.GEAR_Y, wait)
    yield DRAW
    change = game.health() - before.health()
    if change:
        yield from motion.float_number(canvas, 10, 14, change)

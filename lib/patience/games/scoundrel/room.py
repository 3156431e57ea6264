"""Draws Scoundrel's room, which is the row of up to four large cards in play, and the cursor.

Each card has a face, with its rank, suit and picture, and below that a coloured band that says what
playing it would do. Diamonds are weapons, hearts are potions, and the other suits are monsters.

The cursor is a frame round its target: a slot of the room, or the dungeon, which is numbered SLOTS.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import SLOTS, TAKE, WEAPON, action_of
from patience.games.scoundrel import layout, words
from patience.games.scoundrel.cards import damage, picture_of
from patience.games.scoundrel.layout import CARD_HEIGHT, CARD_WIDTH, ROOM_Y
from patience.ui.art import BLUE, DUNGEON, GOLD, GREEN, GREY, INK, PAPER, RED, SLATE, SUITS
from patience.ui.cards import RANKS, SMALL_CARD_SIZE
from patience.ui.cells import make_cells
from patience.ui.surface import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.ui.surface import Surface

# This stands for the cursor's target while no cursor is shown.
NO_TARGET = -1

_BAND_HEIGHT = 9
_FACE_HEIGHT = CARD_HEIGHT - _BAND_HEIGHT
_BAND_Y = ROOM_Y + _FACE_HEIGHT
_PICTURE_CENTRE_Y = ROOM_Y + 24
_FRAME_THICKNESS = 2


def slot_x(slot: int) -> int:
    """Return the x of a slot's left edge. The dungeon lies below the last slot, at the same x."""
    return layout.ROOM_X + layout.SLOT_PITCH * min(slot, SLOTS - 1)


def band(game: Scoundrel, card: int) -> tuple[str, int, int]:
    """Return the text at the foot of a card, the text's colour, and the background's colour.

    A monster shows the damage of the cheapest way to fight it, with a skull if that would kill.
    """
    if not game.health():
        return "", INK, PAPER
    if suit_of(card) == DIAMONDS:
        return f"Cuts {rank_of(card)}", INK, PAPER
    move = words.cheapest_move(game, card)
    if action_of(move) != TAKE:
        # The card is a monster.
        uses_weapon = action_of(move) == WEAPON
        text = ("⚔ " if uses_weapon else "") + str(-damage(game, move))
        if not game.health_after(move):
            return text + ("☠" if uses_weapon else " ☠"), PAPER, RED
        return text, PAPER, BLUE if uses_weapon else SLATE
    # The card is a potion, and only the first potion of a room heals.
    if game.has_drunk():
        return "No use", INK, GREY
    gain = game.health_after(move) - game.health()
    return (f"♥ +{gain}", PAPER, GREEN) if gain else ("Full", GREEN, PAPER)


class Room:
    """Draws the cards and the cursor, and remembers them so as to redraw only what changes."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._framed_target = NO_TARGET
        self._faces, self._bands = make_cells(SLOTS), make_cells(SLOTS)

    def draw(self, game: Scoundrel, cards: bytearray) -> None:
        """Draw the faces and bands that have changed. `cards` has a card or 0 for each slot."""
        canvas = self._canvas
        style = canvas.style
        for slot, card in enumerate(cards):
            x = slot_x(slot)
            if self._faces[slot].changed(card):
                canvas.fill(x, ROOM_Y, CARD_WIDTH, _FACE_HEIGHT, PAPER if card else DUNGEON)
                if card:
                    suit = suit_of(card)
                    colour = style.suit_colours[suit]
                    right = x + CARD_WIDTH - 2
                    canvas.text(x + 2, ROOM_Y + 1, RANKS[rank_of(card)], colour, style.big)
                    canvas.text(right, ROOM_Y + 1, SUITS[suit], colour, style.big, RIGHT)
                    canvas.picture(x + CARD_WIDTH // 2 + 1, _PICTURE_CENTRE_Y, picture_of(card))
            appearance = band(game, card) if card else ("", INK, DUNGEON)
            if self._bands[slot].changed(appearance):
                text, text_colour, background = appearance
                canvas.fill(x, _BAND_Y, CARD_WIDTH, _BAND_HEIGHT, background)
                canvas.text(x + CARD_WIDTH // 2, _BAND_Y + 1, text, text_colour, None, CENTRE)

    def draw_cursor(self, new_target: int) -> None:
        """Move the cursor's frame to a slot or to the dungeon, or remove it for NO_TARGET."""
        if new_target == self._framed_target:
            return
        # The old frame is erased by drawing it in the table's colour, which is DUNGEON.
        for target, colour in ((self._framed_target, DUNGEON), (new_target, GOLD)):
            if target != NO_TARGET:
                y, height = (
                    (layout.PILES_Y, SMALL_CARD_SIZE) if target == SLOTS else (ROOM_Y, CARD_HEIGHT)
                )
                self._canvas.frame(
                    slot_x(target) - _FRAME_THICKNESS,
                    y - _FRAME_THICKNESS,
                    CARD_WIDTH + 2 * _FRAME_THICKNESS,
                    height + 2 * _FRAME_THICKNESS,
                    colour,
                )
        self._framed_target = new_target

"""Draws Scoundrel's room, which is the row of up to four large cards in play, and the cursor.

Each card has a face, with its rank, suit and picture, and below that a coloured band that says what
playing it would do. Diamonds are weapons, hearts are potions, and the other suits are monsters.

The cursor is a frame round its target: a slot of the room, or the dungeon, which is numbered SLOTS.
"""

from __future__ import annotations

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import SLOTS, TAKE, WEAPON, action_of, played_card
from patience.games.scoundrel import layout
from patience.games.scoundrel.cards import damage, picture_of
from patience.games.scoundrel.layout import CARD_HEIGHT, CARD_WIDTH, ROOM_Y
from patience.games.scoundrel.outlook import healing
from patience.ui.art import BLUE, DUNGEON, GOLD, GREEN, GREY, INK, PAPER, RED, SLATE, SUITS
from patience.ui.cards import RANKS, SMALL_CARD_SIZE
from patience.ui.surface import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.ui.surface import Surface

# This stands for the cursor's target while no cursor is shown.
NO_TARGET = -1

_BAND_HEIGHT = 9
FACE_HEIGHT = CARD_HEIGHT - _BAND_HEIGHT
_BAND_Y = ROOM_Y + FACE_HEIGHT
_PICTURE_CENTRE_Y = ROOM_Y + 24
_FRAME_THICKNESS = 2


def slot_x(slot: int) -> int:
    """Return the x of a slot's left edge. The dungeon lies below the last slot, at the same x."""
    return layout.ROOM_X + layout.SLOT_PITCH * min(slot, SLOTS - 1)


def band(game: Scoundrel, move: int) -> tuple[str, int, int]:
    """Return the text at the foot of a card, the text's colour, and the background's colour.

    `move` is the cheapest way to play the card. A fight that would kill has a skull.
    """
    card, health = played_card(move), game.health()
    if not health:
        return "", INK, PAPER
    if action_of(move) != TAKE:
        uses_weapon, cost = action_of(move) == WEAPON, damage(game, move)
        text = ("⚔ " if uses_weapon else "") + str(-cost)
        if cost >= health:
            return text + ("☠" if uses_weapon else " ☠"), PAPER, RED
        return text, PAPER, BLUE if uses_weapon else SLATE
    if suit_of(card) == DIAMONDS:
        return f"Cuts {rank_of(card)}", INK, PAPER
    gain = healing(game, card)
    return (f"♥ +{gain}", PAPER, GREEN) if gain else ("Wasted", INK, GREY)


class Room:
    """Draws the cards and the cursor, and remembers them so as to redraw only what changes."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._framed_target = NO_TARGET
        # These hold each slot's card, or 0, and its band, as they were last drawn.
        self.cards = bytearray(SLOTS)
        self._bands: list[object] = [None] * SLOTS

    def draw(self, game: Scoundrel, moves: list[int], target: int) -> None:
        """Draw the cards that have changed. `moves` has each slot's cheapest move, or NO_MOVE.

        If the cursor is coming to one of them, which is `target`, it is drawn with that card.
        """
        canvas = self._canvas
        style, first_slot = canvas.style, self._framed_target
        # The cursor's old card comes first, so that its frame is sent with it too.
        for step in range(SLOTS):
            slot = (first_slot + step) % SLOTS
            move = moves[slot]
            x, card, old_card = slot_x(slot), played_card(move), self.cards[slot]
            self.cards[slot] = card
            if not card:
                self._bands[slot] = None
                if old_card:
                    self._mark_card(slot, target)
                    canvas.fill_inside(x, ROOM_Y, CARD_WIDTH, CARD_HEIGHT, DUNGEON)
                continue
            appearance = band(game, move)
            is_new_band = appearance != self._bands[slot]
            if card != old_card:
                suit = suit_of(card)
                colour = style.suit_colours[suit]
                self._mark_card(slot, target, is_new_band)
                canvas.fill_inside(x, ROOM_Y, CARD_WIDTH, FACE_HEIGHT, PAPER)
                canvas.text(x + 2, ROOM_Y + 1, RANKS[rank_of(card)], colour, style.big)
                canvas.text(x + CARD_WIDTH - 2, ROOM_Y + 1, SUITS[suit], colour, style.big, RIGHT)
                canvas.picture(x + CARD_WIDTH // 2 + 1, _PICTURE_CENTRE_Y, picture_of(card))
            if is_new_band:
                self._bands[slot] = appearance
                text, text_colour, background = appearance
                canvas.fill(x, _BAND_Y, CARD_WIDTH, _BAND_HEIGHT, background)
                canvas.text(x + CARD_WIDTH // 2, _BAND_Y + 1, text, text_colour, None, CENTRE)

    def draw_cursor(self, target: int) -> None:
        """Move the cursor's frame to a slot or to the dungeon, or remove it for NO_TARGET."""
        if target != self._framed_target:
            self._frame(self._framed_target, DUNGEON)
            self._frame(target, GOLD)

    def _frame(self, target: int, colour: int) -> None:
        """Draw the cursor's frame in GOLD, or erase it with the table's colour, DUNGEON."""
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
        self._framed_target = target if colour == GOLD else NO_TARGET

    def _mark_card(self, slot: int, target: int, has_new_band: bool = True) -> None:
        """Mark a card as about to be drawn. A frame that comes or goes here is sent with it."""
        canvas, x = self._canvas, slot_x(slot)
        if (slot == target) == (slot == self._framed_target):
            height = CARD_HEIGHT if has_new_band else FACE_HEIGHT
            canvas.mark_dirty(x, ROOM_Y, x + CARD_WIDTH, ROOM_Y + height)
            return
        if slot == target:
            self._frame(self._framed_target, DUNGEON)
        canvas.mark_dirty(
            x - _FRAME_THICKNESS,
            ROOM_Y - _FRAME_THICKNESS,
            x + CARD_WIDTH + _FRAME_THICKNESS,
            ROOM_Y + CARD_HEIGHT + _FRAME_THICKNESS,
        )
        self._frame(slot, GOLD if slot == target else DUNGEON)

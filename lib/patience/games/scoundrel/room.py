"""Draws Scoundrel's room, which is the row of up to four large cards in play, and the cursor.

Each card has a face, with its rank, suit and picture, and below that a coloured band that says what
playing it would do. Diamonds are weapons, hearts are potions, and the other suits are monsters.

The cursor is a frame round its target: a slot of the room, or the dungeon, which is numbered SLOTS.
"""

from __future__ import annotations

from bitmaptools import blit

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import SLOTS, TAKE, WEAPON, action_of, played_card
from patience.games.scoundrel import layout
from patience.games.scoundrel.cards import damage, picture_of
from patience.games.scoundrel.layout import CARD_HEIGHT, CARD_WIDTH, ROOM_Y
from patience.games.scoundrel.outlook import healing
from patience.ui.art import BLUE, DUNGEON, GOLD, GREEN, GREY, INK, PAPER, RED, SLATE, SUITS
from patience.ui.cards import RANKS, SMALL_CARD_SIZE
from patience.ui.surface import CENTRE, RIGHT, Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# This stands for the cursor's target while no cursor is shown.
NO_TARGET = -1

_BAND_HEIGHT = 9
FACE_HEIGHT = CARD_HEIGHT - _BAND_HEIGHT
_BAND_Y = ROOM_Y + FACE_HEIGHT
_FRAME_THICKNESS = 2

# A face's design is its rank, suit and picture. It has a margin of paper above it and at each side.
_SIDE_MARGIN, _TOP_MARGIN = 2, 1
_DESIGN_WIDTH, _DESIGN_HEIGHT = CARD_WIDTH - 2 * _SIDE_MARGIN, FACE_HEIGHT - _TOP_MARGIN
_DESIGN_Y = ROOM_Y + _TOP_MARGIN
_PICTURE_CENTRE_X, _PICTURE_CENTRE_Y = 15, 23  # These are distances from the design's corner.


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
        text = f"⚔ {-cost}" if uses_weapon else str(-cost)
        if cost >= health:
            return text + ("☠" if uses_weapon else " ☠"), PAPER, RED
        return text, PAPER, BLUE if uses_weapon else SLATE
    if suit_of(card) == DIAMONDS:
        return f"Cuts {rank_of(card)}", INK, PAPER
    gain = healing(game, card)
    return (f"♥ +{gain}", PAPER, GREEN) if gain else ("Wasted", INK, GREY)


def _draw_design(surface: Surface, x: int, y: int, card: int) -> None:
    """Draw a card's rank, suit and picture, on paper that hides whatever was there."""
    style, suit = surface.style, suit_of(card)
    colour = style.suit_colours[suit]
    surface.fill_inside(x, y, _DESIGN_WIDTH, _DESIGN_HEIGHT, PAPER)
    surface.text(x, y, RANKS[rank_of(card)], colour, style.big)
    surface.text(x + _DESIGN_WIDTH, y, SUITS[suit], colour, style.big, RIGHT)
    surface.picture(x + _PICTURE_CENTRE_X, y + _PICTURE_CENTRE_Y, picture_of(card))


class Room:
    """Draws the cards and the cursor, and remembers them so as to redraw only what changes.

    Drawing a design takes several times as long as copying one. So between presses, the designs of
    the cards that come next are prepared out of sight. Each has a small surface of its own, because
    a heap that has been in use for long may have no block large enough for all four.
    """

    _is_prepared = False

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._framed_target = NO_TARGET
        # These hold each slot's card, or 0, and its band, as they were last drawn.
        self.cards = bytearray(SLOTS)
        self._bands: list[object] = [None] * SLOTS
        self._designs: list[Surface] = []
        self._prepared_cards = [0] * SLOTS

    def prepare(self, game: Scoundrel) -> bool:
        """Draw one more of the coming cards' designs. Return whether any was still missing."""
        if self._is_prepared:
            return False
        for place, card in enumerate(game.dungeon()[:SLOTS]):
            if card != self._prepared_cards[place]:
                if place == len(self._designs):
                    self._designs.append(Surface(_DESIGN_WIDTH, _DESIGN_HEIGHT, self._canvas.style))
                self._prepared_cards[place] = card
                _draw_design(self._designs[place], 0, 0, card)
                return True
        self._is_prepared = True
        return False

    def draw(self, game: Scoundrel, moves: list[int], target: int) -> None:
        """Draw the cards that have changed. `moves` has each slot's cheapest move, or NO_MOVE.

        If the cursor is coming to one of them, which is `target`, it is drawn with that card.
        """
        canvas, first_slot = self._canvas, self._framed_target
        font = canvas.style.short
        self._is_prepared = False
        if first_slot == SLOTS and target != SLOTS:
            # The dungeon has just been drawn, so the frame that leaves it is sent with it.
            self._frame(SLOTS, DUNGEON)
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
            if card != old_card:
                self._mark_card(slot, target, old_card)
                if not old_card:
                    self._draw_margins(x)
                self._put_design(x + _SIDE_MARGIN, card)
            if appearance != self._bands[slot]:
                self._bands[slot] = appearance
                text, text_colour, background = appearance
                canvas.fill(x, _BAND_Y, CARD_WIDTH, _BAND_HEIGHT, background)
                canvas.text(x + CARD_WIDTH // 2, _BAND_Y + 1, text, text_colour, font, CENTRE)

    def draw_cursor(self, target: int) -> None:
        """Move the cursor's frame to a slot or to the dungeon, or remove it for NO_TARGET."""
        if target != self._framed_target:
            self._frame(self._framed_target, DUNGEON)
            self._frame(target, GOLD)

    def _draw_margins(self, x: int) -> None:
        fill = self._canvas.fill_inside
        fill(x, ROOM_Y, CARD_WIDTH, _TOP_MARGIN, PAPER)
        fill(x, _DESIGN_Y, _SIDE_MARGIN, _DESIGN_HEIGHT, PAPER)
        fill(x + _SIDE_MARGIN + _DESIGN_WIDTH, _DESIGN_Y, _SIDE_MARGIN, _DESIGN_HEIGHT, PAPER)

    def _put_design(self, x: int, card: int) -> None:
        """Copy a card's design if it has been prepared, or else draw it."""
        if card in self._prepared_cards:
            design = self._designs[self._prepared_cards.index(card)]
            blit(self._canvas.bitmap, design.bitmap, x, _DESIGN_Y)
        else:
            _draw_design(self._canvas, x, _DESIGN_Y, card)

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

    def _mark_card(self, slot: int, target: int, swapped_card: int = 0) -> None:
        """Mark a card as about to be drawn. A frame that comes or goes here is sent with it.

        If it takes the place of `swapped_card`, the margins stay and the band is marked apart.
        """
        canvas, x = self._canvas, slot_x(slot)
        if (slot == target) == (slot == self._framed_target):
            if swapped_card:
                x += _SIDE_MARGIN
                canvas.mark_dirty(x, _DESIGN_Y, x + _DESIGN_WIDTH, _BAND_Y)
            else:
                canvas.mark_dirty(x, ROOM_Y, x + CARD_WIDTH, ROOM_Y + CARD_HEIGHT)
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

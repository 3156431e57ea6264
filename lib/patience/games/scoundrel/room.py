"""Draws the room's large cards, each with what it would do now, and the cursor."""

from __future__ import annotations

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import SLOTS, WEAPON, action_of
from patience.games.scoundrel import layout, words
from patience.games.scoundrel.cards import damage, picture_of
from patience.games.scoundrel.layout import CARD_HEIGHT, CARD_WIDTH, ROOM_Y
from patience.ui.art import BLUE, DUNGEON, GOLD, GREEN, GREY, INK, PAPER, RED, SLATE, SUITS
from patience.ui.cards import RANKS, SIZE
from patience.ui.cells import cells
from patience.ui.surface import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.ui.surface import Surface

NOWHERE = -1

_BAND = 9  # its height
_FACE = CARD_HEIGHT - _BAND


def slot_x(slot: int) -> int:
    """The dungeon, stop number SLOTS, lies under the last slot."""
    return layout.ROOM_X + layout.SLOT_PITCH * min(slot, SLOTS - 1)


def band(game: Scoundrel, card: int) -> tuple[str, int, int]:
    """The words at the foot of a card, their colour, and the band's."""
    if not game.health():
        return "", INK, PAPER
    if suit_of(card) == DIAMONDS:
        return f"Cuts {rank_of(card)}", INK, PAPER
    move = words.best_way(game, card)
    if action_of(move):
        is_armed = action_of(move) == WEAPON
        text = ("⚔ " if is_armed else "") + str(-damage(game, move))
        if not game.health_after(move):
            return text + ("☠" if is_armed else " ☠"), PAPER, RED
        return text, PAPER, BLUE if is_armed else SLATE
    if game.has_drunk():
        return "No use", INK, GREY
    gain = game.health_after(move) - game.health()
    return (f"♥ +{gain}", PAPER, GREEN) if gain else ("Full", GREEN, PAPER)


class Room:
    def __init__(self, canvas: Surface) -> None:
        self._canvas, self._framed = canvas, NOWHERE
        self._faces, self._bands = cells(SLOTS), cells(SLOTS)

    def draw(self, game: Scoundrel, cards: bytearray) -> None:
        canvas, style = self._canvas, self._canvas.style
        for slot, card in enumerate(cards):
            x = slot_x(slot)
            if self._faces[slot].changed(card):
                canvas.fill(x, ROOM_Y, CARD_WIDTH, _FACE, PAPER if card else DUNGEON)
                if card:
                    suit, right = suit_of(card), x + CARD_WIDTH - 2
                    colour = style.suit_colours[suit]
                    canvas.text(x + 2, ROOM_Y + 1, RANKS[rank_of(card)], colour, style.big)
                    canvas.text(right, ROOM_Y + 1, SUITS[suit], colour, style.big, RIGHT)
                    canvas.picture(x + CARD_WIDTH // 2 + 1, ROOM_Y + 24, picture_of(card))
            text, ink, paper = look = band(game, card) if card else ("", INK, DUNGEON)
            if self._bands[slot].changed(look):
                canvas.fill(x, ROOM_Y + _FACE, CARD_WIDTH, _BAND, paper)
                canvas.text(x + CARD_WIDTH // 2, ROOM_Y + _FACE + 1, text, ink, None, CENTRE)

    def frame(self, stop: int) -> None:
        if stop != self._framed:
            for slot, colour in ((self._framed, DUNGEON), (stop, GOLD)):
                if slot != NOWHERE:
                    y, height = (layout.GEAR_Y, SIZE) if slot == SLOTS else (ROOM_Y, CARD_HEIGHT)
                    self._canvas.frame(slot_x(slot) - 2, y - 2, CARD_WIDTH + 4, height + 4, colour)
            self._framed = stop

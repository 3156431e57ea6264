"""Scoundrel's tracker, a screen that shows which cards have yet to be played.

An avoided room's cards go under the dungeon, which is the pile still to come. The player has seen
those, so the tracker lists them in order. It never reveals the order of the unseen cards.
"""

from __future__ import annotations

from engine.cards import make_card
from engine.scoundrel import is_monster
from patience import POINTER
from patience.games.scoundrel.layout import CHIP_WIDTH
from patience.games.scoundrel.view import draw_chip
from patience.ui.art import GOLD, GREY, INK, PAPER, PURPLE, SLATE, SUITS
from patience.ui.cards import RANKS, draw_text_with_cards
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE

if POINTER:
    from patience.hardware import keys
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.navigation import Route
    from patience.ui.context import Context

_SUIT_COUNT = 4
_LOWEST_RANK = 2
# Monsters go up to the Ace, but weapons and potions only to the 10.
_HIGHEST_MONSTER_RANK = 14
_HIGHEST_OTHER_RANK = 10

# The grid has a row for each suit, and in it a small tile for each rank.
_GRID_X, _GRID_Y = 14, 15
_TILE_WIDTH, _TILE_HEIGHT = 10, 9
_TILE_PITCH = _TILE_WIDTH + 1
_ROW_PITCH = _TILE_HEIGHT + 1

_LEGEND_Y = 57
_SWATCH_SIZE = 7

_AVOIDED_CAPTION_Y = 68
_AVOIDED_Y = 78
_AVOIDED_PER_ROW = 8


class Tracker(Screen):
    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        """Take the arguments that every screen is built with, though only the first is needed."""
        super().__init__(context)

    def lay_out(self) -> None:
        """Draw the whole screen: the grid of cards, its legend, and the avoided cards."""
        canvas = self.canvas
        game: Scoundrel = self.context.referee().game  # type: ignore[assignment]
        # The board cannot look for a number in a bytearray, but it can in bytes.
        dungeon, room = bytes(game.dungeon()), bytes(game.room())
        unseen, avoided = dungeon[: game.unseen()], dungeon[game.unseen() :]
        self.heading("Still to play", "Ⓑ Back")

        for suit in range(_SUIT_COUNT):
            y = _GRID_Y + _ROW_PITCH * suit
            draw_text_with_cards(canvas, 2, y + 1, SUITS[suit], PAPER)
            # `is_monster` reads only a card's suit, so it can be given a suit alone.
            highest_rank = _HIGHEST_MONSTER_RANK if is_monster(suit) else _HIGHEST_OTHER_RANK
            for rank in range(_LOWEST_RANK, highest_rank + 1):
                card = make_card(rank, suit)
                x = _GRID_X + _TILE_PITCH * (rank - _LOWEST_RANK)
                if card in avoided:
                    self._draw_tile(x, y, RANKS[rank], PAPER, PURPLE)
                elif card in room:
                    self._draw_tile(x, y, RANKS[rank], INK, GOLD)
                elif card in unseen:
                    self._draw_tile(x, y, RANKS[rank], canvas.style.suit_colours[suit], PAPER)
                else:
                    # A card that has been played leaves only a dot.
                    canvas.fill(x + 4, y + 4, 2, 1, SLATE)

        x = 2
        for meaning, colour in (("Unseen", PAPER), ("In this room", GOLD), ("Avoided", PURPLE)):
            canvas.fill(x, _LEGEND_Y, _SWATCH_SIZE, _SWATCH_SIZE, colour)
            x += _SWATCH_SIZE + 2
            x += canvas.text(x, _LEGEND_Y, meaning, GREY) + 6

        if not avoided:
            caption = "No avoided cards are waiting."
        elif unseen:
            caption = f"After {len(unseen)} unseen, these return:"
        else:
            caption = "These return, in order:"
        canvas.text(2, _AVOIDED_CAPTION_Y, caption, PAPER)
        for index, card in enumerate(avoided):
            x = (CHIP_WIDTH + 1) * (index % _AVOIDED_PER_ROW)
            y = _AVOIDED_Y + _ROW_PITCH * (index // _AVOIDED_PER_ROW)
            draw_chip(canvas, x, y, card)

    def press(self, button: int) -> None:
        """Close the tracker, whichever button was pressed."""
        self.context.navigator.back()

    def _draw_tile(self, x: int, y: int, rank: str, text_colour: int, background: int) -> None:
        self.canvas.fill(x, y, _TILE_WIDTH, _TILE_HEIGHT, background)
        self.canvas.text(x + _TILE_WIDTH // 2, y + 1, rank, text_colour, None, CENTRE)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """Let a click anywhere close the tracker."""
            return [Target("leave", WHOLE_SCREEN, bind(self.press, keys.B))]

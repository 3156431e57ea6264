"""Which cards are still unplayed, and the avoided ones in order. It never shows an unseen order."""

from __future__ import annotations

from engine.cards import make_card, suit_of
from engine.scoundrel import is_monster
from patience.ui.art import GOLD, GREY, INK, PAPER, PURPLE, SLATE, SUITS
from patience.ui.cards import RANKS, label, write
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.navigation import Route
    from patience.ui.context import Context

_PER_ROW = 8
_LIST_Y = 78


class Tracker(Screen):
    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)

    def lay_out(self) -> None:
        canvas = self.canvas
        game: Scoundrel = self.context.referee().game  # type: ignore[assignment]
        dungeon, room = bytes(game.dungeon()), bytes(game.room())
        unseen, avoided = dungeon[: game.unseen()], dungeon[game.unseen() :]
        self.heading("Still to play", "Ⓑ Back")
        for suit in range(4):
            y = 15 + 10 * suit
            write(canvas, 2, y + 1, SUITS[suit], PAPER)
            for rank in range(2, 15 if is_monster(suit) else 11):
                card, x = make_card(rank, suit), 11 * rank - 8
                if card in avoided:
                    self._draw_chip(x, y, RANKS[rank], PAPER, PURPLE)
                elif card in room:
                    self._draw_chip(x, y, RANKS[rank], INK, GOLD)
                elif card in unseen:
                    self._draw_chip(x, y, RANKS[rank], canvas.style.suit_colours[suit], PAPER)
                else:
                    canvas.fill(x + 4, y + 4, 2, 1, SLATE)
        x = 2
        for name, paper in (("Unseen", PAPER), ("In this room", GOLD), ("Avoided", PURPLE)):
            canvas.fill(x, 57, 7, 7, paper)
            x += 15 + canvas.text(x + 9, 57, name, GREY)
        due = f"After {len(unseen)} unseen, these return:" if unseen else "These return, in order:"
        canvas.text(2, 68, due if avoided else "No avoided cards are waiting.", PAPER)
        for index, card in enumerate(avoided):
            x, y = 20 * (index % _PER_ROW), _LIST_Y + 10 * (index // _PER_ROW)
            canvas.fill(x, y, 19, 9, PAPER)
            colour = canvas.style.suit_colours[suit_of(card)]
            canvas.text(x + 9, y + 1, label(card), colour, None, CENTRE)

    def press(self, button: int) -> None:
        self.context.navigator.back()

    def _draw_chip(self, x: int, y: int, rank: str, ink: int, paper: int) -> None:
        self.canvas.fill(x, y, 10, 9, paper)
        self.canvas.text(x + 5, y + 1, rank, ink, None, CENTRE)

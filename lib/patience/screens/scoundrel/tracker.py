"""Which cards are still unplayed, and the avoided ones in order. It never shows an unseen order."""

from __future__ import annotations

from engine.cards import make_card, suit_of
from engine.scoundrel import is_monster
from patience import cards
from patience.art import GREY, PAPER, SLATE, SUITS
from patience.canvas import CENTRE
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PER_ROW = 8


class Tracker(Screen):
    name = "tracker"

    def draw_fixed(self) -> None:
        round = self.app.player.rounds[self.app.game]
        round.open()
        canvas = self.canvas
        game: Any = round.history.game
        dungeon = game.dungeon()
        left = [card for card in game.room() + dungeon if card]
        self.heading("Still to play", f"{len(left)} cards")
        for suit in range(4):
            y, colour = 16 + 11 * suit, canvas.suit_colours[suit]
            canvas.text(2, y + 1, SUITS[suit], PAPER)
            for rank in range(2, 15 if is_monster(suit) else 11):
                x, shown = 11 * rank - 8, make_card(rank, suit) in left
                if shown:
                    canvas.fill(x, y, 10, 10, PAPER)
                font = canvas.small if rank == 10 or not shown else canvas.normal
                top = y + (1 if font is canvas.normal else 2)
                canvas.text(x + 4, top, cards.RANKS[rank], colour if shown else SLATE, font, CENTRE)
        avoided = dungeon[game.unseen() :]
        title = (
            f"Avoided, due after {game.unseen()} unseen:" if avoided else "No avoided cards wait."
        )
        canvas.text(2, 63, title, GREY)
        for i, card in enumerate(avoided):
            x, y = 1 + 20 * (i % _PER_ROW), 74 + 8 * (i // _PER_ROW)
            canvas.fill(x, y, 18, 7, PAPER)
            colour = canvas.suit_colours[suit_of(card)]
            canvas.text(x + 8, y + 1, cards.label(card), colour, canvas.small, CENTRE)
        self.footer("Any button goes back")

    def press(self, button: int) -> None:
        self.app.back()


SCREEN = Tracker

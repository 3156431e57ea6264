"""Which cards are still unplayed, and the avoided ones in order. It never shows an unseen order."""

from __future__ import annotations

from engine.cards import make_card, suit_of
from engine.scoundrel import is_monster
from patience.ui import cards
from patience.ui.art import GREY, PAPER, SLATE, SUITS
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.ui.desk import Desk
    from patience.way import Route

_PER_ROW = 8


class Tracker(Screen):
    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk)

    def lay_out(self) -> None:
        canvas = self.canvas
        game: Scoundrel = self.desk.referee().game  # type: ignore[assignment]
        dungeon = game.dungeon()
        left = [card for card in game.room() + dungeon if card]
        self.heading("Still to play", f"{len(left)} cards")
        for suit in range(4):
            y, colour = 16 + 11 * suit, canvas.pens.suit_colours[suit]
            canvas.text(2, y + 1, SUITS[suit], PAPER)
            for rank in range(2, 15 if is_monster(suit) else 11):
                x, shown = 11 * rank - 8, make_card(rank, suit) in left
                if shown:
                    canvas.fill(x, y, 10, 10, PAPER)
                font = canvas.pens.small if rank == 10 or not shown else canvas.pens.normal
                top = y + (1 if font is canvas.pens.normal else 2)
                canvas.text(x + 4, top, cards.RANKS[rank], colour if shown else SLATE, font, CENTRE)
        avoided = dungeon[game.unseen() :]
        title = (
            f"Avoided, due after {game.unseen()} unseen:" if avoided else "No avoided cards wait."
        )
        canvas.text(2, 63, title, GREY)
        for i, card in enumerate(avoided):
            x, y = 1 + 20 * (i % _PER_ROW), 74 + 8 * (i // _PER_ROW)
            canvas.fill(x, y, 18, 7, PAPER)
            colour = canvas.pens.suit_colours[suit_of(card)]
            canvas.text(x + 8, y + 1, cards.label(card), colour, canvas.pens.small, CENTRE)
        self.footer("Any button goes back")

    def press(self, button: int) -> None:
        self.desk.way.back()


SCREEN = Tracker

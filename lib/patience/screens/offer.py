"""Offers the guided game, the first time that a game is chosen."""

from __future__ import annotations

from engine.catalogue import title_of
from patience import dealing
from patience.canvas import CENTRE, WIDTH
from patience.colours import PAPER
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.menu import Item


class Offer(Menu):
    name = "offer"
    TOP = 64

    def list_items(self) -> list[Item]:
        return [
            ("Teach me", "1 minute", "lesson"),
            ("Just play", "", lambda: dealing.resume(self.app)),
        ]

    def draw_fixed(self) -> None:
        self.heading(f"New to {title_of(self.app.game)}?")
        self.canvas.text(WIDTH // 2, 28, "Learn it by playing a few", PAPER, None, CENTRE)
        self.canvas.text(WIDTH // 2, 39, "guided moves of a real game.", PAPER, None, CENTRE)


SCREEN = Offer

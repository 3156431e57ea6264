"""The title, where a game is chosen."""

from __future__ import annotations

from engine.cards import make_card
from engine.catalogue import GAMES, title_of
from patience import cards, dealing, settings
from patience.art import FELT, GOLD
from patience.canvas import WIDTH
from patience.hardware import buttons
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from patience.app import App
    from patience.screens.menu import Item

_PICTURE_HEIGHT = 66
_OFFER = "New to {}?|Learn it by playing a few\nguided moves of a real game.|Teach me|Just play"


class Title(Menu):
    name = "title"
    FOOTER = "Ⓐ Choose"
    TOP = _PICTURE_HEIGHT + 4
    ROWS = 4

    def __init__(self, app: App, place: Any = None) -> None:
        if place is None and app.game:  # here to switch games
            place = (GAMES.index(app.game) + 1) % len(GAMES)
        super().__init__(app, place)
        app.badge.set_lights(b"")

    def list_items(self) -> list[Item]:
        items = [self._game_item(name) for name in GAMES]
        return items + [("How to play", "", "how_to"), ("Settings", "", "options")]

    def draw_fixed(self) -> None:
        canvas = self.canvas
        canvas.fill(0, 0, WIDTH, _PICTURE_HEIGHT, FELT)
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        canvas.picture(32, 26, "scorpion")
        canvas.picture(41, 54, "sting")
        canvas.picture(110, 8, "pocket")
        canvas.picture(110, 23, "patience")
        cards.draw_card(canvas, 70, 38, make_card(13, 3))
        cards.draw_card(canvas, 130, 38, make_card(1, 2))
        canvas.picture(111, 48, "skeleton")

    def press(self, button: int) -> None:
        if button == buttons.B and self.app.game not in self.app.player.rounds:
            self.app.refuse("choose a game with Ⓐ")
        else:
            super().press(buttons.A if button == buttons.START else button)

    def _game_item(self, name: str) -> Item:
        round = self.app.player.rounds.get(name)
        state = "Resume" if round and not round.is_over() else "New game"
        return title_of(name), state, lambda: self._choose(name)

    def _choose(self, name: str) -> None:
        app = self.app
        app.game = name
        bit = 1 << GAMES.index(name)
        if app.player.settings[settings.LESSONS_OFFERED] & bit or name in app.player.rounds:
            dealing.resume(app)
        else:
            app.player.settings[settings.LESSONS_OFFERED] |= bit
            words = _OFFER.format(title_of(name))
            app.open("confirm", (words, lambda: app.open("lesson"), lambda: dealing.resume(app), 0))


SCREEN = Title

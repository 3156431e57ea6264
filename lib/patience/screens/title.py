"""The title, where a game is chosen."""

from __future__ import annotations

from engine.cards import HEARTS, SPADES, make_card
from engine.catalogue import GAMES, title_of
from patience import routes
from patience.hardware import keys
from patience.play import dealer
from patience.screens.welcome import offer_lesson
from patience.ui.art import FELT, GOLD
from patience.ui.cards import ACE, KING, draw_card
from patience.ui.logo import draw_logo
from patience.ui.menu import Item, Menu, NewDeal
from patience.ui.surface import WIDTH
from patience.way import HOW_TO, TABLE

_PICTURE_HEIGHT = 60


class _NewGame(NewDeal):
    """It shows the kind of deal only while it is chosen."""

    def change(self, step: int) -> bool:
        super().change(step)
        self.value = "New game"
        return True


class Title(Menu):
    FOOTER = ""
    TOP = _PICTURE_HEIGHT + 2
    ROWS = 6

    def list_items(self) -> list[Item]:
        items = [self._game_item(game) for game in GAMES]
        is_under_way = any(dealer.level_under_way(self.desk.player, game) for game in GAMES)
        return items + [
            Item("Journey", routes.JOURNEYS, "Resume" if is_under_way else "60 levels each"),
            Item("How to play", HOW_TO),
            Item("Records", routes.RECORDS),
            Item("Settings", routes.SETTINGS),
        ]

    def first_cursor(self) -> int:
        """A player with a game on the table is here to switch: from a journey, to free play."""
        player = self.desk.player
        if not player.playing:
            return 0
        return (GAMES.index(player.playing) + (not player.round().level)) % len(GAMES)

    def draw_heading(self) -> None:
        canvas = self.canvas
        self.desk.badge.set_lights(b"")
        canvas.fill(0, 0, WIDTH, _PICTURE_HEIGHT, FELT)
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        draw_logo(canvas, -4, -1)
        draw_card(canvas, 70, 34, make_card(KING, SPADES))
        draw_card(canvas, 130, 34, make_card(ACE, HEARTS))
        canvas.picture(111, 45, "skeleton")

    def draw_cells(self) -> None:
        """There is no room for a footer, so the chosen row names the buttons."""
        item = self.items[self.cursor]
        value = item.value
        item.value = ("New  " + item.choice() if isinstance(item, NewDeal) else value) + " Ⓐ"
        super().draw_cells()
        item.value = value

    def press(self, button: int) -> None:
        if button == keys.B and not self.desk.player.playing:
            self.desk.refuse("choose a game with Ⓐ")
        else:
            super().press(keys.A if button == keys.START else button)

    def _game_item(self, game: str) -> Item:
        desk = self.desk

        def play() -> None:
            dealer.resume(desk.player, game)
            desk.way.start(TABLE)

        round = dealer.round_of(desk.player, game)
        if round and not round.is_over:
            return Item(title_of(game), play, "Resume")
        return _NewGame(desk, lambda: offer_lesson(desk, game, play), title_of(game))

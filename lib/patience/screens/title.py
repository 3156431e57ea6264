"""The title, where a game is chosen."""

from __future__ import annotations

from engine.cards import HEARTS, SPADES, make_card
from engine.catalogue import GAMES, title_of
from patience import routes
from patience.hardware import keys
from patience.play import dealer
from patience.play.records import game_id
from patience.ui.art import FELT, GOLD
from patience.ui.cards import ACE, KING, draw_card
from patience.ui.logo import draw_logo
from patience.ui.menu import Item, Menu
from patience.ui.surface import WIDTH
from patience.way import TABLE

_PICTURE_HEIGHT = 60
_OFFER = "Learn it by playing a few\nguided moves of a real game."


class Title(Menu):
    FOOTER = "Ⓐ Choose"
    TOP = _PICTURE_HEIGHT + 2
    ROWS = 5

    def list_items(self) -> list[Item]:
        items = [self._game_item(game) for game in GAMES]
        return items + [
            Item("How to play", routes.HOW_TO),
            Item("Statistics", routes.STATISTICS),
            Item("Settings", routes.SETTINGS),
        ]

    def first_cursor(self) -> int:
        """A player with a game on the table is here to switch."""
        playing = self.desk.player.playing
        return (GAMES.index(playing) + 1) % len(GAMES) if playing else 0

    def draw_heading(self) -> None:
        canvas = self.canvas
        self.desk.badge.set_lights(b"")
        canvas.fill(0, 0, WIDTH, _PICTURE_HEIGHT, FELT)
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        draw_logo(canvas, -4, -1)
        draw_card(canvas, 70, 34, make_card(KING, SPADES))
        draw_card(canvas, 130, 34, make_card(ACE, HEARTS))
        canvas.picture(111, 45, "skeleton")

    def press(self, button: int) -> None:
        if button == keys.B and not self.desk.player.playing:
            self.desk.refuse("choose a game with Ⓐ")
        else:
            super().press(keys.A if button == keys.START else button)

    def _game_item(self, game: str) -> Item:
        round = self.desk.player.rounds.get(game)
        state = "Resume" if round and not round.is_over else "New game"
        return Item(title_of(game), lambda: self._choose(game), state)

    def _choose(self, game: str) -> None:
        desk, player = self.desk, self.desk.player

        def play() -> None:
            dealer.resume(player, game)
            desk.way.start(TABLE)

        if game in player.rounds or game_id(game) in player.offered_lessons.data:
            play()
            return
        player.offered_lessons.data += bytes((game_id(game),))
        teach = "Teach me", lambda: desk.way.open(routes.Lesson(game))
        title = f"New to {title_of(game)}?"
        desk.way.open(routes.Question(title, _OFFER, teach, ("Just play", play), is_safe=True))


SCREEN = Title

"""Chooses a game's journey."""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import routes
from patience.play.dealer import level_under_way
from patience.play.records import journey, layouts
from patience.ui.art import GOLD, GREY
from patience.ui.menu import Item, Menu
from patience.ui.surface import LINE, RIGHT

_WORDS_Y = 58
_STARS_FOR = ("A win", "...with no hints", "...and no undo")


class JourneyMenu(Menu):
    TITLE = "Journey"

    def list_items(self) -> list[Item]:
        items = []
        for game in GAMES:
            stars = sum(journey.stars_of(self.context.profile, game))
            value = f"★ {stars}/{layouts.MOST_STARS * layouts.LEVELS}"
            level = level_under_way(self.context.profile, game)
            label = title_of(game) + (f", in level {level}" if level else "")
            items.append(Item(label, routes.Journey(game), value))
        return items

    def first_cursor(self) -> int:
        playing = self.context.profile.current_game
        return GAMES.index(playing) if playing else 0

    def draw_heading(self) -> None:
        super().draw_heading()
        canvas = self.canvas
        canvas.text(5, _WORDS_Y, "Fixed deals, from easy to hard.", GREY)
        for row, words in enumerate(_STARS_FOR, 1):
            y = _WORDS_Y + 4 + row * LINE
            canvas.text(40, y, "★" * row, GOLD, None, RIGHT)
            canvas.text(46, y, words, GREY)

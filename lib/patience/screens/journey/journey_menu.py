"""The menu that chooses which game's journey to open, and explains how stars are earned.

A journey is a game's series of fixed deals, called levels.
"""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import routes
from patience.play.dealer import level_under_way
from patience.play.records import journey, layouts
from patience.ui.art import GOLD, GREY
from patience.ui.menu import Item, Menu
from patience.ui.surface import LINE_HEIGHT, RIGHT

_LEGEND_Y = 58
# These are the conditions for one, two and three stars.
_STAR_CONDITIONS = ("A win", "...with no hints", "...and no undo")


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
        current_game = self.context.profile.current_game
        return GAMES.index(current_game) if current_game else 0

    def draw_heading(self) -> None:
        super().draw_heading()
        canvas = self.canvas
        canvas.text(5, _LEGEND_Y, "Fixed deals, from easy to hard.", GREY)
        for stars, condition in enumerate(_STAR_CONDITIONS, 1):
            y = _LEGEND_Y + 4 + stars * LINE_HEIGHT
            canvas.text(40, y, "★" * stars, GOLD, None, RIGHT)
            canvas.text(46, y, condition, GREY)

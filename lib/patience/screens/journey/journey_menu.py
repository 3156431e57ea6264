"""The menu that chooses a road of a game's journey, or the Descent, and explains the stars.

A journey is a game's series of fixed deals, called levels. They lie on one road, or on two.
"""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import routes
from patience.assets import has_asset
from patience.play import descent
from patience.play.dealer import level_under_way
from patience.play.records import journey
from patience.play.records.layouts import DESCENT_ASSET, MOST_STARS, PARS_ASSET, ROAD_LENGTH
from patience.ui.art import GOLD, GREY
from patience.ui.caption_menu import CaptionMenu
from patience.ui.menu import Item
from patience.ui.surface import RIGHT

_LEGEND_Y, _LEGEND_PITCH = 88, 10
# These are the conditions for one, two and three stars.
_STAR_CONDITIONS = ("A level won", "...with no hints", "...and no undo")


def _road_caption(game: str, road: int) -> str:
    if road == journey.SECOND_ROAD:
        return "The main road, from easy to hard.\nAll are winnable by reasoning."
    if len(journey.roads_of(game)) > 1:
        return "Practice, from easy to hard.\nSome of these may take luck."
    par_line = "\nBeat par, or end full, for a ♥." if has_asset(game + PARS_ASSET) else ""
    return "Fixed deals, from easy to hard." + par_line


class JourneyMenu(CaptionMenu):
    TITLE = "Journey"
    ROWS = 4
    CAPTION_Y = 64

    def list_items(self) -> list[Item]:
        """Return the rows. Note their captions, and which row the cursor is to start on."""
        profile = self.context.profile
        items: list[Item] = []
        self._captions: list[str] = []
        self._first_row = 0
        for game in GAMES:
            roads = journey.roads_of(game)
            if game == (profile.current_game or GAMES[0]):
                self._first_row = len(items) + roads.index(self._usual_road(game, roads))
            for road in roads:
                items.append(self._road_item(game, road))
                self._captions.append(_road_caption(game, road))
            if has_asset(game + DESCENT_ASSET):
                if game == profile.current_game and profile.current_round().depth:
                    self._first_row = len(items)
                dungeon = descent.run_under_way(profile, game)
                value = dungeon.name() if dungeon else ""
                items.append(Item("The Descent", routes.Descent(game), value))
                self._captions.append(
                    f"{title_of(game)}, one dungeon after\nanother. How deep can you go?"
                )
        return items

    def first_cursor(self) -> int:
        return self._first_row

    def caption(self) -> str:
        return self._captions[self.cursor]

    def draw_heading(self) -> None:
        super().draw_heading()
        canvas = self.canvas
        for row, condition in enumerate(_STAR_CONDITIONS):
            y = _LEGEND_Y + row * _LEGEND_PITCH
            canvas.text(40, y, "★" * (row + 1), GOLD, None, RIGHT)
            canvas.text(46, y, condition, GREY)

    def _usual_road(self, game: str, roads: list[int]) -> int:
        """Return the road of the level under way, or else the first with stars, or the first."""
        profile = self.context.profile
        if level := level_under_way(profile, game):
            return journey.road_of(level)
        return ([road for road in roads if any(journey.stars_of(profile, game, road))] + roads)[0]

    def _road_item(self, game: str, road: int) -> Item:
        profile = self.context.profile
        level = level_under_way(profile, game)
        place = f" {road * ROAD_LENGTH + 1}-{(road + 1) * ROAD_LENGTH}"
        if level and journey.road_of(level) == road:
            place = f", in level {level}"
        stars = f"★ {sum(journey.stars_of(profile, game, road))}/{MOST_STARS * ROAD_LENGTH}"
        return Item(title_of(game) + place, routes.Journey(game, road), stars)

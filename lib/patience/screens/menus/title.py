"""The title screen: the logo, above a menu of the games and a few other screens.

A game's row leads to free play. The Journey row leads to the levels and to the Descent.
"""

from __future__ import annotations

from engine.cards import HEARTS, SPADES, make_card
from engine.catalogue import GAMES, title_of
from patience import POINTER, routes
from patience.hardware import keys
from patience.navigation import HOW_TO, TABLE
from patience.play import dealer, descent
from patience.play.round import FREE_PLAY
from patience.ui.art import FELT, GOLD
from patience.ui.cards import ACE, KING, draw_card
from patience.ui.logo import draw_logo
from patience.ui.menu import Item, Menu, NewDealItem
from patience.ui.round_actions import offer_lesson
from patience.ui.surface import WIDTH

if POINTER:
    from patience.hardware import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.targets import Action

_PICTURE_HEIGHT = 60


class _NewGameItem(NewDealItem):
    """The row of a game with no round to resume. It reads "New game" unless it is selected."""

    def change(self, step: int) -> bool:
        super().change(step)
        self.value = "New game"
        return True


class TitleScreen(Menu):
    FOOTER = ""
    TOP = _PICTURE_HEIGHT + 2
    ROWS = 6

    def list_items(self) -> list[Item]:
        items = [self._game_item(game) for game in GAMES]
        profile = self.context.profile
        is_under_way = any(
            dealer.level_under_way(profile, game) or descent.run_under_way(profile, game)
            for game in GAMES
        )
        items += [
            Item("Journey", routes.JOURNEYS, "Resume" if is_under_way else "Levels, Descent"),
            Item("How to play", HOW_TO),
            Item("Records", routes.RECORDS),
            Item("Settings", routes.SETTINGS),
        ]
        if len(items) > self.ROWS:
            self.ROWS -= 1  # The bottom line must be left for the word "more".
        return items

    def first_cursor(self) -> int:
        """Start on the game that the player has most likely come here to switch to.

        From a level or the Descent that is free play of the same game, and otherwise the next game.
        """
        profile = self.context.profile
        if not profile.current_game:
            return 0
        row = GAMES.index(profile.current_game)
        return (row + 1) % len(GAMES) if profile.current_round().kind() == FREE_PLAY else row

    def draw_heading(self) -> None:
        canvas = self.canvas
        self.context.badge.set_lights(b"")  # This turns off any lights that a table left on.
        canvas.fill(0, 0, WIDTH, _PICTURE_HEIGHT, FELT)
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        draw_logo(canvas, -4, -1)
        draw_card(canvas, 70, 34, make_card(KING, SPADES))
        draw_card(canvas, 130, 34, make_card(ACE, HEARTS))
        canvas.picture(111, 45, "skeleton")

    def draw_cells(self) -> None:
        """Draw the rows, with the buttons named in the selected one, as no footer would fit."""
        item = self.items[self.cursor]
        usual_value = item.value
        if isinstance(item, NewDealItem):
            item.value = "New  " + item.deal_kind_text()
        item.value += " Ⓐ"
        if POINTER:
            # No arrow may appear under a pointer that has come to click "New game".
            if self.context.uses_mouse:
                item.value = usual_value
                if isinstance(item, NewDealItem):
                    item.value += ": " + item.deal_kind_text().strip("← →")
        super().draw_cells()
        item.value = usual_value

    def press(self, button: int) -> None:
        if button == keys.B and not self.context.profile.current_game:
            self.context.refuse("choose a game with Ⓐ")
        else:
            super().press(keys.A if button == keys.START else button)

    def _game_item(self, game: str) -> Item:
        """Return a game's row, which resumes its round of free play or else deals a new one."""
        context = self.context

        def play() -> None:
            dealer.resume(context.profile, game)
            context.navigator.start(TABLE)

        game_round = dealer.round_of(context.profile, game)
        if game_round and not game_round.is_over:
            return Item(title_of(game), play, "Resume")
        return _NewGameItem(
            context, game, lambda: offer_lesson(context, game, play), title_of(game)
        )

    if POINTER:

        def commands(self) -> dict[str, Action]:
            commands = super().commands()
            if not self.context.profile.current_game:
                del commands[events.BACK]
            return commands

"""The base of the screens that show a game's table but decide for themselves what the buttons do.

A table is the screen on which a round is normally played. Wrapped here, it still draws itself,
but gets only the presses that a subclass passes on.
"""

from __future__ import annotations

from patience.games.table import table_class
from patience.play.referee import Referee
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.ui.context import Context


class ScriptedTable(Screen):
    # A subclass clears this if its buttons do not play moves, so that the table won't say they do.
    SHOWS_BUTTON_NAMES = True

    def __init__(self, context: Context, game_round: Round, profile: Profile) -> None:
        """Set up a table for a round. Pass a blank `profile` if the round should count for nobody.

        The referee, which makes the moves, has no solver, because this screen needs that memory.
        """
        super().__init__(context)
        game = game_round.rule_set.game
        table = table_class(game)(context, Referee(game_round, profile, may_hint=False))
        self.table = table
        self.referee = table.referee
        table.is_scripted = True
        table.shows_button_names = self.SHOWS_BUTTON_NAMES

    def invalidate(self) -> None:
        self.table.invalidate()

    def draw(self) -> None:
        self.table.draw()
        self.message_bottom = self.table.message_bottom

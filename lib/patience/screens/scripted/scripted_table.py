"""A screen that shows a table but decides for itself what the buttons do."""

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
    SHOWS_BUTTON_NAMES = True  # whether A plays the move under the cursor, as the table says

    def __init__(self, context: Context, game_round: Round, profile: Profile) -> None:
        """The round counts for `player`. It has no solver, whose memory this screen needs."""
        super().__init__(context)
        game = game_round.rule_set.game
        table = table_class(game)(context, Referee(game_round, profile, may_hint=False))
        self.table, self.referee = table, table.referee
        self.message_bottom = table.message_bottom
        table.is_scripted, table.shows_button_names = True, self.SHOWS_BUTTON_NAMES

    def invalidate(self) -> None:
        self.table.invalidate()

    def draw(self) -> None:
        self.table.draw()

"""A screen that shows a table but decides for itself what the buttons do."""

from __future__ import annotations

from patience.games.table import table_class
from patience.play.referee import Referee
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.player import Player
    from patience.play.round import Round
    from patience.ui.desk import Desk


class Stage(Screen):
    NAMES_BUTTONS = True  # whether A plays the move under the cursor, as the table says

    def __init__(self, desk: Desk, round: Round, player: Player) -> None:
        """The round counts for `player`. It has no solver, whose memory this screen needs."""
        super().__init__(desk)
        game = round.rule_set.game
        table = table_class(game)(desk, Referee(round, player, may_hint=False))
        self.table, self.referee = table, table.referee
        self.message_bottom = table.message_bottom
        table.is_staged, table.names_buttons = True, self.NAMES_BUTTONS

    def forget(self) -> None:
        self.table.forget()

    def draw(self) -> None:
        self.table.draw()

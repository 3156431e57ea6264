"""A screen that shows a table but decides for itself what the buttons do."""

from __future__ import annotations

from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.table import Table


class Stage(Screen):
    def __init__(self, table: Table) -> None:
        super().__init__(table.desk)
        self.table, self.referee = table, table.referee
        self.message_bottom = table.message_bottom
        table.is_staged = True

    def forget(self) -> None:
        self.table.forget()

    def draw(self) -> None:
        self.table.draw()

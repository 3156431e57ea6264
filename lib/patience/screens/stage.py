"""A screen that shows a table but decides for itself what the buttons do."""

from __future__ import annotations

from patience.screens.screen import Screen
from patience.screens.table import new_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.round import Round


class Stage(Screen):
    def __init__(self, app: App, round: Round, may_hint: bool = True) -> None:
        super().__init__(app)
        self.table = new_table(app, round, may_hint)
        self.TOAST_BOTTOM = self.table.TOAST_BOTTOM

    def forget(self) -> None:
        self.table.forget()

    def draw(self) -> None:
        self.table.draw()

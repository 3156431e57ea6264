"""A screen that shows the table but decides for itself what the buttons do."""

from __future__ import annotations

from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


class Stage(Screen):
    def __init__(self, app: App, _: None = None) -> None:
        super().__init__(app)
        self.table = app.table
        self.TOAST_BOTTOM = app.table.TOAST_BOTTOM

    def forget(self) -> None:
        self.table.forget()

    def draw(self) -> None:
        self.table.draw()

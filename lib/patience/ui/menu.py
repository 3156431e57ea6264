"""A list to choose from."""

from __future__ import annotations

from patience.hardware import buttons, keys, speaker
from patience.ui.art import GOLD, GREY, INK, PANEL, PAPER
from patience.ui.cells import cells
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import LINE, RIGHT, WIDTH
from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.ui.desk import Desk


class Item:
    """A row. `action` is a screen to open, or something to do; `value` shows at the right."""

    def __init__(self, label: str, action: Route | Callable[[], None], value: str = "") -> None:
        self.label, self.action, self.value = label, action, value


class Menu(Screen):
    TITLE = ""
    FOOTER = "Ⓐ Choose   Ⓑ Back"
    MARGIN = 0
    TOP = HEADING_HEIGHT + 3
    ROWS = 9

    def __init__(self, desk: Desk, route: Route, cursor: int | None) -> None:
        super().__init__(desk)
        self.items = self.list_items()
        self.cursor = (self.first_cursor() if cursor is None else cursor) % len(self.items)

    def list_items(self) -> list[Item]:
        raise NotImplementedError

    def first_cursor(self) -> int:
        return 0

    def lay_out(self) -> None:
        self._rows = cells(min(self.ROWS, len(self.items)))
        self._is_bare = True  # so a plain row needs no ground of its own
        self._more = self.footer(self.FOOTER)
        self.draw_heading()

    def draw_heading(self) -> None:
        self.heading(self.TITLE)

    def draw_cells(self) -> None:
        canvas, left, right = self.canvas, self.MARGIN, WIDTH - self.MARGIN
        first = self.cursor - self.cursor % self.ROWS
        for index, cell in enumerate(self._rows, first):
            item = self.items[index] if index < len(self.items) else None
            label, value = (item.label, item.value) if item else ("", "")
            is_chosen = index == self.cursor
            if cell.changed((label, value, is_chosen)):
                y = self.TOP + (index - first) * LINE
                ink = INK if is_chosen else PAPER
                if is_chosen or not self._is_bare:
                    canvas.fill(left, y, right - left, LINE, GOLD if is_chosen else PANEL)
                canvas.text(left + 5, y + 2, label, ink)
                canvas.text(right - 5, y + 2, value, ink if is_chosen else GOLD, None, RIGHT)
        self._is_bare = False
        if len(self.items) > self.ROWS:
            is_last_page = first + self.ROWS >= len(self.items)
            self._more.show("↑ more" if is_last_page else "↓ more", GREY)

    def press(self, button: int) -> None:
        desk = self.desk
        if button == keys.A:
            action = self.items[self.cursor].action
            if isinstance(action, Route):
                desk.way.open(action)
            else:
                action()
        elif button == keys.B:
            desk.way.back()
        elif button == keys.START:
            desk.way.home()
        elif button == keys.SELECT:
            desk.refuse("SELECT gives hints at the table")
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(self.items)
            desk.sound(speaker.TICK)

"""A list to choose from."""

from __future__ import annotations

from patience.hardware import buttons, keys, speaker
from patience.navigation import Route
from patience.play.round import DEAL_CHOICES
from patience.play.settings import DEALS
from patience.ui.art import GOLD, GREY, INK, LIME, PANEL, PAPER, SLATE
from patience.ui.cells import Label, cells
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import HEIGHT, LINE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.ui.context import Context

_INKS = ((PAPER, INK), (SLATE, GREY))  # by whether a row is dim, and whether it is chosen
_CAPTION_LINE_HEIGHT = 10


class Item:
    """A row. `action` is a screen to open, or something to do; `value` shows at the right."""

    why_not = ""

    def __init__(self, label: str, action: Route | Callable[[], None], value: str = "") -> None:
        self.label, self.action, self.value = label, action, value

    def dimmed_if(self, why_not: str) -> Item:
        """With a reason, the row is dimmed, but keeps its place."""
        if why_not:
            self.why_not, self.value = why_not, ""
        return self

    def change(self, step: int) -> bool:
        """Left or Right was pressed on it. False if its value is not one to change."""
        return False


class NewDeal(Item):
    """Shows what kind of deal it would be, which Left and Right change."""

    def __init__(self, context: Context, deal: Callable[[], None], label: str = "New deal") -> None:
        super().__init__(label, deal)
        self._context = context
        self.change(0)

    def change(self, step: int) -> bool:
        profile = self._context.profile
        if step:
            profile.change_setting(DEALS, (profile.setting(DEALS) + step) % len(DEAL_CHOICES))
        self.value = self.choice()
        return True

    def choice(self) -> str:
        return f"← {DEAL_CHOICES[self._context.profile.setting(DEALS)]} →"


class Menu(Screen):
    TITLE = ""
    FOOTER = "Ⓐ Choose   Ⓑ Back"
    MORE = "↑ more", "↓ more"
    TOP = HEADING_HEIGHT + 3
    ROWS = 9

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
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
        canvas = self.canvas
        first = self.cursor - self.cursor % self.ROWS
        for index, cell in enumerate(self._rows, first):
            item = self.items[index] if index < len(self.items) else None
            label, value = (item.label, item.value) if item else ("", "")
            is_chosen = index == self.cursor
            if cell.changed((label, value, is_chosen)):
                y = self.TOP + (index - first) * LINE
                is_dim = bool(item and item.why_not)
                ink = _INKS[is_dim][is_chosen]
                bar = SLATE if is_dim else GOLD
                if is_chosen or not self._is_bare:
                    canvas.fill(0, y, WIDTH, LINE, bar if is_chosen else PANEL)
                canvas.text(5, y + 2, label, ink)
                canvas.text(WIDTH - 5, y + 2, value, ink if is_chosen else GOLD, None, RIGHT)
        self._is_bare = False
        is_low = self.TOP + (self.cursor - first + 1) * LINE > HEIGHT - 2 * LINE
        self.message_bottom = 2 * LINE if is_low else HEIGHT  # clear of the cursor
        if len(self.items) > self.ROWS:
            is_last_page = first + self.ROWS >= len(self.items)
            self._more.show(self.MORE[0 if is_last_page else 1], GREY)

    def press(self, button: int) -> None:
        context, item = self.context, self.items[self.cursor]
        if button == keys.A:
            if item.why_not:
                context.refuse(item.why_not)
            elif isinstance(item.action, Route):
                context.navigator.open(item.action)
            else:
                item.action()
        elif button == keys.B:
            context.navigator.back()
        elif button == keys.START:
            context.navigator.home()
        elif button == keys.SELECT:
            context.refuse("SELECT gives hints at the table")
        elif button in (keys.LEFT, keys.RIGHT) and item.change(buttons.step(button)):
            context.sound(speaker.MOVE)
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(self.items)
            context.sound(speaker.TICK)


class CaptionMenu(Menu):
    """A menu with a few words on the chosen row, below the rows."""

    CAPTION_Y = (
        HEIGHT - 2 * _CAPTION_LINE_HEIGHT
    )  # below the rows; two lines fit, unless it is lower

    def caption(self) -> str:
        raise NotImplementedError

    def lay_out(self) -> None:
        super().lay_out()
        tops = [y for y in (self.CAPTION_Y, self.CAPTION_Y + _CAPTION_LINE_HEIGHT) if y < HEIGHT]
        self._caption_lines = [Label(self.canvas, 4, y, PANEL) for y in tops]

    def draw_cells(self) -> None:
        super().draw_cells()
        for label, line in zip(self._caption_lines, self.caption().split("\n") + [""]):
            label.show(line, LIME)

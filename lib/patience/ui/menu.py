"""Menus: screens that show a list of rows, one of which the player selects and chooses.

A route names a screen to open. A cell remembers what a row last showed, so that only changed rows
are drawn again.
"""

from __future__ import annotations

from patience import POINTER
from patience.hardware import buttons, keys, speaker
from patience.navigation import Route
from patience.play.round import DEAL_CHOICES
from patience.ui.art import GOLD, GREY, INK, PANEL, PAPER
from patience.ui.cells import make_cells
from patience.ui.screen import HEADING_HEIGHT, Screen
from patience.ui.surface import HEIGHT, LINE_HEIGHT, RIGHT, WIDTH

if POINTER:
    from patience.ui.screen import FOOTER_Y
    from patience.ui.targets import Target, bind, text_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.hardware.events import Box, Point
    from patience.ui.context import Context

_MARGIN = 5
_MESSAGE_HEIGHT = 2 * LINE_HEIGHT


class Item:
    """A menu's row, with `label` at the left and `value` at the right.

    Choosing the row opens `action` if that is a route, and otherwise calls it.
    """

    why_not = ""  # If the row cannot be chosen, this is the reason, in a few words.

    def __init__(self, label: str, action: Route | Callable[[], None], value: str = "") -> None:
        self.label, self.action, self.value = label, action, value

    def dimmed_if(self, why_not: str) -> Item:
        """Disable the row and show the reason as its value, unless that is empty. Return the row.

        A disabled row stays in the menu, so that the other rows do not move. The cursor skips it.
        """
        if why_not:
            self.why_not = self.value = why_not
        return self

    def change(self, step: int) -> bool:
        """Handle Left (-1) or Right (1). Return False if this row has no value to adjust."""
        return False


class NewDealItem(Item):
    """A row that calls `deal`. Its value is the kind of deal chosen for a game, such as Easy."""

    def __init__(
        self, context: Context, game: str, deal: Callable[[], None], label: str = "New deal"
    ) -> None:
        super().__init__(label, deal)
        self._context, self._game = context, game
        self.change(0)

    def change(self, step: int) -> bool:
        """Step through the kinds of deal, and update the value. A step of 0 only updates it."""
        profile, game = self._context.profile, self._game
        if step:
            profile.choose_deals(game, (profile.deal_choice(game) + step) % len(DEAL_CHOICES))
        self.value = self.deal_kind_text()
        return True

    def deal_kind_text(self) -> str:
        """Return the name of the kind of deal that is chosen, between arrows."""
        return f"← {DEAL_CHOICES[self._context.profile.deal_choice(self._game)]} →"


class Menu(Screen):
    """A screen of rows, a page at a time. `cursor` is the index of the selected row in `items`."""

    TITLE = ""
    FOOTER = "Ⓐ Choose   Ⓑ Back"
    # With several pages, the footer shows the first of these on the last page, and else the second.
    PAGE_HINTS = "↑ more", "↓ more"
    TOP = HEADING_HEIGHT + 3  # The first row starts at this y.
    ROWS = 9  # A page holds this many rows.

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self.items = self.list_items()
        if cursor is None:
            cursor = self.first_cursor()
        # The rows may have changed since the player left this menu.
        self._select(cursor, 1)

    def list_items(self) -> list[Item]:
        """Return the rows. `__init__` calls this, so a subclass must set up what it needs first."""
        raise NotImplementedError

    def first_cursor(self) -> int:
        """Return the index of the row that is selected when the menu is newly opened."""
        return 0

    def lay_out(self) -> None:
        self._row_cells = make_cells(min(self.ROWS, len(self.items)))
        # Until the rows have been drawn once, there is nothing beneath them to erase.
        self._is_blank = True
        self._page_hint = self.footer(self.FOOTER)
        self.draw_heading()

    def draw_heading(self) -> None:
        """Draw the title bar. A subclass draws any other fixed text or pictures here too."""
        self.heading(self.TITLE)

    def draw_rows(self, page_start: int) -> None:
        """Draw the rows that have changed, on the page that starts with this index."""
        canvas = self.canvas
        for index, cell in enumerate(self._row_cells, page_start):
            # The last page may end with empty rows.
            item = self.items[index] if index < len(self.items) else None
            label, value = (item.label, item.value) if item else ("", "")
            is_selected = index == self.cursor
            if cell.changed((label, value, is_selected)):
                y = self.TOP + (index - page_start) * LINE_HEIGHT
                text_colour, value_colour = (INK, INK) if is_selected else (PAPER, GOLD)
                if item and item.why_not:
                    text_colour = value_colour = GREY
                if is_selected or not self._is_blank:
                    canvas.fill(0, y, WIDTH, LINE_HEIGHT, GOLD if is_selected else PANEL)
                canvas.text(_MARGIN, y + 2, label, text_colour)
                canvas.text(WIDTH - _MARGIN, y + 2, value, value_colour, None, RIGHT)

    def draw_cells(self) -> None:
        page_start = self.cursor - self.cursor % self.ROWS
        self.draw_rows(page_start)
        self._is_blank = False
        # Messages go to the top of the display if at the bottom they would cover the selected row.
        row_bottom = self.TOP + (self.cursor - page_start + 1) * LINE_HEIGHT
        self.message_bottom = _MESSAGE_HEIGHT if row_bottom > HEIGHT - _MESSAGE_HEIGHT else HEIGHT
        if len(self.items) > self.ROWS:
            is_last_page = page_start + self.ROWS >= len(self.items)
            self._page_hint.show(self.PAGE_HINTS[0 if is_last_page else 1], GREY)

    def press(self, button: int) -> None:
        context = self.context
        item = self.items[self.cursor]
        if button == keys.A:
            if isinstance(item.action, Route):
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
            # On a row with nothing to adjust, Left and Right act as Up and Down.
            step = buttons.step(button)
            self._select(self.cursor + step, step)
            context.sound(speaker.TICK)

    def _select(self, row: int, step: int) -> None:
        """Put the cursor on a row, going on by `step` past dimmed rows and round the ends.

        Every menu must have a row that is not dimmed.
        """
        while self.items[row % len(self.items)].why_not:
            row += step
        self.cursor = row % len(self.items)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List the rows on the page that can be chosen, and the hint that turns the page."""
            page_start, targets = self.cursor - self.cursor % self.ROWS, []
            for index, item in enumerate(self.items[page_start:][: self.ROWS], page_start):
                y = self.TOP + (index - page_start) * LINE_HEIGHT
                if isinstance(item, NewDealItem) and item.value == item.deal_kind_text():
                    targets += self._arrow_targets(index, y)
                if not item.why_not:
                    targets.append(self._row_target(index, (0, y, WIDTH, LINE_HEIGHT), keys.A))
            if len(self.items) > self.ROWS:
                width = text_width(self.canvas.style, self.PAGE_HINTS[0]) + 2 * _MARGIN
                box = WIDTH - width, FOOTER_Y - 2, width, LINE_HEIGHT
                is_last_page = page_start + self.ROWS >= len(self.items)
                turn = bind(self._select, 0 if is_last_page else page_start + self.ROWS, 1)
                targets.append(Target("next page", box, turn).repeatable())
            return targets + super().list_targets()

        def scroll(self, point: Point, step: int) -> None:
            """Turn the page, but stop at either end."""
            page_start = self.cursor - self.cursor % self.ROWS + step * self.ROWS
            if 0 <= page_start < len(self.items):
                self._select(page_start, 1)

        def _row_target(self, index: int, box: Box, button: int) -> Target:
            """Return a part of a row that selects the row, and presses a button at a click."""

            def click() -> None:
                self._select(index, 1)
                self.press(button)

            name = f"{self.items[index].label}, row {index}, button {button}"
            return Target(name, box, click, bind(self._select, index, 1)).repeatable()

        def _arrow_targets(self, index: int, y: int) -> list[Target]:
            """Return the two arrows round a kind of deal.

            The left one moves as the word changes. It takes clicks wherever it can appear, so that
            repeated clicks in one spot never deal.
            """
            widths = [text_width(self.canvas.style, f"← {kind} →") for kind in DEAL_CHOICES]
            left, middle = WIDTH - 2 * _MARGIN - max(widths), WIDTH - _MARGIN - min(widths) // 2
            return [
                self._row_target(index, (left, y, middle - left, LINE_HEIGHT), keys.LEFT),
                self._row_target(index, (middle, y, WIDTH - middle, LINE_HEIGHT), keys.RIGHT),
            ]

"""Enters a deal number."""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience.hardware import buttons, keys
from patience.play.deals import first_winnable, grade_of
from patience.play.round import GRADES
from patience.ui import round_actions
from patience.ui.art import GOLD, GREY, INK, LIME, PANEL, PAPER, SLATE
from patience.ui.cells import Label, cells
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context

_DIGITS = 5
_OUT_OF_RANGE = "Deals run from 1 to " + str(LAST_DEAL)


class DealNumberScreen(Screen):
    """`cursor` is the number."""

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        game_round = context.profile.current_round()
        super().__init__(context, cursor or game_round.deal)
        self._rule_set = game_round.rule_set
        self._index = 0  # of the chosen digit, from the right

    def lay_out(self) -> None:
        self.heading("Enter a deal number")
        self.canvas.text(WIDTH // 2, 19, self._rule_set.title + " rules", GREY, None, CENTRE)
        self.footer("Ⓐ Deal   Ⓑ Back", "←→ Digit")
        self._digits = cells(_DIGITS)
        self._note = Label(self.canvas, WIDTH // 2, 84, PANEL, None, CENTRE)

    def draw_cells(self) -> None:
        canvas, style = self.canvas, self.canvas.style
        for index, cell in enumerate(self._digits):
            digit, is_chosen = str(self.cursor // 10**index % 10), index == self._index
            if cell.changed((digit, is_chosen)):
                x = 120 - 20 * index
                canvas.fill(x - 8, 33, 16, 38, PANEL)
                canvas.fill(x - 8, 42, 16, 19, GOLD if is_chosen else SLATE)
                canvas.text(x - 1, 46, digit, INK if is_chosen else PAPER, style.big, CENTRE)
                if is_chosen:
                    canvas.text(x - 1, 35, "↑", GOLD, style.small, CENTRE)
                    canvas.text(x - 1, 64, "↓", GOLD, style.small, CENTRE)
        if not self._is_valid():
            self._note.show(_OUT_OF_RANGE, GOLD)
        elif grade := grade_of(self._rule_set, self.cursor):
            self._note.show("✓ Winnable: " + GRADES[grade], LIME)
        elif first_winnable(self._rule_set, [self.cursor]):
            self._note.show("✓ Winnable, but not graded", LIME)
        else:
            self._note.show("Not known to be winnable", GREY)

    def press(self, button: int) -> None:
        if button in (keys.LEFT, keys.RIGHT):
            self._index = (self._index - buttons.step(button)) % _DIGITS
        elif button in (keys.UP, keys.DOWN):
            size = 10**self._index
            digit = self.cursor // size % 10
            self.cursor += ((digit - buttons.step(button)) % 10 - digit) * size
        elif button == keys.SELECT:
            self.context.refuse("up and down change a digit")
        elif button != keys.A:
            self.context.navigator.back()
        elif self._is_valid():
            round_actions.deal(self.context, self._rule_set, self.cursor)
        else:
            self.context.refuse(_OUT_OF_RANGE)

    def _is_valid(self) -> bool:
        return 1 <= self.cursor <= LAST_DEAL

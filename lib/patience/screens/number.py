"""Enters a deal number."""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience import dealing
from patience.art import GOLD, GREY, INK, LIME, PANEL, PAPER, SLATE
from patience.canvas import CENTRE, WIDTH
from patience.hardware import buttons
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_DIGITS = 5
_OUT_OF_RANGE = "Deals run from 1 to " + str(LAST_DEAL)


class Number(Screen):
    """`place` is the number."""

    name = "number"

    def __init__(self, app: App, place: int | None) -> None:
        round = app.player.rounds[app.game]
        super().__init__(app, place or round.deal)
        self._rule_set = round.rule_set
        self._index = 0  # of the digit under the cursor, from the right

    def draw_cells(self) -> None:
        canvas = self.canvas
        self.heading("Enter a deal number")
        for index in range(_DIGITS):
            digit, is_chosen = str(self.place // 10**index % 10), index == self._index
            if self.changed(index, (digit, is_chosen)):
                x = 120 - 20 * index
                canvas.fill(x - 8, 33, 16, 38, PANEL)
                canvas.fill(x - 8, 42, 16, 19, GOLD if is_chosen else SLATE)
                canvas.text(x - 1, 46, digit, INK if is_chosen else PAPER, canvas.big, CENTRE)
                if is_chosen:
                    canvas.text(x - 1, 35, "↑", GOLD, canvas.small, CENTRE)
                    canvas.text(x - 1, 64, "↓", GOLD, canvas.small, CENTRE)
        if not self._is_valid():
            text, colour = _OUT_OF_RANGE, GOLD
        elif dealing.is_winnable(self.app.game, self._rule_set, self.place):
            text, colour = "✓ Known to be winnable", LIME
        else:
            text, colour = "Not known to be winnable", GREY
        self.write(WIDTH // 2, 84, text, colour, PANEL, None, CENTRE)
        self.footer("Ⓐ Deal   Ⓑ Back", "←→ Digit")

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            self._index = (self._index - buttons.step(button)) % _DIGITS
        elif button in (buttons.UP, buttons.DOWN):
            size = 10**self._index
            digit = self.place // size % 10
            self.place += ((digit - buttons.step(button)) % 10 - digit) * size
        elif button == buttons.SELECT:
            self.app.refuse("up and down change a digit")
        elif button != buttons.A:
            self.app.back()
        elif self._is_valid():
            dealing.ask_to_deal(self.app, self._rule_set, self.place)
        else:
            self.app.refuse(_OUT_OF_RANGE)

    def _is_valid(self) -> bool:
        return bool(1 <= self.place <= LAST_DEAL)


SCREEN = Number

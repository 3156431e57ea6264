"""The win and loss screens: a panel over the table."""

from __future__ import annotations

from engine.game import WON
from patience import dealing
from patience.art import GOLD, GREY, PANEL, PAPER
from patience.canvas import CENTRE, LINE, WIDTH
from patience.hardware import buttons
from patience.player import STREAK
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.menu import Item

_PANEL_TOP = 26
_PANEL_HEIGHT = 97


class Ending(Menu):
    MARGIN = 14
    TOP = _PANEL_TOP + 39

    def list_items(self) -> list[Item]:
        app, table = self.app, self.app.table
        self.name = table.game.status()
        items: list[Item] = [("New deal", "", lambda: dealing.deal(app, table.round.rule_set))]
        if self.name == WON:
            return items + [("Statistics", "", "statistics"), ("Switch game", "", "title")]
        return (
            table.rescue_items()
            + items
            + [("Try it again", "", lambda: dealing.restart(app))]
            + [("Watch a solution", "", "autoplay")]
        )

    def draw_fixed(self) -> None:
        canvas, table = self.canvas, self.app.table
        round = table.round
        table.forget()
        table.draw()
        left, width = self.MARGIN - 2, WIDTH - 2 * self.MARGIN + 4
        canvas.fill(left, _PANEL_TOP, width, _PANEL_HEIGHT, PANEL)
        canvas.frame(left, _PANEL_TOP, width, _PANEL_HEIGHT, GOLD)
        moves = round.history.moves_made()
        streak = self.app.player.statistics[round.name][round.rule_set][STREAK]
        if self.name == WON:
            title = "YOU WIN!"
            note = f"Won with help. Streak {streak}" if round.aided else f"Unaided! Streak {streak}"
        else:
            title, note = table.LOSS_TITLE, table.LOSS_NOTE
        lines = (title, GOLD), (f"Score {table.game.score()} in {moves} moves", PAPER), (note, GREY)
        for row, (line, colour) in enumerate(lines):
            canvas.text(WIDTH // 2, _PANEL_TOP + 5 + row * LINE, line, colour, None, CENTRE)
        y = _PANEL_TOP + _PANEL_HEIGHT - LINE
        canvas.text(WIDTH // 2, y, "Ⓐ Choose   Ⓑ Undo", GREY, None, CENTRE)

    def draw_cells(self) -> None:
        self.draw_items()

    def press(self, button: int) -> None:
        if button == buttons.START:
            self.app.table.press(button)
        elif button == buttons.B:
            self.app.table.undo(1)
        else:
            super().press(button)


SCREEN = Ending

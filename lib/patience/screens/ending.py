"""The win and loss screens: a panel over the picture that the table left."""

from __future__ import annotations

from engine.game import WON
from patience import routes
from patience.hardware import keys
from patience.play.records import STREAK
from patience.ui import errands
from patience.ui.art import GOLD, GREY, PANEL, PAPER
from patience.ui.menu import Item, Menu
from patience.ui.surface import CENTRE, LINE, WIDTH
from patience.way import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk

_TOP = 26
_HEIGHT = 97


class EndingScreen(Menu):
    MARGIN = 14
    TOP = _TOP + 39
    FOOTER = ""

    def __init__(self, desk: Desk, route: Ending, cursor: int | None) -> None:
        self._route = route
        super().__init__(desk, route, cursor)

    def list_items(self) -> list[Item]:
        desk, steps = self.desk, self._route.pause.steps_back
        items = [Item("New deal", lambda: errands.deal(desk, desk.player.round().rule_set))]
        if self._route.name == WON:
            return items + [
                Item("Statistics", routes.STATISTICS),
                Item("Switch game", routes.TITLE),
            ]
        items.append(Item("Try it again", lambda: errands.restart(desk)))
        items.append(Item("Watch a solution", routes.WATCH))
        if steps:
            back = Item("Back to winnable", lambda: errands.undo(desk, steps), f"undo {steps}")
            return [back] + items
        return items

    def draw_ground(self) -> None:
        x = self.MARGIN - 2
        self.canvas.box(x, _TOP, WIDTH - 2 * x, _HEIGHT, GOLD, PANEL)

    def draw_heading(self) -> None:
        canvas, referee = self.canvas, self.desk.referee()
        title, note = self._route.loss
        if self._route.name == WON:
            streak = self.desk.player.statistics.of(referee.round.rule_set)[STREAK]
            how = "Won with help." if referee.round.aided else "Won unaided!"
            title, note = "YOU WIN!", f"{how} Streak {streak}"
        text = f"Score {referee.game.score()} in {referee.history.moves_made()} moves"
        for row, (line, colour) in enumerate(((title, GOLD), (text, PAPER), (note, GREY))):
            canvas.text(WIDTH // 2, _TOP + 5 + row * LINE, line, colour, None, CENTRE)
        canvas.text(WIDTH // 2, _TOP + _HEIGHT - LINE, "Ⓐ Choose   Ⓑ Undo", GREY, None, CENTRE)

    def press(self, button: int) -> None:
        if button == keys.START:
            self.desk.way.open(self._route.pause)
        elif button == keys.B:
            errands.undo(self.desk, 1)
        else:
            super().press(button)


SCREEN = EndingScreen

"""The win and loss screens: a panel over the picture that the table left."""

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
    from patience.app import App
    from patience.screens.menu import Item

_TOP = 26
_HEIGHT = 97


class Ending(Menu):
    MARGIN = 14
    TOP = _TOP + 39

    def __init__(self, app: App, place: tuple[str, int, int, str]) -> None:
        self.name, self._score, self._moves, self._words = place
        self._round = round = app.player.rounds[app.game]
        if self.name == WON:
            streak = app.player.statistics[round.name][round.rule_set][STREAK]
            words = "YOU WIN!|Won with help." if round.aided else "YOU WIN!|Won unaided!"
            self._words = f"{words} Streak {streak}"
        super().__init__(app)

    def list_items(self) -> list[Item]:
        app = self.app
        items: list[Item] = [("New deal", "", lambda: dealing.deal(app, self._round.rule_set))]
        if self.name == WON:
            return items + [("Statistics", "", "statistics"), ("Switch game", "", "title")]
        items.append(("Try it again", "", lambda: dealing.restart(app)))
        items.append(("Watch a solution", "", "autoplay"))
        return [item for item in app.offers if item[0] == "Back to winnable"] + items

    def draw(self) -> None:
        canvas, x = self.canvas, self.MARGIN - 2
        if self.changed("screen"):
            canvas.box(x, _TOP, WIDTH - 2 * x, _HEIGHT, GOLD, PANEL)
            title, note = self._words.split("|")
            text = f"Score {self._score} in {self._moves} moves"
            for row, (line, colour) in enumerate(((title, GOLD), (text, PAPER), (note, GREY))):
                canvas.text(WIDTH // 2, _TOP + 5 + row * LINE, line, colour, None, CENTRE)
            canvas.text(WIDTH // 2, _TOP + _HEIGHT - LINE, "Ⓐ Choose   Ⓑ Undo", GREY, None, CENTRE)
        self.draw_items()

    def press(self, button: int) -> None:
        if button == buttons.START:
            self.app.open("pause")
        elif button == buttons.B:
            self.app.open("table", 1)
        else:
            super().press(button)


SCREEN = Ending

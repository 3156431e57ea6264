"""Help pages, read from flash as they are drawn.

In a help file, `= Title` starts a page, `*` makes a line gold, and these draw:
`@card 7H x y height`, `@lit 7H x y height`, `@back x y width height`,
`@run KH 9H x y`, `@picture name x y`, and `@at x y`, which moves the text.
"""

from __future__ import annotations

from engine.cards import make_card
from patience import DATA
from patience.hardware import buttons, keys
from patience.ui import cards
from patience.ui.art import GOLD, LIT, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.desk import Desk

_LINE_HEIGHT = 10


class Help(Screen):
    """`cursor` is the page, counted from 1."""

    def __init__(self, desk: Desk, route: routes.Help, cursor: int | None) -> None:
        super().__init__(desk, cursor or 1)
        self._path = DATA + route.topic + ".txt"
        with open(self._path) as lines:
            self._pages = sum(line.startswith("=") for line in lines)

    def lay_out(self) -> None:
        self._x, self._y = 4, 17
        page = 0
        with open(self._path) as lines:
            for line in lines:
                page += line.startswith("=")
                if page == self.cursor:
                    self._draw_line(line.rstrip())
        self.footer("Ⓐ Next   Ⓑ Back" if self.cursor < self._pages else "Ⓐ Done", "←→ Page")

    def press(self, button: int) -> None:
        page = self.cursor + buttons.step(button)
        if button in (keys.B, keys.START) or not 1 <= page <= self._pages:
            self.desk.way.back()
        else:
            self.cursor = page
            self.forget()

    def _draw_line(self, line: str) -> None:
        if line.startswith("="):
            self.heading(line[2:], f"{self.cursor}/{self._pages}")
        elif line.startswith("@"):
            self._draw_figure(line.split())
        else:
            ink = GOLD if line.startswith("*") else PAPER
            cards.write(self.canvas, self._x, self._y, line.lstrip("*"), ink)
            self._y += _LINE_HEIGHT if line else _LINE_HEIGHT // 2

    def _draw_figure(self, words: list[str]) -> None:
        kind, name = words[:2]
        values = [int(text) for text in words if text.isdigit()]
        x, y = values[:2]
        if kind == "@at":
            self._x, self._y = x, y
        elif kind == "@picture":
            self.canvas.fill(x - 13, y - 13, 26, 26, PAPER)
            self.canvas.picture(x, y, name)
        elif kind == "@run":
            first, last = _card(name), _card(words[2])
            cards.draw_run(self.canvas, x, y, cards.NORMAL_HEIGHT, first, last, PAPER)
        elif kind == "@back":
            cards.draw_back(self.canvas, x, y, values[2], values[3])
        else:
            paper = LIT if kind == "@lit" else PAPER
            cards.draw_card(self.canvas, x, y, _card(name), values[2], paper)


def _card(name: str) -> int:
    return make_card("-A23456789TJQK".index(name[0]), "CDHS".index(name[1]))


SCREEN = Help

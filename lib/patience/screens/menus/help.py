"""Help pages, read from flash as they are drawn.

In a help file, `= Title` starts a page, `*` makes a line gold, and these draw:
`@card 7H x y height`, `@lit 7H x y height`, `@back x y width height`,
`@run KH 9H x y`, `@picture name x y`, and `@at x y`, which moves the text.

Help is for the rules that its game was last played under. `?wasp,wasp-2 text` is a line only for
those rule sets, and `?!wasp text` for all others. Before a title, that goes for the whole page.
`@rules x y` names the rule set, and says what is particular to it.
"""

from __future__ import annotations

from engine.cards import make_card
from engine.variants import rule_sets_of
from patience.assets import read_lines
from patience.hardware import buttons, keys
from patience.ui import cards
from patience.ui.art import GOLD, LIT, PAPER
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience import routes
    from patience.ui.context import Context

_LINE_HEIGHT = 10


class HelpScreen(Screen):
    """`cursor` is the page, counted from 1."""

    def __init__(self, context: Context, route: routes.Help, cursor: int | None) -> None:
        super().__init__(context, cursor or 1)
        self._text = read_lines(route.topic + ".txt")
        game = route.topic.split("_")[0]
        game_round = context.profile.rounds.get(game)
        self._rule_set = game_round.rule_set if game_round else rule_sets_of(game)[0]
        self._pages = sum(line.startswith("=") for line in self._lines())

    def lay_out(self) -> None:
        self._x, self._y = 4, 17
        page = 0
        for line in self._lines():
            page += line.startswith("=")
            if page == self.cursor:
                self._draw_line(line)
        self.footer("Ⓐ Next   Ⓑ Back" if self.cursor < self._pages else "Ⓐ Done", "←→ Page")

    def press(self, button: int) -> None:
        page = self.cursor + buttons.step(button)
        if button in (keys.B, keys.START) or not 1 <= page <= self._pages:
            self.context.navigator.back()
        else:
            self.cursor = page
            self.invalidate()

    def _lines(self) -> Iterator[str]:
        """Those that are true for the rule set."""
        is_page_true = True
        for line in self._text:
            is_true = True
            if line.startswith("?"):
                names, line = line.split(" ", 1)
                is_named = self._rule_set.name in names.lstrip("?!").split(",")
                is_true = is_named != ("!" in names)
            if line.startswith("="):
                is_page_true = is_true
            if is_true and is_page_true:
                yield line.rstrip()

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
        elif kind == "@rules":
            self._x, self._y = x, y
            self._draw_line("*Your rules: " + self._rule_set.title)
            for line in self._rule_set.summary.split("\n"):
                self._draw_line(line)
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

"""The help screen, which shows the pages of one help file, such as scorpion_rules.txt.

In a help file, `= Title` starts a page, a leading `*` makes a line gold, and `@` starts a command:

    @card 7H x y height      Draw the top `height` pixels of a card.
    @lit 7H x y height       Draw the same, highlighted.
    @back x y width height   Draw a face-down card.
    @row K-9♥ x y           Draw one row of a long column: a run, or a pair such as 2♥ 8♣.
    @picture name x y        Draw a picture, centred on a white square.
    @at x y                  Continue the text from this point.
    @rules x y               Name the rule set here, and say what is particular to it.

Help describes the rule set that its game was last played under. `?wasp,wasp-2 text` is a line only
for those rule sets, and `?!wasp text` is for all others. Before a title, such a condition goes for
the whole page.

For someone who is using the mouse, each page of mouse_scorpion_controls.txt replaces the page of
scorpion_controls.txt that has the same title, and likewise for any other game.
"""

from __future__ import annotations

from engine.cards import make_card
from engine.variants import rule_sets_of
from patience import POINTER
from patience.assets import read_lines
from patience.hardware import buttons, keys
from patience.ui import cards
from patience.ui.art import GOLD, HIGHLIGHT, PAPER, SUITS
from patience.ui.screen import Screen

if POINTER:
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience import routes
    from patience.hardware.events import Point
    from patience.ui.context import Context

_LINE_PITCH = 10
_PICTURE_BACKING = 26  # The white square behind a picture has sides of this many pixels.
_ROW_HEIGHT = 10  # This is the height of a pictured row of a column.


class HelpScreen(Screen):
    """One page of help at a time. `cursor` is the page's number, counted from 1."""

    def __init__(self, context: Context, route: routes.Help, cursor: int | None) -> None:
        super().__init__(context, cursor or 1)
        self._file_lines = read_lines(route.topic + ".txt")
        if POINTER:
            if context.uses_mouse and route.topic.endswith("_controls"):
                pages = _pages(self._file_lines) | _pages(read_lines(f"mouse_{route.topic}.txt"))
                self._file_lines = [line for page in pages.values() for line in page]
        game = route.topic.split("_")[0]
        game_round = context.profile.rounds.get(game)
        self._rule_set = game_round.rule_set if game_round else rule_sets_of(game)[0]
        self._page_count = sum(line.startswith("=") for line in self._lines())

    def lay_out(self) -> None:
        self._x, self._y = 4, 17  # The next line of text goes here.
        page = 0
        for line in self._lines():
            page += line.startswith("=")
            if page == self.cursor:
                self._draw_line(line)
        self.footer("Ⓐ Next   Ⓑ Back" if self.cursor < self._page_count else "Ⓐ Done", "←→ Page")

    def press(self, button: int) -> None:
        """Turn the page: back for Left and Up, and otherwise on. Going past either end leaves."""
        page = self.cursor + buttons.step(button)
        if button in (keys.B, keys.START) or not 1 <= page <= self._page_count:
            self.context.navigator.back()
        else:
            self.cursor = page
            self.invalidate()

    def _lines(self) -> Iterator[str]:
        """Yield the lines of all pages that apply to the rule set, without their conditions."""
        page_applies = True
        for line in self._file_lines:
            line_applies = True
            if line.startswith("?"):
                condition, line = line.split(" ", 1)
                is_named = self._rule_set.name in condition.lstrip("?!").split(",")
                is_negated = "!" in condition
                line_applies = is_named != is_negated
            if line.startswith("="):
                page_applies = line_applies
            if line_applies and page_applies:
                yield line.rstrip()

    def _draw_line(self, line: str) -> None:
        if line.startswith("="):
            self.heading(line[2:], f"{self.cursor}/{self._page_count}")
        elif line.startswith("@"):
            self._run_command(line.split())
        else:
            colour = GOLD if line.startswith("*") else PAPER
            cards.draw_text_with_cards(self.canvas, self._x, self._y, line.lstrip("*"), colour)
            self._y += _LINE_PITCH if line else _LINE_PITCH // 2

    def _run_command(self, words: list[str]) -> None:
        """Carry out an `@` line, given as its words. `name` is a card's or a picture's, if any."""
        command, name = words[:2]
        numbers = [int(text) for text in words if text.isdigit()]
        x, y = numbers[:2]
        if command == "@at":
            self._x, self._y = x, y
        elif command == "@rules":
            self._x, self._y = x, y
            self._draw_line("*Your rules: " + self._rule_set.title)
            for line in self._rule_set.summary.split("\n"):
                self._draw_line(line)
        elif command == "@picture":
            left, top = x - _PICTURE_BACKING // 2, y - _PICTURE_BACKING // 2
            self.canvas.fill(left, top, _PICTURE_BACKING, _PICTURE_BACKING, PAPER)
            self.canvas.picture(x, y, name)
        elif command == "@row":
            self._draw_row(x, y, words[1:-2])
        elif command == "@back":
            cards.draw_back(self.canvas, x, y, numbers[2], numbers[3])
        else:
            background = HIGHLIGHT if command == "@lit" else PAPER
            cards.draw_card(self.canvas, x, y, _parse_card(name), numbers[2], background)

    def _draw_row(self, x: int, y: int, parts: list[str]) -> None:
        """Draw a crowded row of a column. Each part is some ranks and then a suit, like "9-6♠"."""
        canvas = self.canvas
        canvas.fill(x, y, cards.SMALL_CARD_SIZE, _ROW_HEIGHT, PAPER)
        x += 1
        for part in parts:
            colour = canvas.style.suit_colours[SUITS.index(part[-1])]
            x += canvas.text(x, y + 2, part[:-1], colour)
            x += canvas.text(x, y + 3, part[-1], colour, canvas.style.small)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """Let a click anywhere turn the page. A double click stops at the last."""
            name = "done" if self.cursor == self._page_count else "next page"
            next_page = Target(name, WHOLE_SCREEN, bind(self.press, keys.A))
            return super().list_targets() + [next_page.plain().repeatable()]

        def scroll(self, point: Point, step: int) -> None:
            """Turn the page, but stop at either end."""
            if 1 <= self.cursor + step <= self._page_count:
                self.press(keys.RIGHT if step > 0 else keys.LEFT)


if POINTER:

    def _pages(lines: list[str]) -> dict[str, list[str]]:
        """Return the lines of each of a file's pages, under the line that starts it."""
        pages: dict[str, list[str]] = {}
        for line in lines:
            if line.startswith("=") or (line.startswith("?") and " = " in line):
                page = pages[line] = []
            page.append(line)
        return pages


def _parse_card(name: str) -> int:
    """Return the card with a name such as "7H". The dash is padding, since ranks start at 1."""
    # The board would keep for ever a letter that was taken by its index, but not a slice.
    return make_card("-A23456789TJQK".index(name[:1]), "CDHS".index(name[1:2]))

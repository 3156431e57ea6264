"""The screen that asks a question, as a menu of two answers: first yes, then no.

Its route holds the title, the text and the answers. An answer is a label and a function to call,
or None to go back.
"""

from __future__ import annotations

from patience.ui.art import PAPER
from patience.ui.menu import Item, Menu
from patience.ui.surface import CENTRE, LINE_HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.routes import Question
    from patience.ui.context import Context


class QuestionScreen(Menu):
    TOP = 64

    def __init__(self, context: Context, route: Question, cursor: int | None) -> None:
        self._question = route
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        back = self.context.navigator.back
        return [Item(label, action or back) for label, action in self._question.answers]

    def first_cursor(self) -> int:
        """Start on no, unless yes is safe, so that one A too many does no harm."""
        return 0 if self._question.starts_on_yes else 1

    def draw_heading(self) -> None:
        self.heading(self._question.title)
        for row, line in enumerate(self._question.text.split("\n")):
            self.canvas.text(WIDTH // 2, 28 + LINE_HEIGHT * row, line, PAPER, None, CENTRE)

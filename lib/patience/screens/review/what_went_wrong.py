"""The report on why a round was lost, with offers to see that on the table or to play on.

Its route is the finding: the report's lines, a plan that wins from the last winnable position, and
the cards that blocked each other. The plan and the blockers may each be empty.
"""

from __future__ import annotations

from patience.screens.review.finding import Finding, TurningPoint, resume_from_turning_point
from patience.ui.art import GOLD, PAPER
from patience.ui.cards import draw_text_with_cards
from patience.ui.menu import Item, Menu
from patience.ui.surface import LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

_MARGIN = 4
_TAB_X = 64  # What follows a tab in a line of the report starts at this x.
_BLANK_LINE_HEIGHT = 5


class WhatWentWrongScreen(Menu):
    TITLE = "What went wrong"
    TOP = 92

    def __init__(self, context: Context, route: Finding, cursor: int | None) -> None:
        self._finding = route
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        context, finding = self.context, self._finding
        show_items = [Item("Show me on the table", TurningPoint(finding))]
        if finding.plan:
            return show_items + [
                Item("Play on from there", lambda: resume_from_turning_point(context, finding))
            ]
        return (show_items if finding.blockers else []) + [Item("Back", context.navigator.back)]

    def draw_heading(self) -> None:
        super().draw_heading()
        y = 19
        for row, line in enumerate(self._finding.report_lines):
            for x, text in zip((_MARGIN, _TAB_X), line.split("\t")):
                draw_text_with_cards(self.canvas, x, y, text, PAPER if row else GOLD)
            y += LINE_HEIGHT + 1 if line else _BLANK_LINE_HEIGHT

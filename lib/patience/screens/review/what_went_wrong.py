"""Tells what a review found."""

from __future__ import annotations

from patience.screens.review.finding import Finding, TurningPoint, play_on
from patience.ui.art import GOLD, PAPER
from patience.ui.cards import write
from patience.ui.menu import Item, Menu
from patience.ui.surface import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

_TAB_X = 64


class WhatWentWrongScreen(Menu):
    TITLE = "What went wrong"
    TOP = 92

    def __init__(self, context: Context, route: Finding, cursor: int | None) -> None:
        self._finding = route
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        context, finding = self.context, self._finding
        show = [Item("Show me on the table", TurningPoint(finding))]
        if finding.plan:
            return show + [Item("Play on from there", lambda: play_on(context, finding))]
        return (show if finding.blockers else []) + [Item("Back", context.navigator.back)]

    def draw_heading(self) -> None:
        super().draw_heading()
        y = 19
        for row, line in enumerate(self._finding.words):
            for x, text in zip((4, _TAB_X), line.split("\t")):
                write(self.canvas, x, y, text, PAPER if row else GOLD)
            y += LINE + 1 if line else 5

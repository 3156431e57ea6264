"""The menu behind START."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware.badge import LOW_BATTERY
from patience.ui.art import LIME, PANEL, PAPER, RED
from patience.ui.menu import Item, Menu, NewDeal
from patience.ui.screen import HEADING_HEIGHT
from patience.way import HOW_TO, MORE, REVIEWING, TITLE, Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk

_GAUGE_X = 140
_GAUGE_WIDTH = 12


class PauseMenu(Menu):
    FOOTER = ""
    TOP = HEADING_HEIGHT + 2
    ROWS = 10

    def __init__(self, desk: Desk, route: Pause, cursor: int | None) -> None:
        self._route, self._round = route, desk.player.round()
        super().__init__(desk, route, cursor)

    def list_items(self) -> list[Item]:
        """Always these rows, so that a practised thumb finds each in its place."""
        desk, round, steps = self.desk, self._round, self._route.steps_back
        label, route, why_not = self._route.offer
        not_lost = "" if self._route.is_lost else "use it after a dead end or a loss"
        back = Item("Back to winnable", self._go_back, round.cost_of_help() or f"undo {steps}")
        return [
            Item("Back" if round.is_over else "Resume", desk.way.home),
            Item("Redo", self._redo).unless(
                "" if round.open().next_move() else "no move has been undone"
            ),
            back.unless("" if steps else not_lost or "no winnable position is known"),
            Item("What went wrong", REVIEWING, round.cost_of_help()).unless(not_lost),
            Item(label, route).unless(why_not),
            Item("Journey map", self._open_map) if round.level else NewDeal(desk, self._deal),
            Item("Restart this deal", self._restart),
            Item("Switch game", TITLE, "or journey"),
            Item("How to play", HOW_TO),
            Item("More", MORE, "Records, settings..."),
        ]

    def draw_heading(self) -> None:
        canvas, charge = self.canvas, self.desk.badge.charge()
        self.heading(f"{title_of(self._round.rule_set.game)} {self._round.name()}")
        canvas.box(_GAUGE_X, 2, _GAUGE_WIDTH + 4, 9, PAPER, PANEL)
        canvas.fill(_GAUGE_X + _GAUGE_WIDTH + 4, 5, 1, 3, PAPER)
        level = max(1, _GAUGE_WIDTH * charge // 100)
        canvas.fill(_GAUGE_X + 2, 4, level, 5, LIME if charge > LOW_BATTERY else RED)

    # This menu stays loaded beside the table, so it does without routes.py, and each of these
    # imports only when it is chosen.

    def _open_map(self) -> None:
        from patience.routes import Journey

        self.desk.way.open(Journey(self._round.rule_set.game))

    def _go_back(self) -> None:
        from patience.ui.errands import back_to_winnable

        back_to_winnable(self.desk, self._route.steps_back)

    def _redo(self) -> None:
        from patience.ui.errands import redo

        redo(self.desk)

    def _deal(self) -> None:
        from patience.ui.errands import deal

        deal(self.desk, self._round.rule_set)

    def _restart(self) -> None:
        from patience.ui.errands import restart

        restart(self.desk)

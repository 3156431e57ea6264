"""The menu behind START."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware.badge import LOW_BATTERY
from patience.navigation import HOW_TO, MORE, REVIEWING, TITLE, Pause
from patience.ui.art import LIME, PANEL, PAPER, RED
from patience.ui.menu import Item, Menu, NewDeal
from patience.ui.screen import HEADING_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

_GAUGE_X = 140
_GAUGE_WIDTH = 12


class PauseMenu(Menu):
    FOOTER = ""
    TOP = HEADING_HEIGHT + 2
    ROWS = 10

    def __init__(self, context: Context, route: Pause, cursor: int | None) -> None:
        self._route, self._round = route, context.profile.current_round()
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        """Always these rows, so that a practised thumb finds each in its place."""
        context, game_round, steps = self.context, self._round, self._route.steps_back
        not_lost = "" if self._route.is_lost else "use it after a dead end or a loss"
        back = Item("Back to winnable", self._go_back, game_round.cost_of_help() or f"undo {steps}")
        items = [
            Item("Back" if game_round.is_over else "Resume", context.navigator.home),
            Item("Redo", self._redo).dimmed_if(
                "" if game_round.open().next_move() else "no move has been undone"
            ),
            back.dimmed_if("" if steps else not_lost or "no winnable position is known"),
            Item("What went wrong", REVIEWING, game_round.cost_of_help()).dimmed_if(not_lost),
        ]
        if self._route.menu_row:
            label, route, why_not = self._route.menu_row
            items.append(Item(label, route).dimmed_if(why_not))
        return items + [
            Item("Journey map", self._open_map)
            if game_round.level
            else NewDeal(context, self._deal),
            Item("Restart this deal", self._restart),
            Item("Switch game", TITLE, "or journey"),
            Item("How to play", HOW_TO),
            Item("More", MORE, "Records, settings..."),
        ]

    def draw_heading(self) -> None:
        canvas, charge = self.canvas, self.context.badge.charge()
        self.heading(f"{title_of(self._round.rule_set.game)} {self._round.name()}")
        canvas.box(_GAUGE_X, 2, _GAUGE_WIDTH + 4, 9, PAPER, PANEL)
        canvas.fill(_GAUGE_X + _GAUGE_WIDTH + 4, 5, 1, 3, PAPER)
        level = max(1, _GAUGE_WIDTH * charge // 100)
        canvas.fill(_GAUGE_X + 2, 4, level, 5, LIME if charge > LOW_BATTERY else RED)

    # This menu stays loaded beside the table, so it does without routes.py, and each of these
    # imports only when it is chosen.

    def _open_map(self) -> None:
        from patience.routes import Journey

        self.context.navigator.open(Journey(self._round.rule_set.game))

    def _go_back(self) -> None:
        from patience.ui.round_actions import back_to_winnable

        back_to_winnable(self.context, self._route.steps_back)

    def _redo(self) -> None:
        from patience.ui.round_actions import redo

        redo(self.context)

    def _deal(self) -> None:
        from patience.ui.round_actions import deal

        deal(self.context, self._round.rule_set)

    def _restart(self) -> None:
        from patience.ui.round_actions import restart

        restart(self.context)

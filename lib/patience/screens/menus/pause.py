"""The pause menu, which START opens during a round and from its result.

Its route carries what the table knew: whether the player has been shown that the round is lost,
how many undos lead back to a winnable position (0 if none is known), and the game's own row.
"""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware.badge import LOW_BATTERY
from patience.navigation import HOW_TO, MORE, REVIEWING, TITLE, Pause
from patience.ui.art import LIME, PANEL, PAPER, RED
from patience.ui.menu import Item, Menu, NewDealItem
from patience.ui.screen import HEADING_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

# The battery gauge is an outline with a bar inside it.
_GAUGE_X = 140
_FULL_BAR_WIDTH = 12
_GAUGE_BORDER = 2
_GAUGE_WIDTH = _FULL_BAR_WIDTH + 2 * _GAUGE_BORDER


class PauseMenu(Menu):
    FOOTER = ""
    TOP = HEADING_HEIGHT + 2
    ROWS = 10

    def __init__(self, context: Context, route: Pause, cursor: int | None) -> None:
        self._route = route
        self._round = context.profile.current_round()
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        """Return the rows. Any that do not apply are dimmed, so that the others never move."""
        context, game_round = self.context, self._round
        steps = self._route.steps_back
        # Each of these reasons is empty if its row can be chosen.
        why_no_redo = "" if game_round.open().next_move() else "no move has been undone"
        why_no_review = "" if self._route.is_lost else "use it after a dead end or a loss"
        why_no_way_back = "" if steps else (why_no_review or "no winnable position is known")
        cost = game_round.help_warning()
        way_back = Item("Back to winnable", self._back_to_winnable, cost or f"undo {steps}")
        items = [
            Item("Back" if game_round.is_over else "Resume", context.navigator.home),
            Item("Redo", self._redo).dimmed_if(why_no_redo),
            way_back.dimmed_if(why_no_way_back),
            Item("What went wrong", REVIEWING, cost).dimmed_if(why_no_review),
        ]
        if self._route.menu_row:
            items.append(Item(*self._route.menu_row))
        if game_round.level:
            items.append(Item("Journey map", self._open_map))
        else:
            items.append(NewDealItem(context, self._deal))
        return items + [
            Item("Restart this deal", self._restart),
            Item("Switch game", TITLE, "or journey"),
            Item("How to play", HOW_TO),
            Item("More", MORE, "Records, settings..."),
        ]

    def draw_heading(self) -> None:
        """Draw the names of the game and the round, and the battery gauge."""
        canvas = self.canvas
        percent = self.context.badge.battery_percent()
        self.heading(f"{title_of(self._round.rule_set.game)} {self._round.name()}")
        canvas.box(_GAUGE_X, 2, _GAUGE_WIDTH, 9, PAPER, PANEL)
        canvas.fill(_GAUGE_X + _GAUGE_WIDTH, 5, 1, 3, PAPER)  # This is the battery's terminal.
        bar_width = max(1, _FULL_BAR_WIDTH * percent // 100)
        colour = LIME if percent > LOW_BATTERY else RED
        canvas.fill(_GAUGE_X + _GAUGE_BORDER, 4, bar_width, 5, colour)

    # This menu's code stays in memory during play, when memory is scarcest. So each action below
    # imports what it needs only when it is chosen.

    def _open_map(self) -> None:
        from patience.routes import Journey

        self.context.navigator.open(Journey(self._round.rule_set.game))

    def _back_to_winnable(self) -> None:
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

"""The win and loss screens. Each game's `ending` module draws the top, and celebrates."""

from __future__ import annotations

from engine.game import WON
from patience import routes
from patience.clock import now, since
from patience.hardware import keys
from patience.loader import TABLES, load
from patience.play.records import STREAK
from patience.ui import errands
from patience.ui.art import GOLD, LIME, PAPER
from patience.ui.menu import Item, Menu
from patience.ui.surface import CENTRE, LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Ending

_PICTURE_HEIGHT = 60
_QUIET_MS = 800  # without a press, before one is taken: those under way must not dismiss it


class EndingScreen(Menu):
    TOP = _PICTURE_HEIGHT + 2
    FOOTER = "Ⓐ Choose   Ⓑ Undo"

    def __init__(self, desk: Desk, route: Ending, cursor: int | None) -> None:
        self._route, self._game = route, load(TABLES + desk.player.playing + ".ending")
        super().__init__(desk, route, cursor)
        self._is_guarded = route.is_fresh and cursor is None
        self._since = now()
        if self._is_guarded and route.name == WON:
            desk.animate(self._game.celebrate(self.canvas))

    def list_items(self) -> list[Item]:
        desk = self.desk
        items = [Item("New deal", lambda: errands.deal(desk, desk.player.round().rule_set))]
        look = Item("Look at the table", routes.FINAL_TABLE)
        if self._route.name == WON:
            return items + [
                look,
                Item("Statistics", routes.STATISTICS),
                Item("Switch game", routes.TITLE),
            ]
        steps = self._route.pause.steps_back
        back = Item("Back to winnable", lambda: errands.undo(desk, steps), f"undo {steps}")
        items += [look, Item("Try it again", lambda: errands.restart(desk))]
        return items + [
            back.unless("" if steps else "no winnable position is known"),
            errands.watch(desk),
        ]

    def draw(self) -> None:
        if not self.desk.motion:  # a celebration plays over the table
            super().draw()

    def lay_out(self) -> None:
        super().lay_out()
        self._since = now()

    def draw_cells(self) -> None:
        if not self._is_guarded:
            super().draw_cells()

    def draw_heading(self) -> None:
        canvas, referee = self.canvas, self.desk.referee()
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        middle, lines = self._game.draw(canvas, _PICTURE_HEIGHT, referee)
        rows = [(line, PAPER) for line in lines]
        if self._route.name == WON:
            streak = self.desk.player.statistics.of(referee.round.rule_set)[STREAK]
            rows.append(("Won with help." if referee.round.aided else "Won unaided!", LIME))
            rows.append((f"Wins in a row: {streak}", PAPER))
        for row, (line, colour) in enumerate(rows):
            canvas.text(middle, 22 + row * LINE, line, colour, None, CENTRE)

    def press(self, button: int) -> None:
        if self._is_guarded:
            self._since = now()
        elif button == keys.START:
            self.desk.way.open(self._route.pause)
        elif button == keys.B:
            errands.undo(self.desk, 1)
            self.desk.way.trail[0].cursor = self.desk.referee().history.next_move()  # as B would
        else:
            super().press(button)

    def think(self) -> bool:
        if self._is_guarded and since(self._since) >= _QUIET_MS:
            self._is_guarded, self.desk.is_stale = False, True
        return self._is_guarded


SCREEN = EndingScreen

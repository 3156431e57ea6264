"""The win and loss screens. Each game's `ending` module draws the top, and celebrates."""

from __future__ import annotations

from engine._imports import load
from engine.game import WON
from patience import routes
from patience.clock import now, since
from patience.hardware import keys
from patience.play.records import journey, layouts, statistics
from patience.screens.levels import attempt
from patience.ui import errands
from patience.ui.art import GOLD, LIME, PAPER, SLATE
from patience.ui.menu import Item, Menu, NewDeal
from patience.ui.surface import CENTRE, LINE, WIDTH
from patience.way import REVIEWING, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk
    from patience.way import Ending

_PICTURE_HEIGHT = 60
_NEXT_STAR = ("2nd star: use no hints", "3rd star: use no undo", "No hints, no undo!")
_QUIET_MS = 800  # without a press, before one is taken: those under way must not dismiss it


class EndingScreen(Menu):
    TOP = _PICTURE_HEIGHT + 2
    FOOTER = "Ⓐ Choose   Ⓑ Undo"

    def __init__(self, desk: Desk, route: Ending, cursor: int | None) -> None:
        game = desk.player.playing
        self._route, self._draw_top = route, load(f"patience.games.{game}.ending.draw")
        super().__init__(desk, route, cursor)
        self._is_guarded = route.is_fresh and cursor is None
        self._since = now()
        if self._is_guarded and route.name == WON:
            desk.animate(load(f"patience.games.{game}.ending.celebrate")(self.canvas))

    def list_items(self) -> list[Item]:
        desk, round = self.desk, self.desk.player.round()
        new = NewDeal(desk, lambda: errands.deal(desk, round.rule_set))
        look = Item("Look at the table", routes.FINAL_TABLE)
        again = Item("Try it again", lambda: errands.restart(desk))
        map = Item("Journey map", routes.Journey(round.rule_set.game))
        if self._route.name != WON:
            steps = self._route.pause.steps_back
            value = round.cost_of_help() or f"undo {steps}"
            back = Item("Back to winnable", lambda: errands.back_to_winnable(desk, steps), value)
            back.unless("" if steps else "no winnable position is known")
            why = Item("What went wrong", REVIEWING, round.cost_of_help())
            # One A too many must not cost the player a game, or a star.
            return [again, why, back, map, look] if round.level else [why, new, back, again, look]
        if not round.level:
            records = Item("Records", routes.RECORDS)
            return [new, look, records, Item("Switch game", TITLE, "or journey")]
        onward = [Item("Next level", self._go_on)] if round.level < layouts.LEVELS else []
        return onward + [map, again, look]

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
        middle, lines = self._draw_top(canvas, _PICTURE_HEIGHT, referee)
        rows = [(line, PAPER) for line in lines]
        round = referee.round
        if self._route.name == WON and round.level:
            stars = journey.stars_for(round)
            for star in range(layouts.MOST_STARS):
                colour = GOLD if star < stars else SLATE
                canvas.text(middle + 14 * (star - 1), 32, "★", colour, canvas.pens.big, CENTRE)
            best = journey.stars_of(self.desk.player, round.rule_set.game)[round.level - 1]
            words = f"You keep your {best} stars." if best > stars else _NEXT_STAR[stars - 1]
            rows += [("", PAPER), (words, LIME)]
        elif self._route.name == WON:
            streak = statistics.tally_of(self.desk.player, round.rule_set)[layouts.STREAK]
            rows.append(("Won with help." if round.aided else "Won unaided!", LIME))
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

    def _go_on(self) -> None:
        round = self.desk.player.round()
        attempt(self.desk, round.rule_set.game, round.level + 1)

    def think(self) -> bool:
        if self._is_guarded and since(self._since) >= _QUIET_MS:
            self._is_guarded, self.desk.is_stale = False, True
        return self._is_guarded

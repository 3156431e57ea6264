"""The win and loss screens. Each game's `ending` module draws the top, and celebrates."""

from __future__ import annotations

from engine._imports import load
from engine.game import WON
from patience import routes
from patience.clock import now, since
from patience.hardware import keys
from patience.navigation import REVIEWING, TITLE
from patience.play.records import journey, layouts, statistics
from patience.ui import round_actions
from patience.ui.art import GOLD, LIME, PAPER, SLATE
from patience.ui.menu import Item, Menu, NewDeal
from patience.ui.surface import CENTRE, LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Ending
    from patience.ui.context import Context

_PICTURE_HEIGHT = 60
_NEXT_STAR = ("2nd star: use no hints", "3rd star: use no undo", "No hints, no undo!")
_QUIET_MS = 800  # without a press, before one is taken: those under way must not dismiss it


class EndingScreen(Menu):
    TOP = _PICTURE_HEIGHT + 2
    FOOTER = "Ⓐ Choose   Ⓑ Undo"

    def __init__(self, context: Context, route: Ending, cursor: int | None) -> None:
        game = context.profile.current_game
        self._route, self._draw_top = route, load(f"patience.games.{game}.ending.draw")
        super().__init__(context, route, cursor)
        self.ignores_presses = route.is_fresh and cursor is None
        self._since = now()
        if self.ignores_presses and route.name == WON:
            context.animate(load(f"patience.games.{game}.ending.celebrate")(self.canvas))

    def list_items(self) -> list[Item]:
        context, game_round = self.context, self.context.profile.current_round()
        new = NewDeal(context, lambda: round_actions.deal(context, game_round.rule_set))
        look = Item("Look at the table", routes.FINAL_TABLE)
        again = Item("Try it again", lambda: round_actions.restart(context))
        map = Item("Journey map", routes.Journey(game_round.rule_set.game))
        if self._route.name != WON:
            steps = self._route.pause.steps_back
            value = game_round.cost_of_help() or f"undo {steps}"
            back = Item(
                "Back to winnable", lambda: round_actions.back_to_winnable(context, steps), value
            )
            back.dimmed_if("" if steps else "no winnable position is known")
            why = Item("What went wrong", REVIEWING, game_round.cost_of_help())
            # One A too many must not cost the player a game, or a star.
            return (
                [again, why, back, map, look] if game_round.level else [why, new, back, again, look]
            )
        if not game_round.level:
            records = Item("Records", routes.RECORDS)
            return [new, look, records, Item("Switch game", TITLE, "or journey")]
        onward = [Item("Next level", self._go_on)] if game_round.level < layouts.LEVELS else []
        return onward + [map, again, look]

    def draw(self) -> None:
        if not self.context.animation:  # a celebration plays over the table
            super().draw()

    def lay_out(self) -> None:
        super().lay_out()
        self._since = now()

    def draw_cells(self) -> None:
        if not self.ignores_presses:
            super().draw_cells()

    def draw_heading(self) -> None:
        canvas, referee = self.canvas, self.context.referee()
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        middle, lines = self._draw_top(canvas, _PICTURE_HEIGHT, referee)
        rows = [(line, PAPER) for line in lines]
        game_round = referee.round
        if self._route.name == WON and game_round.level:
            stars = journey.stars_for(game_round)
            for star in range(layouts.MOST_STARS):
                colour = GOLD if star < stars else SLATE
                canvas.text(middle + 14 * (star - 1), 32, "★", colour, canvas.style.big, CENTRE)
            best = journey.stars_of(self.context.profile, game_round.rule_set.game)[
                game_round.level - 1
            ]
            words = f"You keep your {best} stars." if best > stars else _NEXT_STAR[stars - 1]
            rows += [("", PAPER), (words, LIME)]
        elif self._route.name == WON:
            streak = statistics.tally_of(self.context.profile, game_round.rule_set)[layouts.STREAK]
            rows.append(("Won with help." if game_round.aided else "Won unaided!", LIME))
            rows.append((f"Wins in a row: {streak}", PAPER))
        for row, (line, colour) in enumerate(rows):
            canvas.text(middle, 22 + row * LINE, line, colour, None, CENTRE)

    def press(self, button: int) -> None:
        if self.ignores_presses:
            self._since = now()
        elif button == keys.START:
            self.context.navigator.open(self._route.pause)
        elif button == keys.B:
            round_actions.undo(self.context, 1)
            self.context.navigator.stack[
                0
            ].cursor = self.context.referee().history.next_move()  # as B would
        else:
            super().press(button)

    def _go_on(self) -> None:
        game_round = self.context.profile.current_round()
        round_actions.attempt_level(self.context, game_round.rule_set.game, game_round.level + 1)

    def think(self) -> bool:
        if self.ignores_presses and since(self._since) >= _QUIET_MS:
            self.ignores_presses, self.context.needs_redraw = False, True
        return self.ignores_presses

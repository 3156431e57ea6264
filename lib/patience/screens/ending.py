"""The screen after a win or a loss: a picture of the result, above a menu of what to do next.

Each game has an `ending` module, whose `draw` draws the picture and whose `celebrate` animates a
win. A round with a `level` belongs to the journey, where a win earns from one to three stars.
"""

from __future__ import annotations

from engine._imports import load
from engine.game import WON
from patience import POINTER, routes
from patience.clock import now, since
from patience.hardware import keys
from patience.navigation import RULES, TITLE
from patience.play import counting
from patience.play.records import journey, layouts, statistics
from patience.ui import round_actions
from patience.ui.art import GOLD, LIME, PAPER, SLATE
from patience.ui.menu import Item, Menu, NewDealItem
from patience.ui.surface import CENTRE, LINE_HEIGHT, WIDTH

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Ending
    from patience.ui.context import Context
    from patience.ui.targets import Action

_PICTURE_HEIGHT = 60
_STAR_PITCH = 14
# These are shown for a win of one, two and three stars.
_STAR_ADVICE = ("2nd star: use no hints", "3rd star: use no undo", "Won without help!")
_QUIET_MS = 800


class EndingScreen(Menu):
    """The result of the current round. The route's name is the game's status: won or lost.

    Straight after the last move, the player may still be pressing buttons. So the menu is hidden,
    and presses are ignored, until there has been none for _QUIET_MS.
    """

    TOP = _PICTURE_HEIGHT + 2
    FOOTER = ""  # The footer is hidden with the menu, so `draw_cells` draws it.

    def __init__(self, context: Context, route: Ending, cursor: int | None) -> None:
        game = context.profile.current_game
        self._route = route
        self._draw_picture = load(f"patience.games.{game}.ending.draw")
        super().__init__(context, route, cursor)
        # There is a cursor only if the player has come back here from another screen.
        self.ignores_presses = route.has_just_ended and cursor is None
        self._quiet_since = now()
        if self.ignores_presses and route.name == WON:
            context.animate(load(f"patience.games.{game}.ending.celebrate")(self.canvas))

    def list_items(self) -> list[Item]:
        context = self.context
        game_round = context.profile.current_round()
        rule_set = game_round.rule_set
        new_deal = NewDealItem(
            context, rule_set.game, lambda: round_actions.deal(context, rule_set)
        )
        see_table = Item("Look at the table", routes.FINAL_TABLE)
        try_again = Item("Try it again", lambda: round_actions.restart(context))
        journey_map = Item("Journey map", routes.Journey(rule_set.game))
        if self._route.name != WON:
            steps = self._route.pause.steps_back
            costs_a_star = counting.cost_of_hint(game_round) == counting.COSTS_ONE_STAR
            warning = "costs a ★" if costs_a_star else ""
            value = warning or f"undo {steps}"
            back_to_winnable = Item(
                "Back to winnable", lambda: round_actions.back_to_winnable(context, steps), value
            )
            back_to_winnable.dimmed_if("" if steps else "none known")
            review = Item("What went wrong", routes.REVIEWING, warning)
            # The first row is chosen so that one A too many costs neither a star nor the round.
            if game_round.level:
                return [try_again, review, back_to_winnable, journey_map, see_table]
            return [review, new_deal, back_to_winnable, try_again, see_table]
        if not game_round.level:
            records = Item("Records", routes.RECORDS)
            title = Item("Title screen", TITLE, "Games, journey")
            return [new_deal, Item("Rules", RULES, rule_set.title), see_table, records, title]
        items = [journey_map, try_again, see_table]
        if game_round.level < layouts.LEVELS:
            return [Item("Next level", self._attempt_next_level)] + items
        return items

    def first_cursor(self) -> int:
        """Start on the first row, unless the player has come back to a loss from another screen.

        There is then no wait for quiet, so the cursor starts on the last row, which only looks.
        """
        return 0 if self._route.name == WON or self._route.has_just_ended else len(self.items) - 1

    def draw(self) -> None:
        # A celebration plays over the old picture of the table, which must not be cleared yet.
        if not self.context.animation:
            super().draw()

    def lay_out(self) -> None:
        super().lay_out()
        self._quiet_since = now()

    def draw_cells(self) -> None:
        if self.ignores_presses:
            return
        if self._is_blank:
            self.footer(
                "Ⓐ Choose" if self._route.name == WON else "Ⓐ Choose   Ⓑ Undo", "START Menu"
            )
        super().draw_cells()

    def draw_heading(self) -> None:
        """Draw the game's picture and its text. A win adds the stars, or else the streak."""
        canvas = self.canvas
        referee = self.context.referee()
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        centre_x, lines = self._draw_picture(canvas, _PICTURE_HEIGHT, referee)
        coloured_lines = [(line, PAPER) for line in lines]
        game_round = referee.round
        if self._route.name == WON and game_round.level:
            stars = journey.stars_for(game_round)
            for star in range(layouts.MOST_STARS):
                colour = GOLD if star < stars else SLATE
                x = centre_x + _STAR_PITCH * (star - 1)
                canvas.text(x, 32, "★", colour, canvas.style.big, CENTRE)
            best_by_level = journey.stars_of(self.context.profile, game_round.rule_set.game)
            best = best_by_level[game_round.level - 1]
            advice = f"You keep your {best} stars." if best > stars else _STAR_ADVICE[stars - 1]
            # The empty line leaves room for the stars.
            coloured_lines += [("", PAPER), (advice, LIME)]
        elif self._route.name == WON:
            streak = statistics.tally_of(self.context.profile, game_round.rule_set)[layouts.STREAK]
            coloured_lines.append(
                ("Won with help." if game_round.help_level else "Won unaided!", LIME)
            )
            coloured_lines.append((f"Rule set streak: {streak}", PAPER))
        for row, (line, colour) in enumerate(coloured_lines):
            canvas.text(centre_x, 22 + row * LINE_HEIGHT, line, colour, None, CENTRE)

    def press(self, button: int) -> None:
        if self.ignores_presses:
            self._quiet_since = now()
        elif button == keys.START:
            self.context.navigator.open(self._route.pause)
        elif button == keys.B and self._route.name == WON:
            self.context.refuse("the game is won, and stays won")
        elif button == keys.B:
            round_actions.undo(self.context, 1)
            # The table's cursor starts on the undone move, as it does after B at the table.
            undone_move = self.context.referee().history.next_move()
            self.context.navigator.stack[0].cursor = undone_move
        else:
            super().press(button)

    def _attempt_next_level(self) -> None:
        game_round = self.context.profile.current_round()
        round_actions.attempt_level(self.context, game_round.rule_set.game, game_round.level + 1)

    def think(self) -> bool:
        """Show the menu once the buttons have been quiet. Return whether it is still hidden."""
        if self.ignores_presses and since(self._quiet_since) >= _QUIET_MS:
            self.ignores_presses = False
            self.context.needs_redraw = True
        return self.ignores_presses

    if POINTER:

        def commands(self) -> dict[str, Action]:
            """Return the commands. There is no going back, because B here is an undo."""
            game_round = self.context.profile.current_round()
            commands = super().commands() | self.digit_commands()
            del commands[events.BACK]
            commands[events.MENU] = bind(self.press, keys.START)
            if self._route.name != WON:
                commands[events.UNDO] = bind(self.press, keys.B)
            if not game_round.level:
                commands[events.NEW_DEAL] = bind(
                    round_actions.deal, self.context, game_round.rule_set
                )
            return commands

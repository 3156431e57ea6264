"""The screen after a win or a loss: a picture of the result, above a menu of what to do next.

Each game has an `ending` module, whose `draw` draws the picture and whose `celebrate` animates a
win. A round with a `level` belongs to the journey, where a win earns from one to three stars. One
with a `depth` is a dungeon of the Descent, where a win leads on to the next.
"""

from __future__ import annotations

from engine._imports import load
from engine.game import WON
from patience import POINTER, routes
from patience.clock import now, since
from patience.hardware import keys
from patience.navigation import RULES, TABLE, TITLE
from patience.play import counting, descent
from patience.play.records import journey, layouts, recent, statistics
from patience.play.round import DESCENT, FREE_PLAY, HINTED
from patience.ui import round_actions
from patience.ui.art import GOLD, GREY, LIME, PAPER, SLATE
from patience.ui.menu import Item, Menu, NewDealItem
from patience.ui.surface import CENTRE, RIGHT, WIDTH

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Ending
    from patience.ui.context import Context
    from patience.ui.targets import Action

    Line = tuple[str, int]  # This is a line of text, and its colour.

_PICTURE_HEIGHT = 60
# Beside the picture are three lines of words, and below them a line of figures.
_WORDS_Y, _WORDS_PITCH = 19, 10
_FIGURES_Y = 51
# Figures with more characters than this are set small, to keep clear of the picture.
_MOST_LARGE_FIGURES = 24
_STARS_Y, _STAR_PITCH = 27, 14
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
        self._round = context.profile.current_round()
        self._is_won = route.name == WON
        self._draw_picture = load(f"patience.games.{game}.ending.draw")
        super().__init__(context, route, cursor)
        # There is a cursor only if the player has come back here from another screen.
        self.ignores_presses = route.has_just_ended and cursor is None
        self._quiet_since = now()
        if self.ignores_presses and self._is_won and not self._round.depth:
            context.animate(load(f"patience.games.{game}.ending.celebrate")(self.canvas))

    def list_items(self) -> list[Item]:
        """Return the rows. The first is such that one A too many costs no star, round or run."""
        context, game_round = self.context, self._round
        rule_set, kind = game_round.rule_set, game_round.kind()
        see_table = Item("Look at the table", routes.FINAL_TABLE)
        try_again = Item("Try it again", lambda: round_actions.restart(context))
        title = Item("Title screen", TITLE, "Games, journey")
        if kind == FREE_PLAY:
            deal = NewDealItem(
                context, rule_set.game, lambda: round_actions.deal(context, rule_set)
            )
            if self._is_won:
                rules = Item("Rules", RULES, rule_set.title)
                return [deal, rules, see_table, Item("Records", routes.RECORDS), title]
            review, way_back = self._coach_items()
            return [review, deal, way_back, try_again, see_table]
        label = "The Descent" if kind == DESCENT else "Journey map"
        overview = Item(label, routes.overview_of(game_round))
        if kind == DESCENT:
            if self._is_won:
                go_down = Item("Go down", self._go_down, f"to depth {game_round.depth + 1}")
                return [go_down, overview, see_table, title]
            review, way_back = self._coach_items()
            return [review, Item("New run", self._begin_run), way_back, overview, see_table]
        if not self._is_won:
            return [try_again] + self._coach_items() + [overview, see_table]
        items = [overview, try_again, see_table]
        is_last = not game_round.level % layouts.ROAD_LENGTH
        return items if is_last else [Item("Next level", self._attempt_next_level)] + items

    def _coach_items(self) -> list[Item]:
        """Return the two rows that help after a loss: What went wrong, and Back to winnable."""
        steps = self._route.pause.steps_back
        costs_a_star = counting.cost_of_hint(self._round) == counting.COSTS_ONE_STAR
        warning = "costs a ★" if costs_a_star else ""
        way_back = Item(
            "Back to winnable",
            lambda: round_actions.back_to_winnable(self.context, steps),
            warning or f"undo {steps}",
        )
        review = Item("What went wrong", routes.REVIEWING, warning)
        return [review, way_back.dimmed_if("" if steps else "none known")]

    def first_cursor(self) -> int:
        """Start on the first row, unless the player has come back to a loss from another screen.

        There is then no wait for quiet, so the cursor starts on the last row, which only looks.
        """
        return 0 if self._is_won or self._route.has_just_ended else len(self.items) - 1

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
            self.footer("", "START Menu")
        buttons = "Ⓐ Pick" if self._is_won else "Ⓑ Undo"
        if not self._round.depth:
            deal = [self._round.rule_set.id, self._round.deal]
            buttons += "  " + round_actions.keep_button(self.context, deal)
        self.change_footer(buttons)
        super().draw_cells()

    def draw_heading(self) -> None:
        """Draw the game's picture, the words on the result, and the round's figures."""
        canvas, game_round = self.canvas, self._round
        referee = self.context.referee()
        canvas.fill(0, _PICTURE_HEIGHT, WIDTH, 1, GOLD)
        centre_x, words = self._draw_picture(canvas, _PICTURE_HEIGHT, referee)
        lines = [(line, PAPER) for line in words]
        if game_round.depth:
            lines = self._descent_lines(lines[0])
        elif self._is_won and game_round.level:
            self._draw_stars(centre_x)
            lines = self._level_lines(lines[0], referee.game.score())
        elif self._is_won:
            lines += self._free_play_lines()
        for row, (line, colour) in enumerate(lines):
            canvas.text(centre_x, _WORDS_Y + row * _WORDS_PITCH, line, colour, None, CENTRE)
        self._draw_figures(referee.history.moves_made())

    def _draw_figures(self, moves: int) -> None:
        """Draw the line with the round's time, moves and hints, leaving out what is not known."""
        canvas, game_round = self.canvas, self._round
        seconds = recent.time_of(game_round)
        figures = [recent.time_text(seconds)] if seconds else []
        figures.append(round_actions.count_text(moves, "move"))
        # Help of another kind counts as a hint too, and then "0 hints" would mislead.
        if game_round.hints or game_round.help_level < HINTED:
            figures.append(round_actions.count_text(game_round.hints, "hint"))
        text = ", ".join(figures)
        if len(text) > _MOST_LARGE_FIGURES:
            text = "  ".join(figures).upper()  # The small font has only capitals, and no comma.
            canvas.text(WIDTH - 2, _FIGURES_Y + 2, text, GREY, canvas.style.small, RIGHT)
        else:
            canvas.text(WIDTH - 2, _FIGURES_Y, text, GREY, None, RIGHT)

    def _free_play_lines(self) -> list[Line]:
        profile, game_round = self.context.profile, self._round
        best_time = statistics.best_time(profile, game_round.rule_set)
        if game_round.help_level:
            verdict = "Won with help.", LIME
        elif best_time and best_time == recent.time_of(game_round):
            verdict = "Best unaided time!", GOLD
        else:
            verdict = "Won unaided!", LIME
        streak = statistics.tally_of(profile, game_round.rule_set)[layouts.STREAK]
        return [verdict, (f"Rule set streak: {streak}", PAPER)]

    def _level_lines(self, first_line: Line, score: int) -> list[Line]:
        """Return the lines for a level that is won. The second is empty, for the stars."""
        profile, game, level = self.context.profile, self._round.rule_set.game, self._round.level
        if pars := journey.pars_of(profile, game):
            par, best, has_mark = pars[level - 1]
            # The mark is shown only if this win earns it, and not for an earlier, better win.
            is_marked = has_mark and (score > par or score == best)
            first_line = f"Score {score}, par {par}" + (" ♥" if is_marked else ""), PAPER
        stars = journey.stars_for(self._round)
        best = journey.stars_of(profile, game, journey.road_of(level))[journey.index_on_road(level)]
        advice = f"You keep your {best} stars." if best > stars else _STAR_ADVICE[stars - 1]
        return [first_line, ("", PAPER), (advice, LIME)]

    def _descent_lines(self, first_line: Line) -> list[Line]:
        profile, dungeon = self.context.profile, self._round
        is_aided = bool(dungeon.help_level)
        if self._is_won:
            place = f"Depth {dungeon.depth}, " + ("aided." if is_aided else "unaided.")
            health = descent.health_after_rest(dungeon)
            return [(place, PAPER), first_line, (f"After a rest: {health}.", LIME)]
        bests = statistics.best_depths(profile, dungeon.rule_set.game)
        best = max(bests) if is_aided else bests[0]
        place = f"Run {dungeon.run}, depth {dungeon.depth}."
        kind = "depth" if is_aided else "unaided depth"
        if dungeon.depth == best > 1:
            return [first_line, (place, PAPER), (f"Your best {kind}!", GOLD)]
        return [first_line, (place, PAPER), (f"Best {kind}: {best}.", LIME)]

    def _draw_stars(self, centre_x: int) -> None:
        canvas = self.canvas
        for star in range(layouts.MOST_STARS):
            colour = GOLD if star < journey.stars_for(self._round) else SLATE
            x = centre_x + _STAR_PITCH * (star - 1)
            canvas.text(x, _STARS_Y, "★", colour, canvas.style.big, CENTRE)

    def press(self, button: int) -> None:
        if self.ignores_presses:
            self._quiet_since = now()
        elif button == keys.START:
            self.context.navigator.open(self._route.pause)
        elif button == keys.SELECT and not self._round.depth:
            self._toggle_kept()
        elif button == keys.B and self._is_won:
            self.context.refuse("the game is won, and stays won")
        elif button == keys.B:
            round_actions.undo(self.context, 1)
            # The table's cursor starts on the undone move, as it does after B at the table.
            undone_move = self.context.referee().history.next_move()
            self.context.navigator.stack[0].cursor = undone_move
        else:
            super().press(button)

    def _toggle_kept(self) -> None:
        """Keep this deal, or stop keeping it.

        A won round may have been replayed since it counted, so its recent game is the true result.
        The table's stands in only if the recent games no longer have it.
        """
        game_round = self._round
        key = [game_round.rule_set.id, game_round.deal, game_round.level, game_round.grade]
        outcome = counting.outcome_of(game_round, self._is_won)
        result = key + [outcome, self.context.referee().game.score(), recent.time_of(game_round)]
        for other in recent.results_of(self.context.profile):
            if other[: layouts.OUTCOME] == key:
                result = other
        round_actions.toggle_kept(self.context, result)

    def _attempt_next_level(self) -> None:
        round_actions.attempt_level(self.context, self._round.rule_set.game, self._round.level + 1)

    def _go_down(self) -> None:
        descent.go_down(self.context.profile)
        if self._round.help_level:  # The run is aided already, so a seen deal is no news.
            self.context.navigator.start(TABLE)
        else:
            round_actions.show_new_round(self.context)

    def _begin_run(self) -> None:
        descent.begin(self.context.profile, self._round.rule_set.game)
        round_actions.show_new_round(self.context)

    def think(self) -> bool:
        """Show the menu once the buttons have been quiet. Return whether it is still hidden."""
        if self.ignores_presses and since(self._quiet_since) >= _QUIET_MS:
            self.ignores_presses = False
            self.context.needs_redraw = True
        return self.ignores_presses

    if POINTER:

        def commands(self) -> dict[str, Action]:
            """Return the commands. There is no going back, because B here is an undo."""
            game_round = self._round
            commands = super().commands() | self.digit_commands()
            del commands[events.BACK]
            commands[events.MENU] = bind(self.press, keys.START)
            if not self._is_won:
                commands[events.UNDO] = bind(self.press, keys.B)
            if game_round.kind() == FREE_PLAY:
                commands[events.NEW_DEAL] = bind(
                    round_actions.deal, self.context, game_round.rule_set
                )
            return commands

"""The pause menu, which START opens during a round and from its result.

It is one page, and its rows never move. Its route carries what the table knew of the position.
"""

from __future__ import annotations

from engine.catalogue import title_of
from patience import POINTER, loader
from patience.hardware.badge import LOW_BATTERY
from patience.navigation import HOW_TO, MORE, RULES, TITLE, Pause
from patience.play.round import FREE_PLAY
from patience.ui.art import LIME, PANEL, PAPER, RED
from patience.ui.menu import Item, Menu, NewDealItem

if POINTER:
    from patience.hardware import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context
    from patience.ui.targets import Action

# The battery gauge is an outline with a bar inside it.
_GAUGE_X = 140
_FULL_BAR_WIDTH = 12
_GAUGE_BORDER = 2
_GAUGE_WIDTH = _FULL_BAR_WIDTH + 2 * _GAUGE_BORDER


class PauseMenu(Menu):
    def __init__(self, context: Context, route: Pause, cursor: int | None) -> None:
        self._route = route
        self._round = context.profile.current_round()
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        context, game_round, route = self.context, self._round, self._route
        offer = (
            "has a way back" if route.steps_back else "can finish it" if route.can_finish else ""
        )
        items = [
            Item("Back" if game_round.is_over else "Resume", context.navigator.home),
            Item("Coach", self._open_coach, offer),
        ]
        if route.menu_row:
            items.append(Item(*route.menu_row))
        if game_round.kind() != FREE_PLAY:
            label = "Journey map" if game_round.level else "The Descent"
            items.append(Item(label, self._open_overview))
        else:
            items.append(NewDealItem(context, game_round.rule_set.game, self._deal))
            items.append(Item("Rules", RULES, game_round.rule_set.title))
        # With nothing to restart, that row just resumes, and so has no code to load.
        has_anything_to_restart = game_round.has_moves or game_round.level
        return items + [
            Item("Restart", self._restart if has_anything_to_restart else context.navigator.home),
            Item("Title screen", TITLE, "Games, journey"),
            Item("How to play", HOW_TO),
            Item("More", MORE, "Records, settings..."),
        ]

    def draw_heading(self) -> None:
        """Draw the game and the deal's number, or the level or depth, and a battery gauge."""
        canvas, name, rule_set = self.canvas, self._round.name(), self._round.rule_set
        percent = self.context.badge.battery_percent()
        if self._round.level:
            self.heading(f"{name}, {rule_set.title}")
        elif self._round.depth:
            self.heading(f"{name} of run {self._round.run}")
        else:
            self.heading(f"{title_of(rule_set.game)} {name}")
        canvas.box(_GAUGE_X, 2, _GAUGE_WIDTH, 9, PAPER, PANEL)
        canvas.fill(_GAUGE_X + _GAUGE_WIDTH, 5, 1, 3, PAPER)  # This is the battery's terminal.
        bar_width = max(1, _FULL_BAR_WIDTH * percent // 100)
        colour = LIME if percent > LOW_BATTERY else RED
        canvas.fill(_GAUGE_X + _GAUGE_BORDER, 4, bar_width, 5, colour)

    # This menu's code stays in memory during play, when memory is scarcest. So each action below
    # imports what it needs only when it is chosen.

    def _open_overview(self) -> None:
        from patience.routes import overview_of

        self.context.navigator.open(overview_of(self._round))

    def _open_coach(self) -> None:
        from patience.routes import Coaching

        self.context.navigator.open(Coaching(self._route))

    def _deal(self) -> None:
        self._make_room()
        from patience.ui.round_actions import deal

        deal(self.context, self._round.rule_set)

    def _restart(self) -> None:
        self._make_room()
        from patience.ui.round_actions import restart

        restart(self.context)

    def _make_room(self) -> None:
        """Close the round and unload its solver, so that the code that deals fits in memory.

        The table's code goes too if the round is under way, since a question then usually follows,
        which needs no table. Otherwise it stays, so that the next table shows sooner.
        """
        game_round, game = self._round, self._round.rule_set.game
        self.context.close_rounds_but(None)
        paths = [loader.solver_path(game)]
        if game_round.has_moves and not game_round.is_over:
            paths.append(loader.table_path(game))
        loader.unload(paths)

    if POINTER:

        def commands(self) -> dict[str, Action]:
            """Return the commands. Menu closes the menu again."""
            commands = super().commands() | self.digit_commands()
            commands[events.MENU] = self.context.navigator.home
            if self._round.kind() == FREE_PLAY:
                commands[events.NEW_DEAL] = self._deal
            return commands

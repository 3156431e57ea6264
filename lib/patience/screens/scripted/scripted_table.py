"""The base of the screens that show a table but decide what the buttons do, and the simplest one.

A table is the screen on which a round is normally played. Wrapped here, it still draws itself,
but gets only the presses that a subclass passes on.
"""

from __future__ import annotations

from patience import POINTER
from patience.games.table import table_class
from patience.hardware import keys
from patience.play.referee import Referee
from patience.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.ui.context import Context
    from patience.ui.targets import Action, Target

_WAY_BACK = "Ⓑ goes back to the result."


class ScriptedTable(Screen):
    # A subclass clears this if its buttons do not play moves, so that the table won't say they do.
    SHOWS_BUTTON_NAMES = True

    def __init__(self, context: Context, game_round: Round, profile: Profile) -> None:
        """Set up a table for a round. Pass a blank `profile` if the round should count for nobody.

        The referee, which makes the moves, has no solver, because this screen needs that memory.
        """
        super().__init__(context)
        game = game_round.rule_set.game
        table = table_class(game)(context, Referee(game_round, profile, may_hint=False))
        self.table = table
        self.referee = table.referee
        table.is_scripted = True
        table.shows_button_names = self.SHOWS_BUTTON_NAMES

    def invalidate(self) -> None:
        self.table.invalidate()

    def draw(self) -> None:
        self.table.draw()
        self.message_bottom = self.table.message_bottom


class FinalTableScreen(ScriptedTable):
    """Shows the last position of a round that has ended, for "Look at the table"."""

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context, context.profile.current_round(), context.profile)
        context.say(_WAY_BACK)

    def press(self, button: int) -> None:
        """Let the directions look around. Any other button cancels a selection, or else leaves."""
        if button >= keys.RIGHT:  # The four directions have the highest numbers.
            self.table.press_direction(button)
        elif not self.table.cancel():
            self.context.navigator.back()

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List the table's targets, which can only be looked at now that the round is over."""
            return self.table.list_targets()

        def scroll(self, point: Point, step: int) -> None:
            self.table.scroll(point, step)

        def hover_over_nothing(self) -> None:
            self.table.hover_over_nothing()

        def commands(self) -> dict[str, Action]:
            return dict.fromkeys(super().commands(), self.context.navigator.back)

        def click_message(self) -> None:
            self.context.navigator.back()

        def restore_message(self) -> None:
            self.context.say(_WAY_BACK)

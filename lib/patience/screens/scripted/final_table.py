"""The "Look at the table" screen, which shows the last position of a round that has ended."""

from __future__ import annotations

from patience import POINTER
from patience.hardware import keys
from patience.screens.scripted.scripted_table import ScriptedTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.ui.context import Context
    from patience.ui.targets import Action, Target

_WAY_BACK = "Ⓑ goes back to the result."


class FinalTableScreen(ScriptedTable):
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

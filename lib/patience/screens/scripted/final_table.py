"""The "Look at the table" screen, which shows the last position of a round that has ended."""

from __future__ import annotations

from patience.hardware import keys
from patience.screens.scripted.scripted_table import ScriptedTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context


class FinalTableScreen(ScriptedTable):
    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context, context.profile.current_round(), context.profile)
        context.say("Ⓑ goes back to the result.")

    def press(self, button: int) -> None:
        """Let the directions look around. Any other button cancels a selection, or else leaves."""
        if button >= keys.RIGHT:  # The four directions have the highest numbers.
            self.table.press_direction(button)
        elif not self.table.cancel():
            self.context.navigator.back()

"""Reads the save, and makes the app with its first screen."""

from __future__ import annotations

from patience.app import App
from patience.navigation import TITLE
from patience.saves.reading.loading import load
from patience.ui.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.badge import Badge
    from patience.saves.slots import Slots
    from patience.ui.canvas import Canvas


def new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    """Return an app with the saved profile, which opens at the card table if a round is saved.

    It opens at the title screen if none is, or after a crash. If a later version of the program
    wrote the save, the player is first asked whether to overwrite it.
    """
    context = Context(canvas, badge, load(slots))

    def overwrite() -> None:
        context.save_writer.has_newer_save = False
        context.profile.has_unsaved_play = True
        context.navigator.back()

    if not context.profile.current_game:
        context.navigator.start(TITLE)
    elif has_crashed:  # The table may be what crashed, so it is not shown at once.
        context.navigator.open(TITLE)
    if context.save_writer.has_newer_save:
        from patience.routes import Question  # An ordinary start is quicker without that code.

        title = "Saved by a newer version"
        text = "Install that version again to\ngo on with your games."
        answers = ("Overwrite that save", overwrite), ("Play without saving", None)
        context.navigator.open(Question(title, text, *answers))
    return App(context)

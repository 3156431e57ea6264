"""Reads the save, and makes the app with its first screen."""

from __future__ import annotations

from patience.app import App
from patience.saves.reading.loading import load
from patience.ui.desk import Desk
from patience.way import TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.badge import Badge
    from patience.saves.slots import Slots
    from patience.ui.canvas import Canvas


def new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    desk = Desk(canvas, badge, load(slots))

    def overwrite() -> None:
        desk.keeper.has_newer, desk.player.has_unsaved_play = False, True
        desk.way.back()

    if not desk.player.playing:
        desk.way.start(TITLE)
    elif has_crashed:  # the table itself may be at fault
        desk.way.open(TITLE)
    if desk.keeper.has_newer:
        from patience.routes import Question  # An ordinary start is quicker without that code.

        title, text = (
            "Saved by a newer version",
            "Install that version again to\ngo on with your games.",
        )
        answers = ("Overwrite that save", overwrite), ("Play without saving", None)
        desk.way.open(Question(title, text, *answers))
    return App(desk)

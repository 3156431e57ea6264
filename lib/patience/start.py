"""From power-on to the first screen. Most imports wait until our picture shows."""

from __future__ import annotations

import microcontroller

from patience.saves import BLOCK, PATH, SLOTS
from patience.ui.art import FELT
from patience.ui.canvas import Canvas
from patience.ui.logo import draw_logo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.hardware.badge import Badge
    from patience.saves.slots import Slots
    from patience.ui.desk import Desk


def wake() -> tuple[Canvas, Badge, Slots]:
    canvas = Canvas()  # first, while the heap has room for its big bitmap
    canvas.clear(FELT)
    draw_logo(canvas, 32, 46)
    canvas.show()
    slots = _open_slots()
    # The firmware takes its flash cache at the first write. If the heap has grown into that room
    # by then, every save also erases the chip's last sector. So write the spare slot now.
    slots.put(SLOTS, bytes(BLOCK))
    from patience.hardware.badge import Badge

    badge = Badge()
    canvas.meanwhile = badge.speaker.make_way
    return canvas, badge, slots


def _open_slots() -> Slots:
    from patience.saves.slots import Slots

    for mode in ("r+b", "rb"):
        try:
            return Slots(open(PATH, mode), microcontroller.nvm, mode == "r+b")
        except OSError:
            pass
    return Slots(None, microcontroller.nvm, False)


def new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    from patience.app import App
    from patience.saves.reading.loading import load
    from patience.ui.desk import Desk

    desk = Desk(canvas, badge, load(slots))
    if has_crashed or not desk.player.playing or desk.keeper.has_newer:
        _detour(desk, has_crashed)
    return App(desk)


def _detour(desk: Desk, has_crashed: bool) -> None:
    from patience import routes

    def overwrite() -> None:
        desk.keeper.has_newer, desk.player.has_unsaved_play = False, True
        desk.way.back()

    if not desk.player.playing:
        desk.way.start(routes.TITLE)
    elif has_crashed:  # the table itself may be at fault
        desk.way.open(routes.TITLE)
    if desk.keeper.has_newer:
        title, text = (
            "Saved by a newer version",
            "Install that version again to\ngo on with your games.",
        )
        answers = ("Overwrite that save", overwrite), ("Play without saving", None)
        desk.way.open(routes.Question(title, text, *answers))

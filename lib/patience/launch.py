"""Shows the logo, starts the app and runs its loop. After a crash, it starts the app again."""

from __future__ import annotations

import time

import board
import microcontroller

from patience.hardware import MODELS
from patience.saves import BLOCK, PATH, SLOTS
from patience.saves.slots import Slots
from patience.ui.art import FELT
from patience.ui.canvas import Canvas
from patience.ui.logo import draw_logo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.hardware.badge import Badge

app: App | None = None
"""The running app, which the simulator looks at too."""


def run() -> None:
    global app
    if board.board_id not in MODELS:
        print("Pocket Patience needs a PyBadge, PyBadge LC, EdgeBadge or PyGamer.")
        print("This board is: " + board.board_id)
        return
    canvas = Canvas()
    canvas.clear(FELT)
    draw_logo(canvas, 32, 46)
    canvas.show()
    slots = _open_slots()
    # The firmware takes its flash cache at the first write. If the heap has grown into that room
    # by then, every save also erases the chip's last sector. So write the spare slot now.
    slots.put(SLOTS, bytes(BLOCK))
    from patience import loader  # This loads the core, so it waits for the logo.
    from patience.hardware.badge import Badge

    badge = Badge()
    loader.keep_what_is_loaded()
    canvas.on_busy = badge.speaker.end_note_before
    error = None
    try:
        while True:
            if error:  # If this fails too, the program ends and the console shows why.
                _report_crash(canvas, badge, error)
            try:
                app = _new_app(canvas, badge, slots, bool(error))
                error = None
                while True:
                    time.sleep(app.turn())
            except Exception as caught:
                app, error = None, caught
    finally:  # A reload, or Ctrl-C on the serial console, ends up here.
        badge.leave()


def _open_slots() -> Slots:
    for mode in ("r+b", "rb"):
        try:
            return Slots(open(PATH, mode), microcontroller.nvm, mode == "r+b")
        except OSError:
            pass
    return Slots(None, microcontroller.nvm, False)


# These two import for themselves, so that nothing holds on to that code once it has run.


def _new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    from patience.start import new_app

    return new_app(canvas, badge, slots, has_crashed)


def _report_crash(canvas: Canvas, badge: Badge, error: Exception) -> None:
    from patience.loader import unload_all_but

    unload_all_but([])
    from patience.screens.crash import show

    show(canvas, badge, error)

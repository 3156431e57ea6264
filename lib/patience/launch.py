"""Shows the logo, starts the app and runs its loop. After a crash, it starts the app again.

code.py calls `run`. This module imports little at its top, so that the logo appears quickly.
"""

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

_LOGO_X, _LOGO_Y = 32, 46

# This is the running app. It is a global so that the simulator can inspect it.
app: App | None = None


def run() -> None:
    """Run the game for ever. On a board that is not supported, print a message and return."""
    global app
    if board.board_id not in MODELS:
        print("Pocket Patience needs a PyBadge, PyBadge LC, EdgeBadge or PyGamer.")
        print("This board is: " + board.board_id)
        return
    canvas = Canvas()
    canvas.clear(FELT)
    draw_logo(canvas, _LOGO_X, _LOGO_Y)
    canvas.show()
    slots = _open_slots()
    # The firmware takes its flash cache at the first write. If the heap has grown into that room
    # by then, every save also erases the chip's last sector. So write something now, to the
    # padding that follows the save file's last slot.
    slots.write_blocks(SLOTS, bytes(BLOCK))
    from patience import loader  # This import is slow, so the logo is shown first.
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
        badge.restore_defaults()


def _open_slots() -> Slots:
    """Open the save file for writing, or failing that for reading, or else go on without it."""
    for mode in ("r+b", "rb"):
        try:
            return Slots(open(PATH, mode), microcontroller.nvm, mode == "r+b")
        except OSError:
            pass
    return Slots(None, microcontroller.nvm, False)


# The two functions below import locally, so that no reference keeps that code in memory afterwards.


def _new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    from patience.start import new_app

    return new_app(canvas, badge, slots, has_crashed)


def _report_crash(canvas: Canvas, badge: Badge, error: Exception) -> None:
    """Free all the code that can be freed, and show the error on the crash screen."""
    from patience.loader import unload_all_but

    unload_all_but([])
    from patience.screens.crash import show

    show(canvas, badge, error)

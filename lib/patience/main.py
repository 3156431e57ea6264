"""Runs the loop, and is the net under everything else."""

from __future__ import annotations

import time
import traceback

import board
import supervisor

from patience.hardware import MODELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.hardware.badge import Badge
    from patience.saves.slots import Slots
    from patience.ui.canvas import Canvas

app: App | None = None
"""The running app, for the simulator and the serial console to look at."""


def run() -> None:
    global app
    if board.board_id not in MODELS:
        print("Pocket Patience needs a PyBadge, PyBadge LC, EdgeBadge or PyGamer.")
        print("This board is: " + board.board_id)
        return
    board.DISPLAY.auto_refresh = False
    canvas, badge, slots = _wake()
    error = None
    try:
        while True:
            if error:  # should this fail too, the program ends, and the console shows why
                _apologise(canvas, badge, error)
            try:
                app = _start(canvas, badge, slots, bool(error))
                error = None
                while True:
                    time.sleep(app.turn())
            except Exception as caught:
                # Names are never freed, so a heap that has compiled many screens needs replacing.
                if isinstance(caught, MemoryError) and (error or (app and app.has_been_pressed)):
                    traceback.print_exception(caught)
                    supervisor.reload()
                app, error = None, caught
    finally:  # a reload, or Ctrl-C on the serial console
        badge.leave()


# These import for themselves, so that the code can be let go once it has run.


def _wake() -> tuple[Canvas, Badge, Slots]:
    from patience.start import wake

    return wake()


def _apologise(canvas: Canvas, badge: Badge, error: Exception) -> None:
    from patience import loader

    loader.unload_screens()
    loader.load("patience.screens.crash").show(canvas, badge, error)


def _start(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    from patience.start import new_app

    return new_app(canvas, badge, slots, has_crashed)

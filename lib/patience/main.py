"""Start-up, and the net under everything else."""

from __future__ import annotations

import gc
import time
import traceback

import board

from patience.canvas import Canvas
from patience.hardware import MODELS
from patience.hardware.badge import Badge
from patience.loader import Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

app: App | None = None
"""The running app, for the simulator and the serial console to look at."""

_BUSY_SECONDS = 0.001
_REST_SECONDS = 0.01


def run() -> None:
    global app
    if board.board_id not in MODELS:
        print("Pocket Patience needs a PyBadge, PyBadge LC, EdgeBadge or PyGamer.")
        print("This board is: " + board.board_id)
        return
    canvas = Canvas()  # first, while the heap has room for its big bitmap
    badge = Badge()
    loader = Loader()
    gc.collect()
    has_crashed = False
    while True:
        try:
            module = loader.load("patience.app")
            loader.keep()
            app = module.App(canvas, badge, loader, has_crashed)
            while True:
                time.sleep(_BUSY_SECONDS if app.turn() else _REST_SECONDS)
        except Exception as error:
            traceback.print_exception(error)
            words = f"{type(error).__name__}: {error}"
        app = None
        has_crashed = True
        loader.load("patience.screens.crash").show(canvas, badge, words)
        loader.unload()

"""Checks the badge, and measures what the docs can only estimate."""

from __future__ import annotations

import gc
import os

import board

from patience import VERSION
from patience.art import BLUE, GOLD, GREEN, GREY, INK, LIME, PAPER, RED, SLATE
from patience.canvas import CENTRE, RIGHT
from patience.clock import now, since
from patience.hardware import buttons, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, LIGHT_COUNT, RED_LIGHT
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_LABELS = "B A Start Sel → ↓ ↑ ←"
_EDGES = (2, 17, 32, 65, 88, 106, 124, 142, 160)  # of the buttons' boxes
_COLOURS = "RED GREEN BLUE GOLD WHITE"
_LIGHTS = (RED_LIGHT, AMBER_LIGHT, GREEN_LIGHT)
_RESULTS = """Battery|{} mV, {}%
Free memory|{}
Saving|{}
Whole redraw|{} ms
Save|{} ms"""


class SelfTest(Screen):
    name = "self-test"

    def __init__(self, app: App, _: None) -> None:
        super().__init__(app)
        self._seen = self._count = 0
        self._last = buttons.NONE
        self._text = ""  # the results
        # Sound and lights are tested even if the player has them off.
        app.badge.apply(bytes((1,)) * len(app.player.settings))
        self._signal()

    def draw_fixed(self) -> None:
        canvas = self.canvas
        self.heading("Self-test", VERSION)
        for i, colour in enumerate((RED, GREEN, BLUE, GOLD, PAPER)):
            canvas.fill(32 * i, 30, 32, 9, colour)
            ink = INK if colour in (GOLD, PAPER) else PAPER
            canvas.text(32 * i + 16, 32, _COLOURS.split()[i], ink, canvas.small, CENTRE)
        self.footer("Press each button.", "ⒷⒷ Back")

    def draw_cells(self) -> None:
        canvas = self.canvas
        for button, name in enumerate(_LABELS.split()):
            seen = self._seen >> button & 1
            if self.changed(button, seen):
                left, right = _EDGES[button], _EDGES[button + 1] - 2
                canvas.fill(left, 16, right - left, 11, LIME if seen else SLATE)
                canvas.text((left + right) // 2, 18, name, INK if seen else PAPER, None, CENTRE)
        name = "red amber green".split()[self._count % len(_LIGHTS)]
        line = "Sound, lights|" + ("chime, " if self.app.badge.speaker.works else "FAILED, ")
        for row, words in enumerate((line + name + self._text).split("\n")):
            label, value = words.split("|")
            self.write(3, 43 + 11 * row, label, GREY, self.BACKGROUND)
            self.write(157, 43 + 11 * row, value, PAPER, self.BACKGROUND, None, RIGHT)

    def press(self, button: int) -> None:
        if button == self._last == buttons.B:
            self.app.apply_settings()
            self.app.back()
            return
        print("button", "B A Start Select Right Down Up Left".split()[button])
        self._last = button
        self._seen |= 1 << button
        self._count += 1
        self._signal()

    def think(self) -> bool:
        if self._text:
            return False
        app, store = self.app, self.app.store
        start = now()
        self.forget()
        app.draw()
        drawn = since(start)
        start = now()
        store.save(app.player)
        saved = since(start)
        gc.collect()
        size = gc.mem_free() // 1024  # type: ignore[attr-defined]
        works = store.can_write and not store.has_newer and store.body(store.slot(0))
        self._text = "\n" + _RESULTS.format(
            app.badge.millivolts(),
            app.badge.charge(),
            f"{size} KB" if size else "unknown",
            "works" if works else "NOT to the drive",
            drawn,
            saved,
        )
        print("Pocket Patience", VERSION, "on the board", board.board_id, os.uname().release)
        print(self._text.replace("|", ": "))
        app.say("")
        return True

    def _signal(self) -> None:
        self.app.badge.speaker.play(speaker.CHIME)
        self.app.badge.set_lights(_LIGHTS[self._count % len(_LIGHTS)] * LIGHT_COUNT)


SCREEN = SelfTest

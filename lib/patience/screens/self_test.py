"""Checks the badge, and measures what the docs can only estimate."""

from __future__ import annotations

import gc
import os

import board

from patience import VERSION
from patience.canvas import CENTRE, RIGHT
from patience.clock import now, since
from patience.colours import BLUE, GOLD, GREEN, GREY, INK, LIME, PAPER, RED, SLATE
from patience.hardware import buttons, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, LIGHT_COUNT, RED_LIGHT
from patience.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_BUTTON_NAMES = ("B", "A", "Start", "Sel", "→", "↓", "↑", "←")
_BUTTON_EDGES = (2, 17, 32, 65, 88, 106, 124, 142, 160)
_SWATCHES = (("RED", RED), ("GREEN", GREEN), ("BLUE", BLUE), ("GOLD", GOLD), ("WHITE", PAPER))
_LIGHTS = (("red", RED_LIGHT), ("amber", AMBER_LIGHT), ("green", GREEN_LIGHT))


class SelfTest(Screen):
    name = "self-test"

    def __init__(self, app: App, _: None) -> None:
        super().__init__(app)
        self._seen = self._presses = 0
        self._latest = buttons.NONE
        self._results: list[tuple[str, str]] = []
        # Sound and lights are tested even if the player has them off.
        app.badge.apply(bytes((1,)) * len(app.player.settings))
        self._signal()

    def draw_fixed(self) -> None:
        canvas = self.canvas
        self.heading("Self-test", VERSION)
        for i, (name, colour) in enumerate(_SWATCHES):
            canvas.fill(32 * i, 30, 32, 9, colour)
            ink = INK if colour in (GOLD, PAPER) else PAPER
            canvas.text(32 * i + 16, 32, name, ink, canvas.small, CENTRE)
        self.footer("Press each button.", "ⒷⒷ Back")

    def draw_cells(self) -> None:
        canvas = self.canvas
        for button, name in enumerate(_BUTTON_NAMES):
            is_seen = self._seen >> button & 1
            if self.changed(button, is_seen):
                left, right = _BUTTON_EDGES[button], _BUTTON_EDGES[button + 1] - 2
                canvas.fill(left, 16, right - left, 11, LIME if is_seen else SLATE)
                canvas.text((left + right) // 2, 18, name, INK if is_seen else PAPER, None, CENTRE)
        sound = "chime" if self.app.badge.speaker.works else "FAILED"
        signals = "Sound, lights", f"{sound}, {_LIGHTS[self._presses % len(_LIGHTS)][0]}"
        for row, (label, value) in enumerate([signals] + self._results):
            if self.changed(label, value):
                y = 43 + 11 * row
                canvas.fill(0, y, 160, 11, self.BACKGROUND)
                canvas.text(3, y, label, GREY)
                canvas.text(157, y, value, PAPER, None, RIGHT)

    def press(self, button: int) -> None:
        if button == self._latest == buttons.B:
            self.app.apply_settings()
            self.app.back()
            return
        print("button", ("B", "A", "Start", "Select", "Right", "Down", "Up", "Left")[button])
        self._latest = button
        self._seen |= 1 << button
        self._presses += 1
        self._signal()

    def think(self) -> bool:
        if self._results:
            return False
        app = self.app
        began = now()
        self.forget()
        app.draw()
        redraw_ms = since(began)
        began = now()
        app.store.save(app.player)
        save_ms = since(began)
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        self._results = [
            ("Battery", f"{app.badge.millivolts()} mV, {app.badge.charge()}%"),
            ("Free memory", f"{free // 1024} KB" if free else "unknown"),
            ("Saving", "works" if app.store.reads_back() else "NOT to the drive"),
            ("Whole redraw", f"{redraw_ms} ms"),
            ("Save", f"{save_ms} ms"),
        ]
        print("Pocket Patience", VERSION, "on", board.board_id, os.uname().release)
        for label, value in self._results:
            print(label + ":", value)
        app.say("")
        return True

    def _signal(self) -> None:
        self.app.badge.speaker.play(speaker.CHIME)
        self.app.badge.set_lights(_LIGHTS[self._presses % len(_LIGHTS)][1] * LIGHT_COUNT)


SCREEN = SelfTest

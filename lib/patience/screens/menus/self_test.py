"""Checks the badge, and measures on it what the docs can only emulate."""

from __future__ import annotations

import gc
import os

import board

from patience import VERSION
from patience.clock import now, since
from patience.hardware import keys, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, LIGHT_COUNT, RED_LIGHT
from patience.saves import SLOTS
from patience.saves.reading import envelopes
from patience.ui.art import BLUE, GOLD, GREEN, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.ui.cells import Label, cells
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE, LINE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context

# In the order of their numbers: a button's name, and its box's label and left edge.
_BUTTONS = (
    ("B", "B", 2),
    ("A", "A", 17),
    ("Start", "Start", 32),
    ("Select", "Sel", 65),
    ("Right", "→", 88),
    ("Down", "↓", 106),
    ("Up", "↑", 124),
    ("Left", "←", 142),
)
_COLOURS = (("RED", RED), ("GREEN", GREEN), ("BLUE", BLUE), ("GOLD", GOLD), ("WHITE", PAPER))
_LIGHTS = (("red", RED_LIGHT), ("amber", AMBER_LIGHT), ("green", GREEN_LIGHT))
_RESULTS_Y = 43
_LEVEL = 2  # of brightness and volume


class SelfTestScreen(Screen):
    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self._seen: set[int] = set()
        self._presses = 0
        self._last = keys.NONE
        self._results: list[tuple[str, str]] = []

    def lay_out(self) -> None:
        canvas = self.canvas
        self.heading("Self-test", VERSION)
        for i, (name, colour) in enumerate(_COLOURS):
            canvas.fill(32 * i, 30, 32, 9, colour)
            ink = INK if colour in (GOLD, PAPER) else PAPER
            canvas.text(32 * i + 16, 32, name, ink, canvas.style.small, CENTRE)
        for row, (label, value) in enumerate([("Sound, lights", "")] + self._results):
            canvas.text(3, _RESULTS_Y + LINE * row, label, GREY)
            canvas.text(WIDTH - 3, _RESULTS_Y + LINE * row, value, PAPER, None, RIGHT)
        self.footer("Press each button.", "ⒷⒷ Back")
        self._boxes = cells(len(_BUTTONS))
        self._signals = Label(canvas, WIDTH - 3, _RESULTS_Y, PANEL, None, RIGHT)

    def draw_cells(self) -> None:
        canvas, right = self.canvas, WIDTH - 2
        for button in reversed(range(len(_BUTTONS))):
            _, label, left = _BUTTONS[button]
            is_seen = button in self._seen
            if self._boxes[button].changed(is_seen):
                canvas.fill(left, 16, right - left, 11, LIME if is_seen else SLATE)
                canvas.text((left + right) // 2, 18, label, INK if is_seen else PAPER, None, CENTRE)
            right = left - 2
        sound = "chime, " if self.context.badge.speaker.works else "FAILED, "
        self._signals.show(sound + _LIGHTS[self._presses % len(_LIGHTS)][0], PAPER)

    def press(self, button: int) -> None:
        if button == self._last == keys.B:
            self.context.apply_settings()
            self.context.navigator.back()
            return
        print("button", _BUTTONS[button][0])
        self._last = button
        self._seen.add(button)
        self._presses += 1
        self._signal()

    def think(self) -> bool:
        if self._results:
            return False
        self._results = self._measure()
        print("Pocket Patience", VERSION, "on the board", board.board_id, os.uname().release)
        for label, value in self._results:
            print(label + ":", value)
        self.invalidate()
        self.context.needs_redraw = True
        self._signal()
        return True

    def _measure(self) -> list[tuple[str, str]]:
        badge, writer = self.context.badge, self.context.save_writer
        start = now()
        self.invalidate()
        self.draw()
        self.canvas.show()
        draw_ms = since(start)
        start = now()
        writer.save()
        save_ms = since(start)
        found = [envelopes.find(writer.slots, slot) for slot in range(SLOTS)]
        works = writer.slots.can_write and writer.sequence in [it.sequence for it in found if it]
        gc.collect()
        free = gc.mem_free() // 1024  # type: ignore[attr-defined]
        return [
            ("Battery", f"{badge.millivolts()} mV, {badge.charge()}%"),
            ("Free memory", f"{free} KB" if free else "unknown"),
            ("Saving", "works" if works and not writer.has_newer else "NOT to the drive"),
            ("Whole redraw", f"{draw_ms} ms"),
            ("Save", f"{save_ms} ms"),
        ]

    def _signal(self) -> None:
        badge = self.context.badge
        badge.adjust(_LEVEL, _LEVEL, True)  # tested even if the player has them off
        badge.speaker.play(speaker.CHIME)
        badge.set_lights(_LIGHTS[self._presses % len(_LIGHTS)][1] * LIGHT_COUNT)

"""The settings screen."""

from __future__ import annotations

from patience.hardware import buttons, keys, speaker
from patience.play.settings import SETTINGS
from patience.ui.art import LIME, PANEL
from patience.ui.cells import Label
from patience.ui.menu import Item, Menu
from patience.ui.screen import FOOTER_Y


class SettingsScreen(Menu):
    FOOTER = ""
    MORE = "↑", "↓"

    def list_items(self) -> list[Item]:
        chosen = self.desk.player.setting
        return [
            Item(label, self._change, choices[chosen(id)]) for id, label, choices, _, _ in SETTINGS
        ]

    def draw_heading(self) -> None:
        self.heading("Settings", "←→ Change   Ⓑ Back")
        self._line = Label(self.canvas, 3, FOOTER_Y, PANEL)

    def draw_cells(self) -> None:
        super().draw_cells()
        self._line.show(SETTINGS[self.cursor][-1], LIME)

    def press(self, button: int) -> None:
        if button in (keys.LEFT, keys.RIGHT):
            self._change(buttons.step(button))
        else:
            super().press(button)

    def _change(self, step: int = 1) -> None:
        desk, (id, _, choices, _, _) = self.desk, SETTINGS[self.cursor]
        values = bytearray(desk.player.settings.data)
        values[id] = (values[id] + step) % len(choices)
        desk.player.settings.data = bytes(values)
        desk.apply_settings()
        desk.sound(speaker.MOVE)
        self.items = self.list_items()


SCREEN = SettingsScreen

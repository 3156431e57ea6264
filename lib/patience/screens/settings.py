"""The settings screen."""

from __future__ import annotations

from patience.hardware import buttons, keys, speaker
from patience.play.settings import SETTINGS
from patience.ui.menu import Item, Menu


class SettingsScreen(Menu):
    TITLE = "Settings"
    FOOTER = "Ⓐ or ←→ Change   Ⓑ Back"

    def list_items(self) -> list[Item]:
        chosen = self.desk.player.setting
        return [
            Item(label, self._change, choices[chosen(id)]) for id, label, choices, _ in SETTINGS
        ]

    def press(self, button: int) -> None:
        if button in (keys.LEFT, keys.RIGHT):
            self._change(buttons.step(button))
        else:
            super().press(button)

    def _change(self, step: int = 1) -> None:
        desk, (id, _, choices, _) = self.desk, SETTINGS[self.cursor]
        values = bytearray(desk.player.settings.data)
        values[id] = (values[id] + step) % len(choices)
        desk.player.settings.data = bytes(values)
        desk.apply_settings()
        desk.sound(speaker.MOVE)
        self.items = self.list_items()


SCREEN = SettingsScreen

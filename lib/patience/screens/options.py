"""The settings screen."""

from __future__ import annotations

from patience import settings
from patience.hardware import buttons, speaker
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.menu import Item

# A row for each setting, in the order of their indexes: its label, then its values.
_ROWS = """Deals|Winnable|Any
Dead-end warning|Off|On
Animations|Off|On
Sound|Off|On
Volume|1|2|3|4|5
Lights|Off|On
Brightness|1|2|3|4|5
Deck|Four colours|Two colours
High contrast|Off|On"""


class Options(Menu):
    name = "settings"
    TITLE = "Settings"
    FOOTER = "Ⓐ or ←→ Change   Ⓑ Back"
    MAY_MIRROR = False  # once, on the way out, is enough

    def list_items(self) -> list[Item]:
        rows = [line.split("|") for line in _ROWS.split("\n")]
        chosen = self.app.player.settings
        return [(row[0], row[1 + chosen[i]], self._change) for i, row in enumerate(rows)]

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            self._change(buttons.step(button))
        else:
            self.app.is_unsaved |= button in (buttons.B, buttons.START)
            super().press(button)

    def _change(self, step: int = 1) -> None:
        app, index = self.app, self.place
        count = settings.HIGHEST[index] + 1
        app.player.settings[index] = (app.player.settings[index] + step) % count
        app.apply_settings()
        app.is_unsaved = True
        app.badge.speaker.play(speaker.MOVE)
        self.items = self.list_items()


SCREEN = Options

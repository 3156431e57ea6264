"""The settings screen."""

from __future__ import annotations

from patience import settings
from patience.hardware import buttons, speaker
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.menu import Item

_SWITCH = ("Off", "On")
_LEVELS = ("1", "2", "3", "4", "5")
_ROWS = (
    ("Deals", settings.ANY_DEAL, ("Winnable", "Any")),
    ("Dead-end warning", settings.DEAD_ENDS, _SWITCH),
    ("Animations", settings.ANIMATIONS, _SWITCH),
    ("Sound", settings.SOUND, _SWITCH),
    ("Volume", settings.VOLUME, _LEVELS),
    ("Lights", settings.LIGHTS, _SWITCH),
    ("Brightness", settings.BRIGHTNESS, _LEVELS),
    ("Deck", settings.TWO_COLOUR, ("Four colours", "Two colours")),
    ("High contrast", settings.HIGH_CONTRAST, _SWITCH),
)


class Options(Menu):
    name = "settings"
    TITLE = "Settings"
    FOOTER = "Ⓐ or ←→ Change   Ⓑ Back"
    MAY_MIRROR = False  # once, on the way out, is enough

    def list_items(self) -> list[Item]:
        chosen = self.app.player.settings
        return [(label, values[chosen[index]], self._change) for label, index, values in _ROWS]

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            self._change(-1 if button == buttons.LEFT else 1)
        else:
            self.app.is_unsaved |= button in (buttons.B, buttons.START)
            super().press(button)

    def _change(self, step: int = 1) -> None:
        app = self.app
        _, index, values = _ROWS[self.place]
        app.player.settings[index] = (app.player.settings[index] + step) % len(values)
        app.apply_settings()
        app.is_unsaved = True
        app.badge.speaker.play(speaker.MOVE)
        self.items = self.list_items()


SCREEN = Options

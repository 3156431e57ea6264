"""The player's settings. To add one, give it an id and a row: the screen and the saves follow."""

from __future__ import annotations

# Saves go by these ids, so they never change.
ANY_DEAL = 0
DEAD_ENDS = 1
ANIMATIONS = 2
SOUND = 3
VOLUME = 4
LIGHTS = 5
BRIGHTNESS = 6
TWO_COLOUR = 7
HIGH_CONTRAST = 8

_OFF_ON = ("Off", "On")
_LEVELS = ("1", "2", "3", "4", "5")

# In the order of the screen: id, label, choices, default. A value is an index into the choices.
SETTINGS: tuple[tuple[int, str, tuple[str, ...], int], ...] = (
    (ANY_DEAL, "Deals", ("Winnable", "Any"), 0),
    (DEAD_ENDS, "Dead-end warning", _OFF_ON, 1),
    (ANIMATIONS, "Animations", _OFF_ON, 1),
    (SOUND, "Sound", _OFF_ON, 1),
    (VOLUME, "Volume", _LEVELS, 1),
    (LIGHTS, "Lights", _OFF_ON, 1),
    (BRIGHTNESS, "Brightness", _LEVELS, 3),
    (TWO_COLOUR, "Deck", ("Four colours", "Two colours"), 0),
    (HIGH_CONTRAST, "High contrast", _OFF_ON, 0),
)

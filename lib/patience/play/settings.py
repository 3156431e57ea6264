"""The player's settings. To add one, give it an id and a row: the screen and the saves follow."""

from __future__ import annotations

from patience.play.round import DEAL_CHOICES

# Saves go by these ids, so they never change.
DEALS = 0
DEAD_ENDS = 1
ANIMATIONS = 2
SOUND = 3
VOLUME = 4
LIGHTS = 5
BRIGHTNESS = 6
TWO_COLOUR = 7
HIGH_CONTRAST = 8
CARD_BACK = 9
TABLE_COLOUR = 10

WINNABLE_DEALS, ANY_DEALS, EASY_DEALS, MEDIUM_DEALS, HARD_DEALS = range(5)

_OFF_ON = ("Off", "On")
_EARNED = "Achievements unlock more."
_LEVELS = ("1", "2", "3", "4", "5")

# In the order of the screen: id, label, choices, default, and a line that explains it.
# A value is an index into the choices.
SETTINGS: tuple[tuple[int, str, tuple[str, ...], int, str], ...] = (
    (DEALS, "Deals", DEAL_CHOICES, MEDIUM_DEALS, "Every kind but Any is winnable."),
    (DEAD_ENDS, "Dead-end warning", _OFF_ON, 1, "Says when Scorpion can't be won."),
    (ANIMATIONS, "Animations", _OFF_ON, 1, "Cards fly to their places."),
    (SOUND, "Sound", _OFF_ON, 1, "Beeps and tunes."),
    (VOLUME, "Volume", _LEVELS, 1, "How loud the sound is."),
    (LIGHTS, "Lights", _OFF_ON, 1, "LEDs for health or finished suits."),
    (BRIGHTNESS, "Brightness", _LEVELS, 3, "Lower saves the battery."),
    (TWO_COLOUR, "Deck", ("Four colours", "Two colours"), 0, "Two is the usual red and black."),
    (HIGH_CONTRAST, "High contrast", _OFF_ON, 0, "A black table, for bright light."),
    (CARD_BACK, "Card back", ("Violet", "Ruby", "Sapphire", "Bronze"), 0, _EARNED),
    (TABLE_COLOUR, "Table", ("Baize", "Midnight", "Wine", "Teal"), 0, _EARNED),
)

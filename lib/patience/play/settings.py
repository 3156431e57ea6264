"""Lists the player's settings. Their values are kept in the profile.

To add a setting, give it an unused id and a row in SETTINGS. The settings screen and the saves
both work from that table.
"""

from __future__ import annotations

from patience.play.round import DEAL_CHOICES

# A setting's id is the position of its byte in a save, so an id must never change.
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

# These are the kinds of deal. DEALS holds the kind for any game that has no choice of its own.
WINNABLE_DEALS, ANY_DEALS, EASY_DEALS, MEDIUM_DEALS, HARD_DEALS = range(5)

_OFF_ON = ("Off", "On")
_UNLOCK_NOTE = "Achievements unlock more."
_ONE_TO_FIVE = ("1", "2", "3", "4", "5")

# Each row has a setting's id, label, choices, default value and a line that explains it. A value
# is an index into the choices. The settings screen shows the rows that have labels, in this order.
SETTINGS: tuple[tuple[int, str, tuple[str, ...], int, str], ...] = (
    (DEALS, "", DEAL_CHOICES, MEDIUM_DEALS, ""),
    # The screen shows this row and the next as one, whose choices are Off and each volume.
    (SOUND, "Sound", _OFF_ON, 1, "How loud the beeps and tunes are."),
    (VOLUME, "", _ONE_TO_FIVE, 1, ""),
    (DEAD_ENDS, "Dead-end warning", _OFF_ON, 1, "Says when Scorpion can't be won."),
    (ANIMATIONS, "Animations", _OFF_ON, 1, "Cards fly to their places."),
    (LIGHTS, "Lights", _OFF_ON, 1, "LEDs for health or finished suits."),
    (BRIGHTNESS, "Brightness", _ONE_TO_FIVE, 3, "Lower saves the battery."),
    (TWO_COLOUR, "Deck", ("Four colours", "Two colours"), 0, "Two is the usual red and black."),
    (HIGH_CONTRAST, "High contrast", _OFF_ON, 0, "A black table, for bright light."),
    (CARD_BACK, "Card back", ("Violet", "Ruby", "Sapphire", "Bronze"), 0, _UNLOCK_NOTE),
    (TABLE_COLOUR, "Table", ("Baize", "Midnight", "Wine", "Teal"), 0, _UNLOCK_NOTE),
)

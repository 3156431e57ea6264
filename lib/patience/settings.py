"""The player's settings: one byte each, by index. Saves hold them, so new ones go at the end."""

ANY_DEAL = 0
DEAD_ENDS = 1
ANIMATIONS = 2
SOUND = 3
VOLUME = 4
LIGHTS = 5
BRIGHTNESS = 6
TWO_COLOUR = 7
HIGH_CONTRAST = 8
LESSONS_OFFERED = 9  # a bit for each game

DEFAULTS = bytes((0, 1, 1, 1, 1, 1, 3, 0, 0, 0))
HIGHEST = bytes((1, 1, 1, 1, 4, 1, 4, 1, 1, 255))

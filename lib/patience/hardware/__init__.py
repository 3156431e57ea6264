"""Drives the buttons, speaker, lights, backlight and battery gauge.

This file lists the supported boards. Drawing is in `ui`, and writing to the drive is in `saves`.
"""

from __future__ import annotations


class Model:
    """Says how one kind of board differs from the others."""

    def __init__(self, key_count: int, has_stick: bool, has_headphones: bool) -> None:
        self.key_count = key_count  # The shift register reads this many buttons.
        self.has_stick = has_stick  # An analogue stick takes the place of the d-pad.
        self.has_headphones = has_headphones


# The keys are values of `board.board_id`. The PyBadge LC and the EdgeBadge also report "pybadge",
# and need no special care: the LC's one NeoPixel shows the first of the five colours that are sent.
MODELS = {
    "pybadge": Model(8, has_stick=False, has_headphones=False),
    "pygamer": Model(4, has_stick=True, has_headphones=True),
}

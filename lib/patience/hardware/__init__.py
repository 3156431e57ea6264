"""Everything that touches hardware, apart from the display and the drive."""

from __future__ import annotations


class Model:
    def __init__(self, keys: int, has_stick: bool, has_headphones: bool) -> None:
        self.keys = keys  # on the shift register
        self.has_stick = has_stick  # in place of the d-pad
        self.has_headphones = has_headphones


# By board_id. The PyBadge LC and the EdgeBadge call themselves `pybadge`, and need nothing else:
# the LC's one NeoPixel is the first of the five that are written.
MODELS = {
    "pybadge": Model(8, has_stick=False, has_headphones=False),
    "pygamer": Model(4, has_stick=True, has_headphones=True),
}

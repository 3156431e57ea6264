"""The boards that can be simulated."""

from typing import NamedTuple

BUTTONS = ("b", "a", "start", "select", "right", "down", "up", "left")
"""In the order of the PyBadge's shift register."""


class Model(NamedTuple):
    title: str
    board_id: str
    keys: int  # on the shift register; a stick stands in for the rest
    neopixels: int


MODELS = {
    "pybadge": Model("PyBadge", "pybadge", 8, 5),
    "lc": Model("PyBadge LC", "pybadge", 8, 1),
    "pygamer": Model("PyGamer", "pygamer", 4, 5),
}

"""The boards that can be simulated."""

from typing import NamedTuple

BUTTONS = ("b", "a", "start", "select", "right", "down", "up", "left")
"""The buttons' names, in the order in which the PyBadge's shift register numbers its keys."""


class Model(NamedTuple):
    """What sets one kind of board apart from the others.

    Attributes:
        title: The name to show to people.
        board_id: CircuitPython's `board.board_id`.
        keys: How many of BUTTONS are on the shift register. A joystick replaces the rest.
        neopixels: How many coloured lights the board has.
    """

    title: str
    board_id: str
    keys: int
    neopixels: int


MODELS = {
    "pybadge": Model("PyBadge", "pybadge", 8, 5),
    "lc": Model("PyBadge LC", "pybadge", 8, 1),
    "pygamer": Model("PyGamer", "pygamer", 4, 5),
}

"""Gives the colours and layout of each model's face, the drawing of the board around the screen.

Measures are in the badge's pixels, counted from the face's corner.
"""

from typing import NamedTuple

from pygame import Rect

from ..board.display import HEIGHT, WIDTH
from ..board.models import MODELS

FACE_SIZE = (300, 196)
SCREEN_ON_FACE = Rect(70, 32, WIDTH, HEIGHT)
# This names the power switch, the only control that is not one of the badge's buttons.
POWER = "power"


class Skin(NamedTuple):
    """The appearance of one model of board."""

    colour: str
    corner_radius: int
    # This gives the area in which each control is drawn and clicked, by its name.
    controls: dict[str, Rect]
    # Only the buttons that differ from the usual colour are listed here.
    cap_colours: dict[str, str]
    # Holes for a lanyard or screws, and sockets for add-ons, are only decoration.
    holes: tuple[Rect, ...] = ()
    sockets: tuple[Rect, ...] = ()
    # If the board has a joystick, it is drawn here instead of the four direction buttons.
    stick: Rect | None = None


_PYBADGE_CONTROLS = {
    "up": Rect(25, 67, 20, 20),
    "down": Rect(25, 107, 20, 20),
    "left": Rect(5, 87, 20, 20),
    "right": Rect(45, 87, 20, 20),
    "a": Rect(266, 72, 29, 29),
    "b": Rect(237, 94, 29, 29),
    "select": Rect(14, 32, 42, 19),
    "start": Rect(244, 32, 42, 19),
    POWER: Rect(222, 5, 34, 18),
}
_PYGAMER_CONTROLS = _PYBADGE_CONTROLS | {
    "select": Rect(20, 143, 42, 19),
    "start": Rect(238, 143, 42, 19),
}

_PYBADGE = Skin(
    colour="#1d3a78",
    corner_radius=10,
    controls=_PYBADGE_CONTROLS,
    cap_colours={},
    holes=(Rect(10, 8, 26, 7), Rect(264, 8, 26, 7)),
    sockets=(Rect(10, 183, 24, 12), Rect(37, 183, 24, 12), Rect(250, 183, 28, 12)),
)
_PYGAMER = Skin(
    colour="#26262c",
    corner_radius=58,
    controls=_PYGAMER_CONTROLS,
    cap_colours={"a": "#f0685c", "b": "#f4f4f4"},
    holes=tuple(Rect(x, y, 6, 6) for x in (30, 264) for y in (16, 174)),
    stick=Rect(5, 67, 60, 60),
)

SKINS = {
    MODELS["pybadge"]: _PYBADGE,
    MODELS["lc"]: _PYBADGE._replace(sockets=()),
    MODELS["pygamer"]: _PYGAMER,
}

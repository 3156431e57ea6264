"""What sets each board's face apart. Places are in the badge's own pixels."""

from typing import NamedTuple

from pygame import Rect

from ..board.display import HEIGHT, WIDTH
from ..board.models import MODELS

SIZE = (300, 196)
SCREEN = Rect(70, 32, WIDTH, HEIGHT)
POWER = "power"


class Look(NamedTuple):
    colour: str
    corner: int  # the radius of the board's
    controls: dict[str, Rect]
    caps: dict[str, str]  # the colours of those buttons that are not plain
    holes: tuple[Rect, ...] = ()  # for a lanyard, or screws
    sockets: tuple[Rect, ...] = ()  # for add-ons
    stick: Rect | None = None  # its well, which the four directions share


_BADGE = {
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
_GAMER = _BADGE | {"select": Rect(20, 143, 42, 19), "start": Rect(238, 143, 42, 19)}
_LANYARD = (Rect(10, 8, 26, 7), Rect(264, 8, 26, 7))
_SOCKETS = (Rect(22, 183, 24, 12), Rect(52, 183, 24, 12), Rect(250, 183, 28, 12))
_SCREWS = tuple(Rect(x, y, 6, 6) for x in (30, 264) for y in (16, 174))

LOOKS = {
    MODELS["pybadge"]: Look("#1d3a78", 10, _BADGE, {}, _LANYARD, _SOCKETS),
    MODELS["lc"]: Look("#1d3a78", 10, _BADGE, {}, _LANYARD),
    MODELS["pygamer"]: Look(
        "#26262c", 58, _GAMER, {"a": "#f0685c", "b": "#f4f4f4"}, _SCREWS, stick=Rect(5, 67, 60, 60)
    ),
}

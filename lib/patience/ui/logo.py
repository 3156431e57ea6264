"""The game's name and its scorpion."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Surface


def draw_logo(surface: Surface, scorpion_top: int, name_top: int) -> None:
    surface.picture(32, scorpion_top + 26, "scorpion")
    surface.picture(41, scorpion_top + 54, "sting")
    surface.picture(110, name_top + 8, "pocket")
    surface.picture(110, name_top + 23, "patience")

"""Draws the logo: a scorpion on the left, and the words "Pocket Patience" on the right."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Surface


def draw_logo(surface: Surface, scorpion_top: int, name_top: int) -> None:
    """Draw the logo across the display. The two arguments set how far down each half lies."""
    # Each picture is placed by its centre.
    surface.picture(32, scorpion_top + 26, "scorpion")
    surface.picture(41, scorpion_top + 54, "sting")
    surface.picture(110, name_top + 8, "pocket")
    surface.picture(110, name_top + 23, "patience")

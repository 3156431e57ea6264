"""Parts of a screen that remember what they show, so that only changed parts are drawn again."""

from __future__ import annotations

from patience.ui.surface import LEFT, left_edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Font, Surface


class Cell:
    """A memory of what one part of a screen last showed. Its owner does the drawing."""

    _state: object = None

    def changed(self, state: object) -> bool:
        """Remember `state`, and return whether it differs from the last, so must be drawn.

        A state is any value that settles how the part looks. A new cell's state is None.
        """
        if state == self._state:
            return False
        self._state = state
        return True


def make_cells(count: int) -> list[Cell]:
    return [Cell() for _ in range(count)]


class Label:
    """A line of text on a plain background, which redraws itself when it changes.

    `align` says whether x is the line's left edge, its centre or its right edge.
    """

    # MicroPython warns when bytes are compared with a str, so each label keeps to one of the two.
    _text: str | bytes | None = None
    _colour = _width = 0

    def __init__(
        self,
        surface: Surface,
        x: int,
        y: int,
        background: int,
        font: Font | None = None,
        align: int = LEFT,
    ) -> None:
        self._layout = surface, x, y, background, font or surface.style.normal, align

    def show(self, text: str | bytes, colour: int) -> None:
        """Erase the old text and draw this, unless the same is there already."""
        if text == self._text and colour == self._colour:
            return
        surface, x, y, background, font, align = self._layout
        if self._width:
            # The last column of a line of text is blank, so it needs no erasing.
            surface.fill(
                left_edge(x, self._width, align), y, self._width - 1, font.height, background
            )
        self._text, self._colour = text, colour
        self._width = surface.text(x, y, text, colour, font, align)

    def show_number(self, number: int, colour: int) -> None:
        """Show a number. Bytes are quicker, as the board looks up each new str among its names."""
        self.show(b"%d" % number, colour)
